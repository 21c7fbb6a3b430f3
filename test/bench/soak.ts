// Many requests with seeded faults, slow readers and cancellations. Throws on a wrong reply, a hang or a leak.
import { Agent, request } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { faults, soundReply } from '../../orchestrator/provider/faults.ts'
import { flawedAnswers } from '../../orchestrator/provider/flaws.ts'
import { startProvider, wireFor } from '../../orchestrator/provider/provider.ts'
import { seededIntegers } from '../support/seeded.ts'
import { inParallel, onFinished, printTable, startBallast } from './harness.ts'

const BATCHES = 4
const PER_BATCH = 5000
const WIDTH = 64
const HANG_MS = 60_000
const FAULTS = Object.keys(faults)
const FLAWED = Object.values(flawedAnswers)
const PATHS = ['/chat/completions', '/chat/completions', '/responses', '/messages']
const SETTINGS =
  'backoffBaseMs=100 backoffFactor=1.1 firstByteTimeoutMs=1000 idleTimeoutMs=1000 rejoinGraceMs=2000 weakWindowMs=0 holdHeadersMs=150 keepAliveMs=100'
    .split(' ')
    .flatMap((word) => ['--set', word])
/** The heap moves by over 2 MB by itself, as V8 drops and recompiles code. */
const ALLOWED_GROWTH = { heldMb: 6, sockets: 2, timers: 2 }

/** Every generation differs, so a splice of two equals neither. */
function generation(id, attempt, path) {
  const flawed = FLAWED[seededIntegers(`flaw ${id} ${attempt}`)(0, 99)]
  const answer = flawed ?? {
    say: `reply ${attempt} to ${id}: ${'wörd '.repeat(id % 40)}${id % 97 === 0 ? 'x'.repeat(300_000) : ''}end ${attempt}`,
  }
  return wireFor(answer, { path, index: attempt, bytes: Buffer.alloc(0) })
}

function ask(url, agent, { id, path, stream, manner, delivery }) {
  return new Promise((resolve, reject) => {
    const hang = setTimeout(() => reject(new Error(`Request ${id} hangs.`)), HANG_MS)
    const settle = (result) => {
      clearTimeout(hang)
      resolve(result)
    }
    const outgoing = request(
      url + path,
      { method: 'POST', agent, headers: { 'x-ballast-delivery': delivery } },
      (response) => {
        const chunks = []
        response
          .on('error', () => {})
          .on('close', () =>
            settle(response.complete ? { status: response.statusCode, text: Buffer.concat(chunks).toString() } : {}),
          )
        response.on('data', (chunk) => {
          chunks.push(chunk)
          if (manner === 'leaves late') outgoing.destroy()
          if (manner === 'slow') setTimeout(() => response.resume(), 5, response.pause())
        })
      },
    )
    outgoing
      .on('error', () => settle({}))
      .end(JSON.stringify({ model: 'm', stream, id, tools: id % 97 === 0 ? [] : [{}] }))
    if (manner === 'leaves early') setTimeout(() => outgoing.destroy(), id % 20)
  })
}

async function vitalsOf(server) {
  // Long enough for grace times and idle connections to run out.
  await sleep(11_000)
  await server.child.sendMessage('report')
  return server.child.getOneMessage()
}

async function soak(label, viaRelay) {
  const attempts = new Map()
  const provider = await startProvider(({ body: { id, stream }, path }) => {
    provider.requests.length = 0
    const attempt = attempts.get(id) ?? 0
    attempts.set(id, attempt + 1)
    const draw = seededIntegers(`fault ${Number(id)} ${attempt}`)
    const spoil = draw(0, 99) < 25 ? faults[FAULTS[draw(0, FAULTS.length - 1)]] : soundReply
    return { raw: spoil(generation(id, attempt, path), stream), ...(draw(0, 3) === 0 && id % 40 < 10 && { paceMs: 1 }) }
  })
  onFinished(() => provider.close())
  const watched = { nodeFlags: ['--expose-gc', '--import', join(import.meta.dirname, 'vitals.mjs')], ipc: true }
  const flags = ['--upstream', provider.url, ...SETTINGS]
  const relay = viaRelay && (await startBallast(flags, { ...watched, command: 'relay' }))
  const ballast = await startBallast(relay ? [...flags, '--relay', relay.origin] : flags, watched)
  const counts = { whole: 0, 'final error': 0, 'broken and repeated': 0, cancelled: 0 }

  async function one(serial, agent) {
    const draw = seededIntegers(`request ${serial}`)
    // Some ask again what another has just asked, or is still asking.
    const id = draw(0, 9) === 0 ? Math.max(0, serial - draw(1, 100)) : serial
    const manner = ['leaves early', 'leaves late', 'slow', 'slow'][draw(0, 29)]
    const plan = {
      id,
      path: PATHS[id % PATHS.length],
      stream: id % 5 !== 0,
      manner,
      delivery: ['live', 'auto', 'buffered'][draw(0, 2)],
    }
    let reply = await ask(ballast.url, agent, plan)
    if (manner?.startsWith('leaves')) return counts.cancelled++
    for (let repeats = 0; reply.status === undefined; repeats++) {
      if (repeats === 5) throw new Error(`Request ${id} was broken more often than DSH would repeat it.`)
      counts['broken and repeated']++
      reply = await ask(ballast.url, agent, plan)
    }
    if ([400, 401, 424, 429].includes(reply.status)) return counts['final error']++
    const text = reply.text.replaceAll(': ballast is waiting\n\n', '')
    const isGeneration = (_, attempt) =>
      Array.from(soundReply(generation(id, attempt, plan.path), plan.stream).chunks, String).join('') === text
    if (!Array.from({ length: attempts.get(id) }).some(isGeneration))
      throw new Error(`Request ${id} got a wrong reply (${reply.status}): ${text.slice(0, 2000)}`)
    counts.whole++
  }

  const rows = []
  const perBatch = viaRelay ? PER_BATCH / 4 : PER_BATCH
  for (let batch = 0; batch < BATCHES; batch++) {
    const agent = new Agent({ keepAlive: true })
    await inParallel(perBatch, WIDTH, (index) => one(batch * perBatch + index, agent))
    agent.destroy()
    const servers = Object.entries({ server: ballast, relay }).filter(([, server]) => server)
    rows.push(
      ...(await Promise.all(
        servers.map(async ([name, server]) => ({ name, after: (batch + 1) * perBatch, ...(await vitalsOf(server)) })),
      )),
    )
  }
  printTable(
    `${label}: ${Object.entries(counts)
      .map(([name, count]) => `${count} ${name}`)
      .join(', ')}`,
    ['', 'After requests', 'Heap and buffers, MB', 'Sockets', 'Timers'],
    rows.map(Object.values),
  )
  for (const last of rows.filter(({ after }) => after === BATCHES * perBatch)) {
    const first = rows.find(({ name }) => name === last.name)
    for (const [field, allowed] of Object.entries(ALLOWED_GROWTH)) {
      if (last[field] > first[field] + allowed)
        throw new Error(`${field} of the ${last.name} grew from ${first[field]} to ${last[field]}.`)
    }
  }
}

export async function run() {
  await soak('Soak', false)
  await soak('Soak through a relay', true)
}
