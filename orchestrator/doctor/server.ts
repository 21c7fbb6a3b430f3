import { existsSync } from 'node:fs'
import { isLoopback, type Status } from '../../proxy/index.ts'
import type { Autostart } from '../dsh/plugin.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** Where the server should be, and what came of asking it. */
export interface Server {
  url: URL
  status?: Status | undefined
  /** Why the answer from that address is of no use. */
  refusal?: string
  /** What `ballast setup` has told the profile's plugin about this server. */
  autostart?: (Autostart & { hasPlugin: boolean }) | undefined
}

export function leadsTo({ url: server }: Server, url: URL): boolean {
  const hosts = [url.hostname, server.hostname]
  const isSameHost = hosts[0] === hosts[1] || (hosts.includes('localhost') && hosts.every(isLoopback))
  return isSameHost && url.protocol === server.protocol && url.port === server.port
}

export function checkServer({ url, status, refusal, autostart }: Server): Finding {
  if (autostart) {
    const [, script = ''] = autostart.command
    const again = 'Run "ballast setup" again, or "ballast setup --undo".'
    if (!autostart.hasPlugin) return fail('server', 'The plugin is gone, so DSH cannot start Ballast.', again)
    if (!existsSync(script)) return fail('server', `DSH starts Ballast from ${script}, which is gone.`, again)
    if (refusal) return fail('server', refusal, 'Give Ballast another port: ballast setup --port N')
    if (!status) return ok('server', `Ballast is not running. DSH will start it at ${url.origin}.`)
  }
  if (refusal) return fail('server', refusal, 'If Ballast is at another address, give that with --url or BALLAST_URL.')
  if (!status) {
    const remedy =
      'Let DSH start it: ballast setup. If you use "ballast run", check that with: ballast run -- ballast doctor'
    return fail('server', `No Ballast is running at ${url.origin}.`, remedy)
  }
  if (status.enabled) return ok('server', `Ballast is running at ${url.origin}.`)
  const message = `Ballast is running at ${url.origin}, but is switched off, so it retries nothing.`
  return warn('server', message, 'Turn on the parameter "enabled" on its page.')
}
