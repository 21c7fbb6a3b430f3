const BYTES_PER_TOKEN = 4
/** Text is looked at in spans of this many tokens. */
const SPAN_TOKENS = 250
/** A loop fills this many spans, 3,000 tokens, with at least this many copies of one passage. */
const WINDOW = { spans: 12, copies: 3 }
/** Splits a reply that came in one piece. */
const PIECE_LENGTH = 64

/** The shortest shift at which a text matches itself, from the prefix function of Knuth, Morris and Pratt. */
function shortestPeriod(text: string): number {
  const borders = new Int32Array(text.length)
  let border = 0
  for (let at = 1; at < text.length; at++) {
    const code = text.charCodeAt(at)
    while (border > 0 && code !== text.charCodeAt(border)) border = borders[border - 1] as number
    if (code === text.charCodeAt(border)) border++
    borders[at] = border
  }
  return text.length - border
}

/**
 * Finds text that repeats one passage exactly. Tables, logs and numbered lists change a little in every line, and so
 * pass at any length. Each character is read a fixed number of times.
 */
export class RepetitionDetector {
  /** The longest stretch of such text so far, in tokens. Zero unless there has been a whole window of it. */
  loopedTokens = 0
  readonly #spans: string[] = []
  #span = ''
  #spanTokens = 0
  #presentLoop = 0

  add(text: string): void {
    for (let at = 0; at < text.length; at += PIECE_LENGTH) {
      const piece = text.slice(at, at + PIECE_LENGTH)
      this.#span += piece
      // A streamed piece is a token at least.
      this.#spanTokens += Math.max(1, Buffer.byteLength(piece) / BYTES_PER_TOKEN)
      if (this.#spanTokens >= SPAN_TOKENS) this.#endSpan()
    }
  }

  #endSpan(): void {
    if (this.#spans.push(this.#span) > WINDOW.spans) this.#spans.shift()
    this.#span = ''
    this.#spanTokens = 0
    if (this.#spans.length < WINDOW.spans) return
    const window = this.#spans.join('')
    const isLoop = shortestPeriod(window) * WINDOW.copies <= window.length
    this.#presentLoop = isLoop ? Math.max(this.#presentLoop + SPAN_TOKENS, WINDOW.spans * SPAN_TOKENS) : 0
    this.loopedTokens = Math.max(this.loopedTokens, this.#presentLoop)
  }
}
