import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/**
 * A TCP proxy on loopback that stands for a bad network.
 * `allowance(connection)` gives the bytes that may pass each way before that connection is cut.
 */
export async function flakyLink(targetPort, allowance = () => ({}), onFinished = onTestFinished) {
  const pairs = new Set()
  const link = {
    port: 0,
    url: '',
    connections: 0,
    cuts: 0,
    bytes: { up: 0, down: 0 },
    targetPort,
    allowance,
    blackHole: false,
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: link.targetPort, host: '127.0.0.1', noDelay: true })
    const left = { up: Number.POSITIVE_INFINITY, down: Number.POSITIVE_INFINITY, ...link.allowance(link.connections++) }
    const pair = { frozen: link.blackHole, sockets: [near, far] }
    pairs.add(pair)
    for (const [from, to, way] of [
      [near, far, 'up'],
      [far, near, 'down'],
    ]) {
      from.on('error', () => {})
      from.on('close', () => {
        if (!pair.frozen) to.destroySoon()
        if (near.destroyed && far.destroyed) pairs.delete(pair)
      })
      from.on('data', (chunk) => {
        if (pair.frozen || from.destroyed) return
        const passed = chunk.subarray(0, Math.min(chunk.length, left[way]))
        link.bytes[way] += passed.length
        left[way] -= passed.length
        to.write(passed)
        if (passed.length === chunk.length) return
        link.cuts++
        from.destroy()
      })
    }
  })

  const cutAll = () => {
    for (const socket of [...pairs].flatMap((pair) => pair.sockets)) socket.destroy()
  }
  const up = async () => {
    link.blackHole = false
    if (!server.listening) await once(server.listen(link.port, '127.0.0.1'), 'listening')
  }
  /** Breaks every connection and refuses new ones. */
  const down = () => {
    server.close()
    cutAll()
  }
  /** Drops all traffic in silence. Connections that were open stay dead after `up`. */
  const freeze = () => {
    link.blackHole = true
    for (const pair of pairs) pair.frozen = true
  }

  await up()
  onFinished(down)
  const { port } = server.address()
  return Object.assign(link, { port, url: `http://127.0.0.1:${port}`, up, down, freeze, cutAll })
}
