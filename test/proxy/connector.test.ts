import { once } from 'node:events'
import { createServer } from 'node:net'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { connector } from '../../proxy/upstream/connector.ts'

// Other systems discard what was received before a reset.
test.runIf(process.platform === 'linux').each([1, 2])(
  'a refusal is read although the server hung up before a write (of %i pieces)',
  async (pieces) => {
    const server = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => void server.close())
    await once(server, 'listening')
    const target = { protocol: 'http:', hostname: '127.0.0.1', port: server.address().port }
    const [client, [peer]] = await Promise.all([promisify(connector({}))(target), once(server, 'connection')])
    let received = ''
    client.on('data', (chunk) => (received += chunk)).on('error', () => {})

    // All in one turn of the event loop, so the client cannot have read yet.
    peer.write('too large')
    peer.resetAndDestroy()
    client.cork()
    for (let count = 0; count < pieces; count++) client.write('more of the request')
    client.uncork()
    await new Promise((resolve) => client.on('close', resolve))
    expect(received).toBe('too large')
  },
)
