import { join } from 'node:path'
import { UserError } from '../../common/errors.ts'
import { configuredRelay, type RelayOptions } from '../../proxy/index.ts'
import { isSshUrl, parseSshUrl } from '../ssh/address.ts'
import { serverErrors } from './messages.ts'
import { runningMessages } from './running-messages.ts'

/** In place of a URL. */
export const NO_RELAY = 'none'

export interface RelayFlags extends Omit<RelayOptions, 'url' | 'dial'> {
  url: string | undefined
}

/** The relay that `--relay` names, or else config.json, and which of the two it was. */
export function namedRelay(flag: string | undefined, home: string): { url: string; source: string } | undefined {
  const configPath = join(home, 'config.json')
  const [url, source] = flag === undefined ? [configuredRelay(configPath), `${configPath}: relay`] : [flag, '--relay']
  if (url === undefined || url === NO_RELAY) return undefined
  if (/^\s*(ssh|https?):/i.test(url)) return { url, source }
  throw new UserError(serverErrors.badRelay({ source, none: NO_RELAY }))
}

export async function chooseRelay(
  flags: RelayFlags | undefined,
  home: string,
  env: NodeJS.ProcessEnv,
): Promise<RelayOptions | undefined> {
  const { allowDirect = false, allowPlainHttp = false } = flags ?? {}
  const named = namedRelay(flags?.url, home)
  if (!named && (allowDirect || allowPlainHttp)) throw new UserError(runningMessages.needsRelay())
  if (!named || !isSshUrl(named.url)) return named && { url: named.url, allowDirect, allowPlainHttp }
  const address = parseSshUrl(named.url, named.source)
  // Its packages would slow the start of a server that has no relay.
  const { Dialer } = await import('../ssh/dialer.ts')
  return { url: address.url.href, dial: new Dialer(address, { env }).dial, allowDirect, allowPlainHttp }
}
