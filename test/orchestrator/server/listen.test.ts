import { once } from 'node:events'
import { createServer } from 'node:http'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { expect, onTestFinished, test } from 'vitest'
import { drain, listen } from '../../../orchestrator/server/listen.ts'
import { open } from '../../support/proxy.ts'

/** Only Windows refuses an ordinary port with EACCES, so the refusal is played. */
function serverThatIsRefused(port) {
  const server = createServer()
  onTestFinished(() => void server.close())
  const bind = server.listen.bind(server)
  const refusal = Object.assign(new Error('listen EACCES'), { code: 'EACCES' })
  server.listen = (address) => {
    if (address.port !== port) return bind(address)
    process.nextTick(() => server.emit('error', refusal))
    return server
  }
  return server
}

test('a reserved port is replaced like a busy one, or else is called reserved', async () => {
  const listenOn = (port, orAnyPort) => listen(serverThatIsRefused(port), { host: '127.0.0.1', port }, orAnyPort)
  expect(await listenOn(3180, true)).toBeGreaterThan(3180)
  await expect(listenOn(3180, false)).rejects.toThrow('Port 3180 is reserved by the system. Choose another')
  await expect(listenOn(80, false)).rejects.toThrow('needs more rights')
  await expect(listenOn(0, true)).rejects.toThrow('Cannot listen on 127.0.0.1 (EACCES)')
})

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
