import { setTimeout as sleep } from 'node:timers/promises'
import { median, memoryMb, newRequest, printTable, startBallast, startFastProvider, timed, verdict } from './harness.ts'

const STREAMS = 1000
const SMALL = 32 * 1024

async function startUpMs(upstream) {
  const times = []
  for (let count = 0; count < 7; count++) {
    const startedAt = performance.now()
    const ballast = await startBallast(['--upstream', upstream])
    times.push(performance.now() - startedAt)
    await ballast.stop()
  }
  return median(times)
}

async function memoryWithOpenStreams(ballast, upstream) {
  const replies = []
  for (let opened = 0; opened < STREAMS; opened++) {
    await new Promise((resolve) => replies.push(timed(ballast, newRequest(SMALL, '200-held'), resolve)))
  }
  if ((await ballast.status()).activeRequests !== STREAMS) throw new Error('The streams are not all open.')
  const peak = memoryMb(ballast.pid, 'VmHWM')
  await fetch(`${upstream}/release`)
  await Promise.all(replies)
  return peak
}

/** The longest gap in a stream of one event every 2 ms, from the end of a large reply until it has been stored. */
async function longestGapWhileStoring(ballast) {
  const { cacheEntries } = await ballast.status()
  const arrivals = []
  const bystander = timed(
    { ...ballast, headers: { 'cache-control': 'no-store' } },
    newRequest(SMALL, '2500-paced'),
    () => arrivals.push(performance.now()),
  )
  const { bytes } = await timed(ballast, newRequest(SMALL, '100000'))
  const from = performance.now()
  while ((await ballast.status()).cacheEntries === cacheEntries) await sleep(20)
  const to = performance.now()
  await bystander
  const gaps = arrivals.flatMap((at, index) =>
    at > from && arrivals[index - 1] < to ? [at - Math.max(from, arrivals[index - 1])] : [],
  )
  if (gaps.length === 0) throw new Error('The other stream ended too early to tell.')
  return { megabytes: Math.round(bytes / 1e6), storeMs: to - from, gapMs: Math.max(...gaps) }
}

export async function run() {
  const upstream = await startFastProvider()
  const startUp = await startUpMs(upstream)
  const ballast = await startBallast(['--upstream', upstream])
  await timed(ballast, newRequest(SMALL))
  await sleep(2000)
  const idle = memoryMb(ballast.pid)
  const busy = await memoryWithOpenStreams(ballast, upstream)
  const { megabytes, storeMs, gapMs } = await longestGapWhileStoring(await startBallast(['--upstream', upstream]))
  printTable(
    'Start-up and memory',
    ['', 'Measured', 'Target'],
    [
      ['Start-up, ms', startUp, `under 500: ${verdict(startUp < 500)}`],
      ['Resident memory when idle, MB', idle, `under 120: ${verdict(idle < 120)}`],
      [`Peak with ${STREAMS} streams open, MB`, busy, `under 350: ${verdict(busy < 350)}`],
      [`Storing a reply of ${megabytes} MB, ms`, storeMs, ''],
      ['Longest gap in another stream meanwhile, ms', gapMs, ''],
    ],
  )
}
