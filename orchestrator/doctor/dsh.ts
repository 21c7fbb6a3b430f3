import { existsSync } from 'node:fs'
import type { DshConfig } from '../dsh/config.ts'
import { profileFolder } from '../dsh/home.ts'
import { ACCOUNT, defaultProviderOf } from '../dsh/providers.ts'
import { type Dsh, evidenceFor, hasAccountSignIn } from '../dsh/releases.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

export function checkVersion(version: string | undefined, { bin }: Dsh): Finding {
  if (!version) return ok('dsh', `"${bin} --version" gives no version, as with a desktop app. Only files are checked.`)
  const evidence = evidenceFor(version)
  if (evidence === 'run') return ok('dsh', `DSH ${version}. Ballast has been run on it.`)
  if (evidence === 'read') return ok('dsh', `DSH ${version}. Ballast has only been read against it, never run on it.`)
  const message = `DSH ${version}. Ballast has been neither run on it nor read against it.`
  return warn('dsh', message, 'It may well work. To see that, ask DSH something, and run: ballast logs')
}

/** The account's provider obeys DEEPSEEK_BASE_URL, and DSH then withholds the account's token from it. */
export async function checkAccount(
  dsh: Dsh,
  version: string | undefined,
  home: string,
  config: DshConfig | undefined,
): Promise<Finding[]> {
  const variable = dsh.env.DEEPSEEK_BASE_URL?.trim()
  if (!variable || URL.parse(variable)?.origin === 'https://api.deepseek.com') return []
  if (config?.lookUp('llm-deepseek-account', 'baseURL').length) return []
  const isInUse = config !== undefined && defaultProviderOf(config) === ACCOUNT
  const mayExist = async (): Promise<boolean> =>
    existsSync(profileFolder(home, 'desktop')) || (version !== undefined && (await hasAccountSignIn(dsh)) !== false)
  if (!isInUse && !(await mayExist())) return []
  const message = "DEEPSEEK_BASE_URL is set, which breaks sign-in with a DeepSeek account: the account's models vanish."
  const remedy =
    'Run "ballast setup", which leaves the account alone, and start DSH without the variable or "ballast run".'
  return [(isInUse ? fail : warn)('account', message, remedy)]
}
