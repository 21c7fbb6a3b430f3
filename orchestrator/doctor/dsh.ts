import { existsSync } from 'node:fs'
import type { DshConfig } from '../dsh/config.ts'
import { profileFolder } from '../dsh/home.ts'
import { ACCOUNT, defaultProviderOf } from '../dsh/providers.ts'
import { type Dsh, evidenceFor, hasAccountSignIn } from '../dsh/releases.ts'
import { releaseMessages as said } from './dsh-messages.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

export function checkVersion(version: string | undefined, { bin }: Dsh): Finding {
  if (!version) return ok('dsh', said.noVersion({ bin }))
  const evidence = evidenceFor(version)
  return evidence ? ok('dsh', said[evidence]({ version })) : warn('dsh', said.unknown({ version }), said.tryIt())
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
  return [(isInUse ? fail : warn)('account', said.accountBroken(), said.spareAccount())]
}
