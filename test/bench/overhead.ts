import {
  cpuMs,
  inParallel,
  median,
  newRequest,
  printTable,
  startBallast,
  startFastProvider,
  timed,
  verdict,
} from './harness.ts'
import { startNginx, startPortkey } from './peers.ts'

const ROUNDS = 7
const CASES = [
  { label: '32 KB', size: 32 * 1024, warmUp: 3000, perRound: 100, latencyTarget: 10 },
  { label: '1 MB', size: 2 ** 20, warmUp: 200, perRound: 30, latencyTarget: 5 },
]

async function round(peer, size, count) {
  const cpuBefore = peer.pid ? cpuMs(peer.pid) : 0
  const results = []
  for (let sent = 0; sent < count; sent++) results.push(await timed(peer, newRequest(size)))
  const cpu = peer.pid ? (cpuMs(peer.pid) - cpuBefore) / count : 0
  return {
    total: median(results.map(({ totalMs }) => totalMs)),
    first: median(results.map(({ firstMs }) => firstMs)),
    cpu,
  }
}

async function cacheHitMs(ballast, size) {
  const body = newRequest(size)
  const hits = []
  for (let sent = 0; sent <= 100; sent++) hits.push(await timed(ballast, body))
  if (hits.slice(1).some(({ headers }) => headers['x-ballast-cache'] !== 'hit'))
    throw new Error('A repeat missed the cache.')
  return median(hits.slice(1).map(({ totalMs }) => totalMs))
}

export async function run() {
  const upstream = await startFastProvider()
  const all = {
    'No proxy': { url: upstream },
    nginx: await startNginx(upstream),
    Portkey: await startPortkey(upstream),
    Ballast: await startBallast(['--upstream', upstream]),
    'Ballast, cache off': await startBallast(['--upstream', upstream, '--set', 'cacheEnabled=false']),
  }
  const peers = Object.entries(all).filter(([, peer]) => peer)

  for (const { label, size, warmUp, perRound, latencyTarget } of CASES) {
    const rounds = new Map(peers.map(([name]) => [name, []]))
    for (const [, peer] of peers) await inParallel(warmUp, 4, () => timed(peer, newRequest(size)))
    for (let count = 0; count < ROUNDS; count++) {
      for (const [name, peer] of peers) rounds.get(name).push(await round(peer, size, perRound))
    }
    const of = (name, field) => median(rounds.get(name).map((result) => result[field]))
    const added = (name) => of(name, 'total') - of('No proxy', 'total')
    printTable(
      `A ${label} request with a 200-event reply, in ms`,
      ['', 'Whole reply', 'Added', 'First token', 'CPU'],
      peers.map(([name]) => [name, of(name, 'total'), added(name), of(name, 'first'), of(name, 'cpu')]),
    )
    const [quicker, cheaper] = [added('Portkey') / added('Ballast'), of('Portkey', 'cpu') / of('Ballast', 'cpu')]
    console.log(
      `\nAdded latency: ${quicker.toFixed(1)} times less than Portkey (target ${latencyTarget}: ${verdict(quicker >= latencyTarget)})`,
    )
    console.log(`CPU: ${cheaper.toFixed(1)} times less (target: less, ${verdict(cheaper > 1)})`)
    console.log(`Cache hit: ${(await cacheHitMs(all.Ballast, size)).toFixed(2)} ms`)
  }
}
