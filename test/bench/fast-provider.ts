// A provider that costs as little as it can, so that what is measured is the proxy. It never parses a request.
// The model's name, at the start of the body, says what to send: "<events>", "<events>-held" or "<events>-paced".
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { chatWire } from '../../orchestrator/provider/chat-wire.ts'
import { noise } from '../support/seeded.ts'

const replies = new Map()
const held = []

function eventsFor(count) {
  if (!replies.has(count)) {
    const words = Array.from({ length: count - 3 }, (_, index) => noise(index, 2 + (index % 7)))
    const { opening, content, closing } = chatWire({ say: words.join(' ') }, 0, 1000)
    replies.set(
      count,
      [...opening, ...content, ...closing].map((event) => Buffer.from(event)),
    )
  }
  return replies.get(count)
}

async function answer(start, response) {
  const [, count, manner] = /"model":"(\d+)(?:-(\w+))?"/.exec(start) ?? []
  if (!count) return response.end()
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const [index, event] of eventsFor(Number(count)).entries()) {
    response.write(event)
    if (manner === 'paced') await sleep(2)
    if (manner === 'held' && index === 100) await new Promise((resolve) => held.push(resolve))
  }
  response.end()
}

const server = createServer((request, response) => {
  if (request.url === '/v1/release') for (const release of held.splice(0)) release()
  let start = ''
  request
    .on('data', (chunk) => (start ||= chunk.toString('latin1', 0, 100)))
    .on('end', () => void answer(start, response))
})
server.keepAliveTimeout = 60_000
server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/v1`),
)
