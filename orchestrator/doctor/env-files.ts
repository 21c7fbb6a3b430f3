import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { readText, UnreadableFile } from './dsh-files.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** The variables that DSH 0.1.0-rc.8 takes from the shell alone, in either case. */
const REFUSED_BY_SUBJECT = {
  network: /DEEPSEEK(_SEARCH)?_BASE_URL|(HTTPS?|ALL|NO)_PROXY/,
  trust: /NODE_(EXTRA_CA_CERTS|TLS_REJECT_UNAUTHORIZED)|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE/,
  folders: /PATH|HOME|USERPROFILE|(DSH|XDG)_.*/,
  shell: /SHELL|(BASH_)?ENV|(SHELL|BASH)OPTS|BASH_FUNC_.*/,
  loader: /LD_(PRELOAD|LIBRARY_PATH|AUDIT)|DYLD_.*/,
  runtimes: /NODE_(OPTIONS|PATH)|PYTHON(STARTUP|PATH|HOME)|(PERL5|RUBY)(OPT|LIB)|(JAVA_TOOL|_JAVA|JDK_JAVA)_OPTIONS/,
  git: /GIT_(SSH(_COMMAND)?|EXTERNAL_DIFF|CONFIG_(GLOBAL|SYSTEM|COUNT))/,
  programs: /(GIT_)?(EDITOR|PAGER)|(GIT|SSH)_ASKPASS|VISUAL|BROWSER/,
}

function isRefused(name: string): boolean {
  return Object.values(REFUSED_BY_SUBJECT).some(({ source }) => new RegExp(`^(${source})$`, 'i').test(name))
}

function findingFor(name: string, file: string): Finding[] {
  if (/^\ufeff\w/.test(name)) {
    const message = `${file} begins with a byte-order mark, which hides its first variable from DSH.`
    return [warn('env-file', message, 'Save it as UTF-8 without a BOM.')]
  }
  if (isRefused(name)) {
    const message = `${file} sets ${name}. DSH refuses to start when it finds that in a .env file.`
    return [fail('env-file', message, 'Delete the line, and export the variable in your shell if you need it.')]
  }
  if (name !== 'BALLAST_TOKEN') return []
  const message = `${file} holds BALLAST_TOKEN. An agent can read it there, and leave DSH's sandbox with it.`
  return [warn('env-file', message, 'Delete the line, and start DSH with: ballast run -- dsh web')]
}

function checkFile(file: string): Finding[] {
  try {
    return Object.keys(parseEnv(readText(file) ?? '')).flatMap((name) => findingFor(name, file))
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    return [warn('env-file', error.message, 'DSH starts without its variables. Mend the file if DSH needs them.')]
  }
}

/** DSH reads the .env of the folder that it is started in, and that of its home. */
export function checkEnvFiles(cwd: string, dshHome: string): Finding[] {
  const findings = [...new Set([cwd, dshHome])].flatMap((folder) => checkFile(join(folder, '.env')))
  return findings.length > 0 ? findings : [ok('env-file', 'No .env file sets a variable that DSH refuses.')]
}
