import { once } from 'node:events'
import { createServer } from 'node:http'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, onTestFinished, test } from 'vitest'
import { drain, listen } from '../../../orchestrator/server/listen.ts'
import { open } from '../../support/proxy.ts'

/** A function of its own, since a waiting async function would keep the time-out alive. */
const deadline = () => AbortSignal.any([new AbortController().signal, AbortSignal.timeout(500)])

test('draining breaks an endless request at its deadline, whatever the garbage collector does', async () => {
  const server = createServer()
  const port = await listen(server, { host: '127.0.0.1', port: 0 })
  const { done } = open(`http://127.0.0.1:${port}`)
  await once(server, 'request')
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const collecting = setInterval(() => collect(), 20)
  onTestFinished(() => clearInterval(collecting))
  await drain(server, deadline())
  expect((await done).broken).toBe(true)
})
