import { type Answer, argumentText, typedEvent as event, outputTokens, pieces, type Wire } from './answer.ts'

export function responsesWire(answer: Answer, serial: number, inputTokens: number): Wire {
  const identity = { id: `resp_${serial}`, object: 'response', created_at: 0, model: 'scripted' }
  const output: object[] = []
  const content: string[] = []

  function addItem(item: { id: string }, empty: object, middle: (at: object) => string[]): void {
    const at = { output_index: output.push(item) - 1 }
    content.push(
      event('response.output_item.added', { ...at, item: { ...item, status: 'in_progress', ...empty } }),
      ...middle({ ...at, item_id: item.id }),
      event('response.output_item.done', { ...at, item }),
    )
  }

  if (answer.reasoning !== undefined) {
    const item = {
      id: `rs_${serial}`,
      type: 'reasoning',
      summary: [],
      content: [{ type: 'reasoning_text', text: answer.reasoning }],
    }
    addItem(item, { content: [] }, (at) =>
      pieces(answer.reasoning).map((delta) =>
        event('response.reasoning_text.delta', { ...at, content_index: 0, delta }),
      ),
    )
  }
  if (answer.say !== undefined) {
    const part = { type: 'output_text', text: answer.say, annotations: [] }
    const message = { id: `msg_${serial}`, type: 'message', role: 'assistant', status: 'completed', content: [part] }
    addItem(message, { content: [] }, (at) => [
      event('response.content_part.added', { ...at, content_index: 0, part: { ...part, text: '' } }),
      ...pieces(answer.say).map((delta) => event('response.output_text.delta', { ...at, content_index: 0, delta })),
    ])
  }
  for (const [index, call] of (answer.calls ?? []).entries()) {
    const ids = { id: `fc_${serial}_${index}`, call_id: call.id ?? `call_${serial}_${index}` }
    const item = { ...ids, type: 'function_call', status: 'completed', name: call.name, arguments: argumentText(call) }
    addItem(item, { arguments: '' }, (at) =>
      pieces(item.arguments).map((delta) => event('response.function_call_arguments.delta', { ...at, delta })),
    )
  }
  if (answer.promisesCall) {
    const item = { type: 'function_call', status: 'in_progress', name: 'read', arguments: '' }
    content.push(event('response.output_item.added', { output_index: output.length, item }))
  }

  const tokens = outputTokens(answer)
  const usage = { input_tokens: inputTokens, output_tokens: tokens, total_tokens: inputTokens + tokens }
  const body = { ...identity, status: 'completed', error: null, output, usage }
  const failure = { code: 'server_error', message: 'The scripted provider failed half way.' }
  return {
    opening: [event('response.created', { response: { ...identity, status: 'in_progress', output: [] } })],
    content,
    closing: [event('response.completed', { response: body })],
    done: '',
    errorEvent: event('error', failure),
    interruption: event('response.failed', { response: { ...identity, status: 'failed', error: failure, output: [] } }),
    body,
  }
}
