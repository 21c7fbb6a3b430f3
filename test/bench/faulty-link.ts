// One task on the real DSH, over a link that cuts each connection after a seeded random time.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { outputTokens } from '../../orchestrator/provider/answer.ts'
import { startProvider, wireFor } from '../../orchestrator/provider/provider.ts'
import { runDsh, stepsThenAnswer } from '../support/dsh.ts'
import { noise, seededIntegers } from '../support/seeded.ts'
import { onFinished, printTable, scratch, startBallast } from './harness.ts'

const STEPS = 3
const PACE_MS = 10
const ANSWER = Array.from({ length: 150 }, (_, word) => noise(word, 5)).join(' ')
/** An answer takes about 1.6 s. */
const LINKS = { 'Connections last 0.3 to 3 s': [300, 3000], 'Connections last 0.3 to 1.2 s': [300, 1200] }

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

async function cuttingLink(port, [shortestMs, longestMs]) {
  const draw = seededIntegers(1)
  const link = { uploaded: 0 }
  const server = createServer({ noDelay: true }, (near) => {
    pipeline(near, connect({ port, host: '127.0.0.1', noDelay: true }), near, () => {})
    near.on('data', (chunk) => (link.uploaded += chunk.length))
    // Probes draw no time, so that every way meets the same series of cuts.
    near.once('data', (start) => {
      if (!start.toString('latin1', 0, 4).startsWith('HEAD'))
        void sleep(draw(shortestMs, longestMs), undefined, { ref: false }).then(() => near.destroy())
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onFinished(() => void server.close())
  return Object.assign(link, { url: `http://127.0.0.1:${server.address().port}` })
}

const ways = {
  Direct: async (provider, lifetimes) => {
    const link = await cuttingLink(provider.port, lifetimes)
    return { link, url: `${link.url}/v1` }
  },
  Ballast: async (provider, lifetimes) => {
    const link = await cuttingLink(provider.port, lifetimes)
    return { link, url: (await startBallast(['--upstream', `${link.url}/v1`, '--set', 'backoffMaxMs=4000'])).url }
  },
  'Ballast with a relay': async (provider, lifetimes) => {
    const relay = await startBallast(['--upstream', provider.url], { command: 'relay' })
    const link = await cuttingLink(Number(new URL(relay.origin).port), lifetimes)
    return { link, url: (await startBallast(['--upstream', 'http://127.0.0.1:1', '--relay', link.url])).url }
  },
}

export async function run() {
  for (const [title, lifetimes] of Object.entries(LINKS)) {
    const rows = []
    for (const [name, setUp] of Object.entries(ways)) {
      const { provider, bill } = await billingProvider()
      const { link, url } = await setUp(provider, lifetimes)
      const { stdout, durationMs } = await runDsh(scratch(), url)
      rows.push([
        name,
        stdout === ANSWER ? 'finished' : 'failed',
        durationMs / 1000,
        bill.requests,
        bill.input,
        Math.round(bill.output),
        Math.round(link.uploaded / 1000),
      ])
    }
    printTable(
      title,
      ['', 'Task', 'Seconds', 'Provider requests', 'Input tokens', 'Output tokens', 'KB uploaded'],
      rows,
    )
  }
}
