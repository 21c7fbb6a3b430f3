// One task on the real DSH, over a link that drops at seeded random times.
import { outputTokens } from '../../orchestrator/provider/answer.ts'
import { startProvider, wireFor } from '../../orchestrator/provider/provider.ts'
import { runDsh, stepsThenAnswer } from '../support/dsh.ts'
import { flakyLink } from '../support/flaky-link.ts'
import { noise, seededIntegers } from '../support/seeded.ts'
import { cleanUp, onFinished, printTable, scratch, startBallast } from './harness.ts'

const STEPS = 3
const PACE_MS = 10
const ANSWER = Array.from({ length: 150 }, (_, word) => noise(word, 5)).join(' ')
/** An answer takes about 1.6 s. */
const LINKS = {
  'A drop every 1 to 5 s': { shortestMs: 1000, longestMs: 5000, seeds: [1, 2, 3] },
  'A drop every 0.3 to 1.2 s': { shortestMs: 300, longestMs: 1200, seeds: [1] },
}

/** Bills as providers do: all of the input, and the output up to the moment that the connection went. */
async function billingProvider() {
  const bill = { requests: 0, input: 0, output: 0 }
  const script = stepsThenAnswer(STEPS, ANSWER, { paceMs: PACE_MS })
  const provider = await startProvider((request) => {
    const turn = script(request)
    const { opening, content, closing } = wireFor(turn, request)
    const tokensPerEvent = outputTokens(turn) / content.length
    bill.requests++
    bill.input += Math.ceil(request.bytes.length / 4)
    const billed = (function* () {
      yield* opening
      for (const event of content) {
        bill.output += tokensPerEvent
        yield event
      }
      yield* closing
    })()
    return { raw: { status: 200, headers: { 'content-type': 'text/event-stream' }, chunks: billed }, paceMs: PACE_MS }
  })
  onFinished(() => provider.close())
  return { provider, bill }
}

/** From the first request on, the link drops at seeded times, cutting every connection. It is back at once. */
async function cuttingLink(port, { seed, shortestMs, longestMs }) {
  const draw = seededIntegers(seed)
  const link = await flakyLink(port, undefined, onFinished)
  let timer
  const drop = () => {
    link.cutAll()
    timer = setTimeout(drop, draw(shortestMs, longestMs))
  }
  // Probes are small, and do not start the clock.
  const watch = setInterval(() => {
    if (link.bytes.up > 4000) timer ??= setTimeout(drop, draw(shortestMs, longestMs))
  }, 5)
  onFinished(() => {
    clearInterval(watch)
    clearTimeout(timer)
  })
  return link
}

const ways = {
  Direct: async (provider, drops) => {
    const link = await cuttingLink(provider.port, drops)
    return { link, url: `${link.url}/v1` }
  },
  Ballast: async (provider, drops) => {
    const link = await cuttingLink(provider.port, drops)
    return { link, url: (await startBallast(['--upstream', `${link.url}/v1`, '--set', 'backoffMaxMs=4000'])).url }
  },
  'Ballast with a relay': async (provider, drops) => {
    const relay = await startBallast(['--upstream', provider.url], { command: 'relay' })
    const link = await cuttingLink(Number(new URL(relay.origin).port), drops)
    return { link, url: (await startBallast(['--upstream', 'http://127.0.0.1:1', '--relay', link.url])).url }
  },
}

async function runTask(setUp, drops) {
  const { provider, bill } = await billingProvider()
  const { link, url } = await setUp(provider, drops)
  const { stdout, durationMs } = await runDsh(scratch(), url)
  await cleanUp()
  return {
    finished: stdout === ANSWER,
    figures: [durationMs / 1000, bill.requests, bill.input, bill.output, link.bytes.up / 1000],
  }
}

export async function run() {
  for (const [title, { seeds, ...gaps }] of Object.entries(LINKS)) {
    const rows = []
    for (const [name, setUp] of Object.entries(ways)) {
      const tasks = []
      for (const seed of seeds) tasks.push(await runTask(setUp, { seed, ...gaps }))
      const means = tasks[0].figures.map(
        (_, column) => tasks.reduce((sum, { figures }) => sum + figures[column], 0) / tasks.length,
      )
      rows.push([name, `${tasks.filter(({ finished }) => finished).length} of ${tasks.length}`, ...means])
    }
    printTable(
      `${title}, means`,
      ['', 'Finished', 'Seconds', 'Provider requests', 'Input tokens', 'Output tokens', 'KB uploaded'],
      rows,
    )
  }
}
