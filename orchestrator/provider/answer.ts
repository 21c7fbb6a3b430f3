export interface ToolCall {
  name: string
  /** A string is sent as it is, so that it can be malformed. Anything else is sent as JSON. */
  args: unknown
  id?: string
}

/** What the scripted model says in one message. */
export interface Answer {
  say?: string
  reasoning?: string
  calls?: ToolCall[]
  /** Finishes as if it had called a tool, whether or not it has. */
  promisesCall?: boolean
}

/** An answer in one wire format, in the pieces that faults recombine. */
export interface Wire {
  opening: string[]
  content: string[]
  /** Everything from the finish reason on. */
  closing: string[]
  /** The end marker alone, where the format has one. */
  done: string
  errorEvent: string
  /** A finish that reports an interruption. */
  interruption: string
  /** The reply to a request that is not streamed. */
  body: unknown
}

export function argumentText(call: ToolCall): string {
  return typeof call.args === 'string' ? call.args : JSON.stringify(call.args ?? {})
}

/** Splits text the way a model streams it: a word for each event. */
export function pieces(text = ''): string[] {
  return text.match(/\s*\S+|\s+/g) ?? []
}

export function outputTokens(answer: Answer): number {
  return [answer.say, answer.reasoning, ...(answer.calls ?? []).map(argumentText)].flatMap((text) => pieces(text))
    .length
}

/** An event of the formats that name each event twice: in its own field, and in the payload. */
export function typedEvent(type: string, fields: object): string {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`
}
