// 40 agents ask at once, on default settings, and the provider takes only some.
import { setTimeout as sleep } from 'node:timers/promises'
import { startProvider } from '../../orchestrator/provider/provider.ts'
import { LIMITS } from '../support/limited-provider.ts'
import { newRequest, onFinished, printTable, startBallast, timed, verdict } from './harness.ts'

const AGENTS = 40
const CASES = [
  { label: '3 a second', takes: LIMITS.perSlidingWindow(3, 1000), replyMs: 100, idealSeconds: 13.1 },
  {
    label: '3 a second, with Retry-After',
    takes: LIMITS.perSlidingWindow(3, 1000),
    replyMs: 100,
    idealSeconds: 13.1,
    retryAfter: '1',
  },
  { label: '3 at once, 1 s each', takes: LIMITS.concurrent(3), replyMs: 1000, idealSeconds: 14 },
]

async function crowd({ label, takes, replyMs, idealSeconds, retryAfter }) {
  const refusal = { status: 429, headers: retryAfter ? { 'retry-after': retryAfter } : {}, chunks: ['{}'] }
  const provider = await startProvider(async () => {
    const taken = takes()
    if (!taken) return { raw: refusal }
    await sleep(replyMs).then(taken.done)
    return { say: 'done' }
  })
  onFinished(() => provider.close())
  const ballast = await startBallast(['--upstream', provider.url])
  const startedAt = performance.now()
  const results = await Promise.allSettled(Array.from({ length: AGENTS }, () => timed(ballast, newRequest(2000))))
  const seconds = (performance.now() - startedAt) / 1000
  const served = results.filter(({ status }) => status === 'fulfilled').length
  const isMet = served === AGENTS && seconds <= 1.5 * idealSeconds
  return [label, seconds, idealSeconds, provider.requests.length - served, AGENTS - served, verdict(isMet)]
}

export async function run() {
  const head = ['Limit', 'Seconds', 'Ideal', 'Refusals', 'Gave up', 'Within 1.5 times the ideal']
  printTable(`${AGENTS} agents`, head, await Promise.all(CASES.map(crowd)))
}
