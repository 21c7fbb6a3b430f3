import { LlmAdapter } from '@deepseek-ai/dsh-llm'

const textOf = ({ content }) => content.map((block) => block.text ?? '').join('')

/** Handles text alone, and does not stream. */
class Gateway extends LlmAdapter {
  async *stream({ model, messages, signal }) {
    const response = await fetch('https://gateway.example/v1/chat/completions', {
      method: 'POST',
      headers: { authorization: `Bearer ${process.env.GATEWAY_KEY}` },
      body: JSON.stringify({ model, messages: messages.map((one) => ({ role: one.role, content: textOf(one) })) }),
      signal,
    })
    if (!response.ok) throw new Error(`The gateway answered ${response.status}.`)
    const text = (await response.json()).choices[0].message.content
    yield { type: 'block-start', index: 0, blockType: 'text' }
    yield { type: 'text-delta', index: 0, text }
    yield { type: 'block-end', index: 0, block: { type: 'text', text } }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
}

export const inject = ['llm']

export function apply(ctx) {
  ctx.llm.registerAdapter(['gateway'], new Gateway())
}
