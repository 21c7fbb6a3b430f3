import { faults, soundReply } from '../../orchestrator/provider/faults.ts'
import { wireFor } from '../../orchestrator/provider/provider.ts'

const BLOCK = 64
/** Not the four by which Ballast estimates, so that a guess cannot pass for a count. */
const BYTES_PER_TOKEN = 3

function usageIn(path, { cachedInput, uncachedInput, output }) {
  const input = cachedInput + uncachedInput
  if (path.endsWith('/messages'))
    return { input_tokens: uncachedInput, cache_read_input_tokens: cachedInput, output_tokens: output }
  if (path.endsWith('/responses'))
    return { input_tokens: input, input_tokens_details: { cached_tokens: cachedInput }, output_tokens: output }
  return { prompt_tokens: input, prompt_cache_hit_tokens: cachedInput, completion_tokens: output }
}

/** Wraps a script in a provider that has a prefix cache and keeps its own account. `forgets` in a turn empties the cache. */
export function billing(script) {
  const bills = []
  let seen = []
  async function billed(request) {
    const turn = await script(request)
    if (['unavailable', 'rate-limit', 'reset', 'bad-key'].includes(turn.fault)) return turn
    if (turn.forgets) seen = []
    const { model, tools, system, instructions, messages, input, stream } = request.body
    const text = JSON.stringify([model, tools, system, instructions, messages ?? input])
    const sharedWith = (other) => {
      let length = 0
      while (length < text.length && text[length] === other[length]) length++
      return length
    }
    const cachedInput = Math.floor(Math.max(0, ...seen.map(sharedWith)) / BYTES_PER_TOKEN / BLOCK) * BLOCK
    seen.push(text)
    const uncachedInput = Math.ceil(text.length / BYTES_PER_TOKEN) - cachedInput
    const bill = { cachedInput, uncachedInput, output: 40 + request.index }
    bills.push({ ...bill, fault: turn.fault })
    const withUsage = (part) =>
      part.replace(/"usage":\{(?:[^{}]|\{[^{}]*\})*\}/g, `"usage":${JSON.stringify(usageIn(request.path, bill))}`)
    const wire = wireFor(turn, request)
    // DeepSeek reports what it billed for a reply that it interrupts.
    if (request.path.endsWith('/completions'))
      wire.interruption = wire.interruption.replace(/\}\n\n$/, ',"usage":{}}\n\n')
    const raw = (faults[turn.fault] ?? soundReply)(wire, stream === true)
    return { raw: { ...raw, chunks: raw.chunks.map(withUsage) } }
  }
  const account = (counts = Boolean) =>
    Object.fromEntries(
      ['cachedInput', 'uncachedInput', 'output'].map((kind) => [
        kind,
        bills.filter(counts).reduce((sum, bill) => sum + bill[kind], 0),
      ]),
    )
  return { script: billed, bills, account }
}
