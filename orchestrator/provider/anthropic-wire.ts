import { type Answer, argumentText, typedEvent as event, outputTokens, pieces, type Wire } from './answer.ts'

export function anthropicWire(answer: Answer, serial: number, inputTokens: number): Wire {
  const identity = { id: `msg_${serial}`, type: 'message', role: 'assistant', model: 'scripted', stop_sequence: null }
  const blocks: object[] = []
  const content: string[] = []

  function addBlock(block: object, empty: object, deltas: object[]): void {
    const index = blocks.push(block) - 1
    content.push(
      event('content_block_start', { index, content_block: { ...block, ...empty } }),
      ...deltas.map((delta) => event('content_block_delta', { index, delta })),
      event('content_block_stop', { index }),
    )
  }

  if (answer.reasoning !== undefined) {
    const deltas = pieces(answer.reasoning).map((thinking) => ({ type: 'thinking_delta', thinking }))
    addBlock({ type: 'thinking', thinking: answer.reasoning, signature: '' }, { thinking: '' }, deltas)
  }
  if (answer.say !== undefined) {
    addBlock(
      { type: 'text', text: answer.say },
      { text: '' },
      pieces(answer.say).map((text) => ({ type: 'text_delta', text })),
    )
  }
  for (const [index, call] of (answer.calls ?? []).entries()) {
    const deltas = pieces(argumentText(call)).map((text) => ({ type: 'input_json_delta', partial_json: text }))
    addBlock(
      { type: 'tool_use', id: call.id ?? `toolu_${serial}_${index}`, name: call.name, input: call.args },
      { input: {} },
      deltas,
    )
  }

  const usage = { input_tokens: inputTokens, output_tokens: outputTokens(answer) }
  const reason = answer.calls?.length || answer.promisesCall ? 'tool_use' : 'end_turn'
  const stop = (stopReason: string): string =>
    event('message_delta', { delta: { stop_reason: stopReason, stop_sequence: null }, usage })
  const done = event('message_stop', {})
  return {
    opening: [
      event('message_start', {
        message: { ...identity, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } },
      }),
      event('ping', {}),
    ],
    content,
    closing: [stop(reason), done],
    done,
    errorEvent: event('error', {
      error: { type: 'overloaded_error', message: 'The scripted provider failed half way.' },
    }),
    interruption: stop('aborted'),
    body: { ...identity, content: blocks, stop_reason: reason, usage },
  }
}
