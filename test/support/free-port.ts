import { once } from 'node:events'
import { createServer } from 'node:net'

/** For programs that cannot choose a port themselves. */
export async function freePort() {
  const placeholder = createServer()
  await once(placeholder.listen(0, '127.0.0.1'), 'listening')
  const { port } = placeholder.address()
  await once(placeholder.close(), 'close')
  return port
}
