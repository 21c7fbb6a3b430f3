import { styleText } from 'node:util'
import type { Status } from '../../proxy/index.ts'
import { oneLine } from '../text/printable.ts'
import { COLOURS, duration } from './activity-log.ts'
import { parseCommandLine, printJson } from './command.ts'
import { fetchStatus, locationFlags, locationFlagsHelp, serverUrl } from './running-server.ts'

export const help = `Usage: ballast status [options]

Shows the link and the statistics of a running server. Exits 1 if none is running.

${locationFlagsHelp}
  --json            Print the status as the API gives it`

function describe(status: Status, origin: string): string {
  const { lastFailure, relay, now } = status
  const links = status.upstreams.map(({ name, url, mode, severity, cause, resting, nextProbeAt }) => {
    const state = styleText(COLOURS[severity], `${mode} (${COLOURS[severity]})`)
    const probe = nextProbeAt === null ? '' : ` Next probe in ${duration(Math.max(0, nextProbeAt - now))}.`
    const details = `${resting ? ', resting' : ''}${cause ? `. ${cause}${probe}` : ''}`
    return [`Link ${name}`, `${oneLine(url)}: ${state}${oneLine(details)}`]
  })
  const stored = status.cacheEntries === null ? '' : `, ${status.cacheEntries} stored`
  const rows = [
    ['Server', `${origin}${status.enabled ? '' : ' (switched off: plain pass-through)'}`],
    ...links,
    ...(relay
      ? [['Relay', `${relay.flights} flights, ${relay.resumptions} resumptions, ${relay.bytesSaved} bytes saved`]]
      : []),
    [
      'Requests',
      `${status.requestsTotal} in all, ${status.activeRequests} under way, ${status.waitingRequests} waiting`,
    ],
    ['Retries', `${status.retriesTotal}; gave up on ${status.gaveUpTotal}`],
    [
      'Cache',
      `${status.cacheHits} hits, ${status.cacheMisses} misses${stored}${status.cacheProblem ? `; ${oneLine(status.cacheProblem)}` : ''}`,
    ],
    [
      'Tokens',
      `${status.tokensSaved} saved by the cache, about ${status.tokensLostEstimate} lost to cut attempts (an estimate)`,
    ],
    ['Last failure', lastFailure ? `${oneLine(lastFailure.message)} (${duration(now - lastFailure.at)} ago)` : 'none'],
  ]
  return rows.map(([label = '', text]) => `${label.padEnd(13)} ${text}`).join('\n')
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, { ...locationFlags, json: { type: 'boolean' } })
  const server = serverUrl(flags)
  const status = await fetchStatus(server)
  if (!status) {
    const message = `No Ballast is running at ${server.origin}. Start one with: ballast serve`
    console.error(message)
    if (flags.json) printJson({ error: { message, code: 'not_running' } })
    return 1
  }
  if (flags.json) printJson(status)
  else console.log(describe(status, server.origin))
  return 0
}
