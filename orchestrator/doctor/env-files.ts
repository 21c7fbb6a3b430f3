import { join } from 'node:path'
import { isRefusedInEnvFile, PROXY_VARIABLE, readEnvFile } from '../dsh/env-file.ts'
import { UnreadableFile } from '../dsh/files.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** `takesProxies` is undefined where it is not known whether DSH takes the proxy variables from this file. */
function findingFor(name: string, file: string, takesProxies: boolean | undefined): Finding[] {
  if (/^\ufeff\w/.test(name)) {
    const message = `${file} begins with a byte-order mark, which hides its first variable from DSH.`
    return [warn('env-file', message, 'Save it as UTF-8 without a BOM.')]
  }
  if (PROXY_VARIABLE.test(name) && takesProxies !== false) {
    const message = `${file} sets ${name}, which stops a DSH older than 0.1.3 from starting.`
    return takesProxies ? [] : [warn('env-file', message, 'If yours is that old, export the variable instead.')]
  }
  if (isRefusedInEnvFile(name)) {
    const message = `${file} sets ${name}. DSH refuses to start when it finds that in a .env file.`
    return [fail('env-file', message, 'Delete the line, and export the variable in your shell if you need it.')]
  }
  if (name !== 'BALLAST_TOKEN') return []
  const message = `${file} holds BALLAST_TOKEN. An agent can read it there, and leave DSH's sandbox with it.`
  return [warn('env-file', message, 'Delete the line. After "ballast setup --tools", the tools need no token.')]
}

function checkFile(file: string, takesProxies: boolean | undefined): Finding[] {
  try {
    return Object.keys(readEnvFile(file)).flatMap((name) => findingFor(name, file, takesProxies))
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    return [warn('env-file', error.message, 'DSH starts without its variables. Mend the file if DSH needs them.')]
  }
}

/** DSH reads the .env of the folder that it is started in, and that of its home. */
export function checkEnvFiles(cwd: string, dshHome: string, takesProxiesFromHome: boolean | undefined): Finding[] {
  const findings = [...new Set([cwd, dshHome])].flatMap((folder) =>
    checkFile(join(folder, '.env'), folder === dshHome && takesProxiesFromHome),
  )
  return findings.length > 0 ? findings : [ok('env-file', 'No .env file sets a variable that DSH refuses.')]
}
