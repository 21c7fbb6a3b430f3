import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { readText, UnreadableFile } from './dsh-files.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** Those of DSH's forbidden names that someone who is setting up a network would reach for. */
const REFUSED =
  /^(DEEPSEEK(_SEARCH)?_BASE_URL|(HTTPS?|ALL|NO)_PROXY|NODE_(OPTIONS|EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)|SSL_CERT_(FILE|DIR)|DSH_.*)$/i

function findingFor(name: string, file: string): Finding[] {
  if (REFUSED.test(name)) {
    const message = `${file} sets ${name}. DSH refuses to start when it finds that in a .env file.`
    return [fail('env-file', message, 'Delete the line, and export the variable in your shell if you need it.')]
  }
  if (name !== 'BALLAST_TOKEN') return []
  const message = `${file} holds BALLAST_TOKEN. An agent can read it there, and leave DSH's sandbox with it.`
  return [warn('env-file', message, 'Delete the line, and start DSH with: ballast run -- dsh web')]
}

function checkFile(file: string): Finding[] {
  try {
    return Object.keys(parseEnv(readText(file))).flatMap((name) => findingFor(name, file))
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    return [warn('env-file', error.message, 'DSH will start without it. Check its permissions.')]
  }
}

/** DSH reads the .env of the folder that it is started in, and that of its home. */
export function checkEnvFiles(cwd: string, dshHome: string): Finding[] {
  const findings = [...new Set([cwd, dshHome])].flatMap((folder) => checkFile(join(folder, '.env')))
  return findings.length > 0 ? findings : [ok('env-file', 'No .env file sets a network variable that DSH refuses.')]
}
