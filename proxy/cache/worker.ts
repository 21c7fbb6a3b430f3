// The SQLite driver is synchronous. In a thread of its own, a large write or a lock stalls no stream.
import { parentPort, workerData } from 'node:worker_threads'
import { Keeper, type Location, type Report } from './keeper.ts'

export type Operations = Pick<Keeper, 'get' | 'put' | 'delete' | 'clear' | 'trim' | 'close'>

export interface Question {
  id: number
  name: keyof Operations
  args: unknown[]
}

export interface Answer {
  id: number
  value?: unknown
  error?: string
  report?: Report | undefined
}

// A report travels with the next answer, since each message wakes the other thread.
let report: Report | undefined
const keeper = new Keeper(workerData as Location, (latest) => {
  report = latest
})

function send(answer: Answer): void {
  parentPort?.postMessage({ ...answer, report })
  report = undefined
}

parentPort?.on('message', ({ id, name, args }: Question) => {
  const operation = keeper[name] as (...args: unknown[]) => Promise<unknown>
  operation.apply(keeper, args).then(
    (value) => send({ id, value }),
    (error: NodeJS.ErrnoException) => send({ id, error: error.message || error.code || String(error) }),
  )
})
