import type { RequestView, Weaknet } from '../../proxy/index.ts'
import { oneLine } from '../text/printable.ts'
import { plural } from '../text/wording.ts'

const LOOK_EVERY_MS = 1000
/** A wait that is over sooner is not worth a line, and one that lasts is mentioned again after the second time. */
const MENTION = { afterMs: 2000, againMs: 30_000 }

/** `topic` stays the same for as long as the news is no news. */
function waitOf(request: RequestView, linkCause: string | null): { topic: string; line: string } | undefined {
  const { attempts, buffered, generatedTokens, state, queued } = request
  const failure = attempts.at(-1)?.failure
  if (buffered)
    return { topic: 'buffered', line: `receiving a reply, about ${plural(generatedTokens, 'token')} so far` }
  if (queued) return { topic: 'queued', line: "waiting for a turn under the provider's rate limit" }
  if (state === 'waiting' && failure) return { topic: failure.reason, line: `waiting to try again. ${failure.message}` }
  return linkCause ? { topic: 'link', line: `waiting for the network. ${linkCause}` } : undefined
}

/** Says what a command's requests wait for. The returned function stops that, and says what was rescued. */
export function commentOnWaits(weaknet: Weaknet, isQuiet: boolean, say: (line: string) => void): () => void {
  const mentioned = new Map<string, number>()
  const look = (): void => {
    const { upstreams, now } = weaknet.status()
    for (const request of weaknet.journal().active) {
      const link = upstreams.find(({ name }) => name === request.attempts.at(-1)?.upstream)
      const wait = now - request.startedAt >= MENTION.afterMs && waitOf(request, link?.cause ?? null)
      if (!wait || now - (mentioned.get(wait.topic) ?? 0) < MENTION.againMs) continue
      mentioned.set(wait.topic, now)
      say(oneLine(wait.line))
    }
  }
  const timer = isQuiet ? undefined : setInterval(look, LOOK_EVERY_MS).unref()

  const rescued = { replies: 0, failures: 0, replays: 0, flawed: 0 }
  weaknet.activity.on('request', ({ outcome, attempts, cache, flaw }) => {
    const failures = (attempts.at(-1)?.number ?? 1) - 1
    if (flaw) rescued.flawed++
    else if (outcome === 'whole' && cache === 'hit') rescued.replays++
    else if (outcome === 'whole' && failures > 0) {
      rescued.replies++
      rescued.failures += failures
    }
  })
  return () => {
    clearInterval(timer)
    const { replies, failures, replays, flawed } = rescued
    const resumed = weaknet.status().relay?.resumptions
    const facts = [
      replies && `rescued ${plural(replies, 'request')} after ${plural(failures, 'failed attempt')}`,
      resumed && `resumed ${plural(resumed, 'cut')} through the relay`,
      replays && `answered ${plural(replays, 'request')} from the cache`,
      flawed && `passed on a flawed reply to ${plural(flawed, 'request')}`,
    ].filter(Boolean)
    if (facts.length > 0) say(`${facts.join('; ')}.`)
  }
}
