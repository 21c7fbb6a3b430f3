import { isLoopback, type Status } from '../../proxy/index.ts'
import { type Finding, fail, ok, warn } from './finding.ts'

/** Where the server should be, and what came of asking it. */
export interface Server {
  url: URL
  status?: Status | undefined
  /** Why the answer from that address is of no use. */
  refusal?: string
}

export function leadsTo({ url: server }: Server, url: URL): boolean {
  const hosts = [url.hostname, server.hostname]
  const isSameHost = hosts[0] === hosts[1] || (hosts.includes('localhost') && hosts.every(isLoopback))
  return isSameHost && url.protocol === server.protocol && url.port === server.port
}

export function checkServer({ url, status, refusal }: Server): Finding {
  if (refusal) return fail('server', refusal, 'If Ballast is at another address, give that with --url or BALLAST_URL.')
  if (!status) {
    const remedy = 'Start it with DSH: ballast run -- dsh web. To check that set-up: ballast run -- ballast doctor'
    return fail('server', `No Ballast is running at ${url.origin}.`, remedy)
  }
  if (status.enabled) return ok('server', `Ballast is running at ${url.origin}.`)
  const message = `Ballast is running at ${url.origin}, but is switched off, so it retries nothing.`
  return warn('server', message, 'Turn on the parameter "enabled" on its page.')
}
