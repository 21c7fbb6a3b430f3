import { existsSync } from 'node:fs'
import type { Message } from '../../common/message.ts'
import { isLoopback, type Status } from '../../proxy/index.ts'
import type { Autostart } from '../dsh/plugin.ts'
import { type Finding, fail, ok, warn } from './finding.ts'
import { serverCheckMessages as said } from './network-messages.ts'

/** Where the server should be, and what came of asking it. */
export interface Server {
  url: URL
  status?: Status | undefined
  /** Why the answer from that address is of no use. */
  refusal?: Message
  /** What `ballast setup` has told the profile's plugin about this server. */
  autostart?: (Autostart & { hasPlugin: boolean }) | undefined
}

export function leadsTo({ url: server }: Server, url: URL): boolean {
  const hosts = [url.hostname, server.hostname]
  const isSameHost = hosts[0] === hosts[1] || (hosts.includes('localhost') && hosts.every(isLoopback))
  return isSameHost && url.protocol === server.protocol && url.port === server.port
}

export function checkServer({ url: { origin }, status, refusal, autostart }: Server): Finding {
  if (autostart) {
    const [, script = ''] = autostart.command
    if (!autostart.hasPlugin) return fail('server', said.pluginGone(), said.setUpAgain())
    if (!existsSync(script)) return fail('server', said.scriptGone({ script }), said.setUpAgain())
    if (refusal) return fail('server', refusal, said.otherPort())
    if (!status) return ok('server', said.standingBy({ origin }))
  }
  if (refusal) return fail('server', refusal, said.nameAddress())
  if (!status) return fail('server', said.notRunning({ origin }), said.letDshStart())
  if (status.enabled) return ok('server', said.running({ origin }))
  return warn('server', said.switchedOff({ origin }), said.switchOn())
}
