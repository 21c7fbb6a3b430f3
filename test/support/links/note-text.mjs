// Loaded into DSH. Notes each moment at which a model's text reaches it.
import { appendFileSync } from 'node:fs'

const original = globalThis.fetch
globalThis.fetch = async (...request) => {
  const response = await original(...request)
  const noting = new TransformStream({
    transform(chunk, controller) {
      if (Buffer.from(chunk).includes('word')) appendFileSync(process.env.TEXT_TIMES, `${Date.now()}\n`)
      controller.enqueue(chunk)
    },
  })
  return new Response(response.body?.pipeThrough(noting), response)
}
