// Runs on the provider's host. It plays a task's replies, bills output until a connection closes, and reports by IPC.
import { createServer } from 'node:http'
import { connect, createServer as createTcpServer } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { wireFor } from '../../../orchestrator/provider/provider.ts'

const TOKEN_MS = 20
const { steps, port, front } = JSON.parse(process.argv[2])
let refusingUntil = 0
process.on('message', ({ refuseMs }) => (refusingUntil = Date.now() + refuseMs))

const provider = createServer({ keepAliveTimeout: 60_000, requestTimeout: 0 }, (request, response) => {
  if (request.method !== 'POST') response.writeHead(401).end()
  else answer(request, response).catch(() => response.destroy())
}).listen(port)

async function answer(request, response) {
  const bytes = await buffer(request)
  if (Date.now() < refusingUntil) return response.writeHead(503).end('{"error":{"message":"Busy."}}')
  const step = JSON.parse(bytes.toString()).messages.filter(({ role }) => role === 'tool').length
  const { words, calls, thinksMs } = steps[step]
  const { opening, content, closing } = wireFor({ say: ' word'.repeat(words), calls }, { path: '', index: step, bytes })
  process.send({ type: 'began', step })
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(opening.join(''))
  await sleep(thinksMs ?? 0)
  const startedAt = Date.now()
  let billed = 0
  for (; billed < words && !response.destroyed; billed++) {
    response.write(content[billed])
    await sleep(startedAt + (billed + 1) * TOKEN_MS - Date.now())
  }
  response.end([...content.slice(words), ...closing].join(''))
  process.send({ type: 'ended', step, billed })
}

/** A load balancer that resets each connection after the next of `agesMs`. */
function resetByAge({ from, to, agesMs }) {
  let count = 0
  createTcpServer({ noDelay: true }, (near) => {
    const far = connect({ port: to, host: '127.0.0.1', noDelay: true })
    near.pipe(far).pipe(near)
    for (const socket of [near, far])
      socket.on('error', () => {}).on('close', () => (socket === near ? far.destroy() : near.end()))
    setTimeout(() => near.destroyed || near.resetAndDestroy(), agesMs[count++ % agesMs.length])
  }).listen(from)
}

if (front) resetByAge(front)
provider.once('listening', () => process.send({ type: 'ready' }))
