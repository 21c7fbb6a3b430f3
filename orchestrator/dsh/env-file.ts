import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { readText, UnreadableFile } from './files.ts'
import { dshHome } from './home.ts'

/** Later releases take these from the home's .env too: the proxies from 0.1.3, and the URLs during 0.2. */
export const HOME_VARIABLE = /^((HTTPS?|ALL|NO)_PROXY|DEEPSEEK(_SEARCH)?_BASE_URL)$/i

/** The variables that DSH takes from the shell alone, in either case. */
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

export function isRefusedInEnvFile(name: string): boolean {
  return Object.values(REFUSED_BY_SUBJECT).some(({ source }) => new RegExp(`^(${source})$`, 'i').test(name))
}

/** Throws `UnreadableFile`. */
export function readEnvFile(file: string): NodeJS.Dict<string> {
  return parseEnv(readText(file) ?? '')
}

/** Adds the proxies and the gateway of `$DSH_HOME/.env`. A real variable wins, in either case and even when it is empty. */
export function withDshEnvFile(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  try {
    const isWanted = (name: string): boolean =>
      HOME_VARIABLE.test(name) && (env[name.toLowerCase()] ?? env[name.toUpperCase()]) === undefined
    const added = Object.entries(readEnvFile(join(dshHome(env), '.env'))).filter(([name]) => isWanted(name))
    // On Windows, a copy would lose the indifference to case that process.env has.
    return added.length > 0 ? { ...env, ...Object.fromEntries(added) } : env
  } catch (error) {
    // DSH starts without such a file too, and doctor names it.
    if (error instanceof UnreadableFile) return env
    throw error
  }
}
