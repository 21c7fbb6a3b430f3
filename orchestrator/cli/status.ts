import { existsSync } from 'node:fs'
import { styleText } from 'node:util'
import { messageOf } from '../../common/errors.ts'
import type { Status } from '../../proxy/index.ts'
import { dshHome, setupRecordFile } from '../dsh/home.ts'
import { ballastHome } from '../installation.ts'
import type { ServerRecord } from '../server/registry.ts'
import { DEFAULT_URL, fetchStatus, nameOf, runningServers } from '../server/running.ts'
import { oneLine } from '../text/printable.ts'
import { COLOURS, duration } from './activity-log.ts'
import { parseCommandLine, printJson } from './command.ts'
import { type LocationFlags, locationFlags, namedUrl } from './location-flags.ts'

export const help = `Usage: ballast status [options]

Shows the link and the statistics of every running server of BALLAST_HOME. Exits 1 if none is running.

  --url URL         Only this server (default: BALLAST_URL, if that is set)
  --port N          The same, for a server on 127.0.0.1
  --json            Print the status as the API gives it: the oldest server's, and each one's under "servers"`

function describe(status: Status, name: string): string {
  const { lastFailure, relay, now } = status
  const links = status.upstreams.map(({ name, url, mode, severity, cause, resting, nextProbeAt }) => {
    const state = styleText(COLOURS[severity], `${mode} (${COLOURS[severity]})`)
    const probe = nextProbeAt === null ? '' : ` Next probe in ${duration(Math.max(0, nextProbeAt - now))}.`
    const details = `${resting ? ', resting' : ''}${cause ? `. ${cause}${probe}` : ''}`
    return [`Link ${name}`, `${oneLine(url)}: ${state}${oneLine(details)}`]
  })
  const stored = status.cacheEntries === null ? '' : `, ${status.cacheEntries} stored`
  const rows = [
    ['Server', `${name}${status.enabled ? '' : ' (switched off: plain pass-through)'}`],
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
      `${status.tokensSaved} replayed, about ${status.tokensLostEstimate} lost to cut attempts; "ballast usage" has the costs`,
    ],
    ['Last failure', lastFailure ? `${oneLine(lastFailure.message)} (${duration(now - lastFailure.at)} ago)` : 'none'],
  ]
  return rows.map(([label = '', text]) => `${label.padEnd(13)} ${text}`).join('\n')
}

/** The server that a flag or BALLAST_URL names, or else all those of this home. */
async function serversToShow(flags: LocationFlags): Promise<(Partial<ServerRecord> & { url: string })[]> {
  const running = await runningServers(ballastHome())
  const named = namedUrl(flags) ?? (running.length === 0 ? DEFAULT_URL : undefined)
  return named ? [running.find(({ url }) => url === named.origin) ?? { url: named.origin }] : running
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, { ...locationFlags, json: { type: 'boolean' } })
  const candidates = await serversToShow(flags)
  const servers = []
  for (const { url, pid, command } of candidates) {
    const status = await fetchStatus(new URL(url)).catch((error) => {
      // One server that wants its token must not hide the others.
      if (candidates.length === 1) throw error
      console.error(messageOf(error))
    })
    if (status) servers.push({ url, pid, command, ...status })
  }
  if (servers.length === 0) {
    const message =
      !namedUrl(flags) && existsSync(setupRecordFile(dshHome(process.env)))
        ? 'No Ballast is running. DSH is set up, and starts one when it needs it.'
        : `No Ballast is running at ${candidates[0]?.url}. Start one with: ballast serve`
    console.error(message)
    if (flags.json) printJson({ error: { message, code: 'not_running' } })
    return 1
  }
  if (flags.json) printJson({ ...servers[0], servers })
  else console.log(servers.map((server) => describe(server, nameOf(server))).join('\n\n'))
  return 0
}
