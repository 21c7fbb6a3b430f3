import { setTimeout as sleep } from 'node:timers/promises'
import { cpuMs, inParallel, median, newRequest, printTable, startBallast, startFastProvider, timed } from './harness.ts'

/** The pause lets the cache finish writing, so that its work is counted. */
async function cpuEach(ballast, count, request) {
  const rounds = []
  for (let round = 0; round < 4; round++) {
    const before = cpuMs(ballast.pid)
    for (let sent = 0; sent < count; sent++) await timed(ballast, request())
    await sleep(500)
    rounds.push((cpuMs(ballast.pid) - before) / count)
  }
  return median(rounds.slice(1))
}

/** With the cache full, so that every request also evicts. */
async function cpuWithEntries(upstream, entries) {
  const ballast = await startBallast(['--upstream', upstream, '--set', `cacheMaxEntries=${entries}`])
  await inParallel(10_000, 8, () => timed(ballast, newRequest(1000, '20')))
  const cpu = await cpuEach(ballast, 300, () => newRequest(1000, '20'))
  if ((await ballast.status()).cacheEntries !== entries) throw new Error('The cache is not full.')
  await ballast.stop()
  return cpu
}

export async function run() {
  const upstream = await startFastProvider()
  const ballast = await startBallast(['--upstream', upstream])
  const pairs = [
    [
      'Request of 1 MB, and of 10 MB',
      await cpuEach(ballast, 30, () => newRequest(2 ** 20)),
      await cpuEach(ballast, 5, () => newRequest(10 * 2 ** 20)),
    ],
    [
      'Reply of 10,000 events, and of 100,000',
      await cpuEach(ballast, 10, () => newRequest(1000, '10000')),
      await cpuEach(ballast, 2, () => newRequest(1000, '100000')),
    ],
    [
      'Cache of 1,000 entries, and of 10,000',
      await cpuWithEntries(upstream, 1000),
      await cpuWithEntries(upstream, 10_000),
    ],
  ]
  printTable(
    "Ballast's CPU for one request, in ms",
    ['', 'Small', 'Ten times as large', 'Ratio'],
    pairs.map(([label, small, large]) => [label, small, large, large / small]),
  )
}
