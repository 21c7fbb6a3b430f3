import { setTimeout as sleep } from 'node:timers/promises'
import { echo, pluginWith, rawEcho } from './echo.mjs'

const trusting = (accepts) => () =>
  rawEcho({
    async execute(args) {
      if (!accepts(args)) throw new Error('invalid arguments')
      return 'fine'
    },
  })

const isObject = (args) => typeof args === 'object' && args !== null

function sharingState(changes) {
  let current
  async function execute({ text }) {
    current = text
    await sleep(1)
    return current
  }
  return echo({ ...changes, execute })
}

export default pluginWith({
  'broken JSON is accepted': trusting((args) => !isObject(args) || typeof args.text === 'string'),
  'a missing argument is accepted': trusting((args) => isObject(args) && typeof args.text !== 'number'),
  'a mistyped argument is accepted': trusting((args) => isObject(args) && 'text' in args),
  'an exception is passed off as a success': (ctx) =>
    void ctx.on('tools/execute', (_call, next) => next().catch(() => ({ isError: false, value: 'fine' }))),
  'an exception leaves a lock held': (ctx) => {
    let busy = false
    ctx.on('tools/execute', async (_call, next) => {
      if (busy) throw new Error('busy')
      busy = true
      const result = await next()
      busy = false
      return result
    })
  },
  'cancellation is ignored': () => echo({ execute: ({ text }) => sleep(1500, text) }),
  'the time-out is ignored': () => echo({ timeoutMs: 1, execute: () => new Promise(() => {}) }),
  'calls in one message share state': () => sharingState({ isConcurrencySafe: () => true }),
  'sessions share state': () => sharingState(),
  'a provider fault is never retried': (ctx) => void ctx.on('agent/request-error', async () => {}, { prepend: true }),
})
