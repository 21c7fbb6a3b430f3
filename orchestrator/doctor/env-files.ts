import { join } from 'node:path'
import { causeOf } from '../../common/errors.ts'
import { HOME_VARIABLE, isRefusedInEnvFile, readEnvFile } from '../dsh/env-file.ts'
import { UnreadableFile } from '../dsh/files.ts'
import { envFileMessages as said } from './dsh-messages.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** Whether this DSH takes a variable from the file. Undefined where there is no dsh to ask. */
type Accepts = (name: string) => Promise<boolean | undefined>

async function findingFor(name: string, file: string, accepts: Accepts): Promise<Finding[]> {
  if (/^\ufeff\w/.test(name)) return [warn('env-file', said.byteOrderMark({ file }), said.saveWithoutMark())]
  const isAccepted = HOME_VARIABLE.test(name) && (await accepts(name))
  if (isAccepted) return []
  if (isAccepted === undefined) return [warn('env-file', said.onlyLater({ file, name }), said.exportIfRefused())]
  if (isRefusedInEnvFile(name)) return [fail('env-file', said.refused({ file, name }), said.exportInstead())]
  return name === 'BALLAST_TOKEN' ? [warn('env-file', said.token({ file }), said.deleteToken())] : []
}

async function checkFile(file: string, accepts: Accepts): Promise<Finding[]> {
  try {
    return (await Promise.all(Object.keys(readEnvFile(file)).map((name) => findingFor(name, file, accepts)))).flat()
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    return [warn('env-file', causeOf(error), said.mend())]
  }
}

/** DSH reads the .env of the folder that it is started in, and that of its home. */
export async function checkEnvFiles(cwd: string, dshHome: string, homeAccepts: Accepts): Promise<Finding[]> {
  const ofProject = cwd === dshHome ? [] : await checkFile(join(cwd, '.env'), async () => false)
  const findings = [...ofProject, ...(await checkFile(join(dshHome, '.env'), homeAccepts))]
  return findings.length > 0 ? findings : [ok('env-file', said.clean())]
}
