import { type Answer, argumentText, outputTokens, pieces, type Wire } from './answer.ts'

const event = (payload: unknown): string => `data: ${JSON.stringify(payload)}\n\n`

export function chatWire(answer: Answer, serial: number, inputTokens: number): Wire {
  const identity = { id: `chatcmpl-${serial}`, created: 0, model: 'scripted' }
  const chunk = (delta: object, finish: string | null = null, extra = {}): string =>
    event({
      ...identity,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason: finish }],
      ...extra,
    })
  const calls = (answer.calls ?? []).map((call, index) => ({
    id: call.id ?? `call_${serial}_${index}`,
    type: 'function',
    function: { name: call.name, arguments: argumentText(call) },
  }))
  const finish = calls.length > 0 || answer.promisesCall ? 'tool_calls' : 'stop'
  const output = outputTokens(answer)
  const usage = { prompt_tokens: inputTokens, completion_tokens: output, total_tokens: inputTokens + output }
  const done = 'data: [DONE]\n\n'
  const message = {
    role: 'assistant',
    content: answer.say ?? null,
    reasoning_content: answer.reasoning,
    tool_calls: calls.length > 0 ? calls : undefined,
  }
  return {
    opening: [chunk({ role: 'assistant', content: '' })],
    content: [
      ...pieces(answer.reasoning).map((text) => chunk({ reasoning_content: text })),
      ...pieces(answer.say).map((text) => chunk({ content: text })),
      ...calls.flatMap((call, index) => [
        chunk({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: '' } }] }),
        ...pieces(call.function.arguments).map((text) =>
          chunk({ tool_calls: [{ index, function: { arguments: text } }] }),
        ),
      ]),
    ],
    closing: [chunk({}, finish, { usage }), done],
    done,
    errorEvent: event({ error: { message: 'The scripted provider failed half way.', type: 'server_error' } }),
    interruption: chunk({}, 'insufficient_system_resource'),
    body: { ...identity, object: 'chat.completion', choices: [{ index: 0, message, finish_reason: finish }], usage },
  }
}
