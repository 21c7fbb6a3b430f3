import { existsSync } from 'node:fs'
import { styleText } from 'node:util'
import { causeOf } from '../../common/errors.ts'
import { joined, localize, type Message, messageIn } from '../../common/message.ts'
import type { Status } from '../../proxy/index.ts'
import { dshHome, setupRecordFile } from '../dsh/home.ts'
import { ballastHome } from '../installation.ts'
import type { ServerRecord } from '../server/registry.ts'
import { causeOfLink, DEFAULT_URL, fetchStatus, nameOf, runningServers } from '../server/running.ts'
import { say } from '../text/language.ts'
import { oneLine } from '../text/printable.ts'
import { COLOURS, duration } from './activity-log.ts'
import { padded } from './columns.ts'
import { parseCommandLine, printJson } from './command.ts'
import { type LocationFlags, locationFlags, namedUrl } from './location-flags.ts'
import { statusMessages as said } from './server-command-messages.ts'

export const help = `Usage: ballast status [options]

Shows the link and the statistics of every running server of BALLAST_HOME. Exits 1 if none is running.

  --url URL         Only this server (default: BALLAST_URL, if that is set)
  --port N          The same, for a server on 127.0.0.1
  --json            Print the status as the API gives it: the oldest server's, and each one's under "servers"`

type Row = [label: Message, text: string]

const row = (label: Message, text: Message): Row => [label, oneLine(say(text))]

function linkRow(link: Status['upstreams'][number], now: number): Row {
  const { name, url, mode, severity, resting, nextProbeAt } = link
  const state = said.linkState({ mode: said[mode](), colour: said[COLOURS[severity]]() })
  const cause = causeOfLink(link)
  const probe = nextProbeAt !== null && said.nextProbe({ wait: duration(Math.max(0, nextProbeAt - now)) })
  let text = said.linkAt({ url, state })
  if (resting) text = said.resting({ link: text })
  if (cause) text = said.withCause({ link: text, cause: joined(cause, probe) })
  // Coloured last, since `oneLine` spells out escapes.
  return [said.link({ name }), oneLine(say(text)).replace(say(state), (words) => styleText(COLOURS[severity], words))]
}

function cacheCounts({ cacheHits, cacheMisses, cacheEntries, cacheProblem }: Status): Message {
  let counts = said.cacheCounts({ hits: cacheHits, misses: cacheMisses })
  if (cacheEntries !== null) counts = said.withStored({ counts, stored: cacheEntries })
  return cacheProblem ? said.withProblem({ counts, problem: cacheProblem }) : counts
}

function describe(status: Status, server: Message): string {
  const { lastFailure, lastFinalError: error, relay, now } = status
  const { requestsTotal: total, activeRequests: active, waitingRequests: waiting } = status
  const dated = (what: Message, at: number): Message => said.ago({ what, time: duration(now - at) })
  const rows = [
    row(said.server(), status.enabled ? server : said.switchedOff({ server })),
    error && row(said.lastError(), dated(joined(error.localized.message, error.localized.remedy), error.at)),
    ...status.upstreams.map((link) => linkRow(link, now)),
    relay && row(said.relay(), said.relayCounts(relay)),
    row(said.requests(), said.requestCounts({ total, active, waiting })),
    row(said.retries(), said.retryCounts({ retries: status.retriesTotal, gaveUp: status.gaveUpTotal })),
    row(said.cache(), cacheCounts(status)),
    row(said.tokens(), said.tokenCounts({ saved: status.tokensSaved, lost: status.tokensLostEstimate })),
    row(said.lastFailure(), lastFailure ? dated(messageIn(lastFailure, 'message'), lastFailure.at) : said.none()),
  ]
  return rows.flatMap((one) => (one ? [`${padded(say(one[0]), 13)} ${one[1]}`] : [])).join('\n')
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
      console.error(say(causeOf(error)))
    })
    if (status) servers.push({ url, pid, command, ...status })
  }
  if (servers.length === 0) {
    const message =
      !namedUrl(flags) && existsSync(setupRecordFile(dshHome(process.env)))
        ? said.standingBy()
        : said.notRunning({ url: String(candidates[0]?.url) })
    console.error(say(message))
    if (flags.json) printJson({ error: { ...localize({ message }), code: 'not_running' } })
    return 1
  }
  if (flags.json) printJson({ ...servers[0], servers })
  else console.log(servers.map((server) => describe(server, nameOf(server))).join('\n\n'))
  return 0
}
