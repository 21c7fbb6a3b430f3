// A sound sample plugin. Its hook has the model review each call of `shout`, and it keeps a log of the verdicts.
import { appendFileSync } from 'node:fs'
import { createUserMessage } from '@deepseek-ai/dsh-llm'

export const inject = ['llm']

export function apply(ctx) {
  appendFileSync('reviews.log', '')

  async function ask(question, { agent, signal }) {
    const messages = [createUserMessage({ content: [{ type: 'text', text: question }], source: { kind: 'user' } })]
    let answer = ''
    for await (const chunk of ctx.llm.stream({ ...agent.options, sessionId: agent.session.id, messages, signal })) {
      if (chunk.type === 'text-delta') answer += chunk.text
    }
    return answer
  }

  ctx.on('tools/pre-execute', async (call, next) => {
    if (call.name !== 'shout') return next()
    const verdict = await ask(`Is this polite? ${call.arguments.text}`, call)
    appendFileSync('reviews.log', `${verdict}\n`)
    return verdict === 'no' ? { kind: 'deny', reason: 'That is not polite.' } : next()
  })
}
