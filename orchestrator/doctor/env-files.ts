import { join } from 'node:path'
import { HOME_VARIABLE, isRefusedInEnvFile, readEnvFile } from '../dsh/env-file.ts'
import { UnreadableFile } from '../dsh/files.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** Whether this DSH takes a variable from the file. Undefined where there is no dsh to ask. */
type Accepts = (name: string) => Promise<boolean | undefined>

async function findingFor(name: string, file: string, accepts: Accepts): Promise<Finding[]> {
  if (/^\ufeff\w/.test(name)) {
    const message = `${file} begins with a byte-order mark, which hides its first variable from DSH.`
    return [warn('env-file', message, 'Save it as UTF-8 without a BOM.')]
  }
  const isAccepted = HOME_VARIABLE.test(name) && (await accepts(name))
  if (isAccepted) return []
  if (isAccepted === undefined) {
    const message = `${file} sets ${name}, which only later releases of DSH accept there.`
    return [warn('env-file', message, 'If DSH refuses to start, delete the line and export the variable.')]
  }
  if (isRefusedInEnvFile(name)) {
    const message = `${file} sets ${name}. DSH refuses to start when it finds that in a .env file.`
    return [fail('env-file', message, 'Delete the line, and export the variable in your shell if you need it.')]
  }
  if (name !== 'BALLAST_TOKEN') return []
  const message = `${file} holds BALLAST_TOKEN. An agent can read it there, and leave DSH's sandbox with it.`
  return [warn('env-file', message, 'Delete the line. After "ballast setup --tools", the tools need no token.')]
}

async function checkFile(file: string, accepts: Accepts): Promise<Finding[]> {
  try {
    return (await Promise.all(Object.keys(readEnvFile(file)).map((name) => findingFor(name, file, accepts)))).flat()
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    return [warn('env-file', error.message, 'DSH starts without its variables. Mend the file if DSH needs them.')]
  }
}

/** DSH reads the .env of the folder that it is started in, and that of its home. */
export async function checkEnvFiles(cwd: string, dshHome: string, homeAccepts: Accepts): Promise<Finding[]> {
  const ofProject = cwd === dshHome ? [] : await checkFile(join(cwd, '.env'), async () => false)
  const findings = [...ofProject, ...(await checkFile(join(dshHome, '.env'), homeAccepts))]
  return findings.length > 0 ? findings : [ok('env-file', 'No .env file sets a variable that DSH refuses.')]
}
