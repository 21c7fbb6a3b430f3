// Not the cache's thread: requests wait for that one, and must not wait behind a report.
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { Analyst } from './analyst.ts'

createBirpc<object, Analyst>(new Analyst(workerData), {
  bind: 'functions',
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on('message', receive),
})
