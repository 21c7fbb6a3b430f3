// Preloaded into a server under test, with --expose-gc. Answers each message with what the process holds.
import { createHook } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { isMainThread } from 'node:worker_threads'

if (isMainThread) {
  // The list of active resources leaves out timers that are unreferenced.
  const timers = new Set()
  createHook({ init: (id, type) => type === 'Timeout' && timers.add(id), destroy: (id) => timers.delete(id) }).enable()
  process.on('message', () => void report(timers)).channel.unref()
}

async function report(timers) {
  for (const _ of [1, 2, 3]) {
    globalThis.gc()
    await sleep(100)
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  const sockets = process.getActiveResourcesInfo().filter((type) => type === 'TCPSocketWrap').length
  process.send({ heldMb: (heapUsed + arrayBuffers) / 2 ** 20, sockets, timers: timers.size })
}
