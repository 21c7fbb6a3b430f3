// A request can hold megabytes of conversation, of which we need a few top-level fields. Checking its syntax in place
// (by RFC 8259) is quicker than building it all: with JSON.parse the benchmark's latency target for 1 MB is missed.

/** Rewriting a request recurses, and must not overflow the stack. */
export const MAX_NESTING = 1000

const code = (character: string): number => character.charCodeAt(0)
const [QUOTE, BACKSLASH, COMMA, COLON] = [code('"'), code('\\'), code(','), code(':')]
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [code('{'), code('}'), code('['), code(']')]

function byteSet(characters: string): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, byte) => Number(characters.includes(String.fromCharCode(byte))))
}

const SPACE = byteSet(' \t\r\n')
const SHORT_ESCAPE = byteSet('"\\/bfnrt')
const HEX = byteSet('0123456789abcdefABCDEF')
const IN_WORD = byteSet('0123456789+-.Eaeflnrstu')
const WORD = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/

/**
 * The high bit of the first of four bytes that is a control character, a quote or a backslash, and perhaps of later ones.
 * Flipping bit 1 moves the quote next to the control characters, so that one subtraction borrows for all of them.
 */
function specialBytes(word: number): number {
  return (((word ^ 0x02020202) - 0x21212121) | ((word ^ 0x5c5c5c5c) - 0x01010101)) & ~word & 0x80808080
}

/** Each method takes the offset at which something starts, and returns the offset just past it. */
class Scanner {
  readonly fields = new Map<string, Buffer>()
  readonly #bytes: Buffer
  readonly #words: DataView

  constructor(bytes: Buffer) {
    this.#bytes = bytes
    this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  }

  document(): void {
    const start = this.#space(0)
    this.#expect(start, OPEN_OBJECT)
    const end = this.#space(this.#value(start, 0))
    if (end < this.#bytes.length) this.#fail(end)
  }

  #value(at: number, depth: number): number {
    const first = this.#bytes[at]
    if (first === QUOTE) return this.#string(at)
    if (first !== OPEN_OBJECT && first !== OPEN_ARRAY) return this.#word(at)
    if (depth === MAX_NESTING) throw new SyntaxError(`it is nested more than ${MAX_NESTING} levels deep`)
    const close = first === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY
    let next = this.#space(at + 1)
    if (this.#bytes[next] === close) return next + 1
    for (;;) {
      next = this.#space(first === OPEN_OBJECT ? this.#member(next, depth) : this.#value(next, depth + 1))
      if (this.#bytes[next] === close) return next + 1
      next = this.#space(this.#expect(next, COMMA))
    }
  }

  #member(at: number, depth: number): number {
    const nameEnd = this.#string(at)
    const start = this.#space(this.#expect(this.#space(nameEnd), COLON))
    const end = this.#value(start, depth + 1)
    if (depth === 0)
      this.fields.set(JSON.parse(this.#bytes.toString('utf8', at, nameEnd)), this.#bytes.subarray(start, end))
    return end
  }

  #string(at: number): number {
    const bytes = this.#bytes
    const words = this.#words
    const lastWord = bytes.length - 4
    for (let next = this.#expect(at, QUOTE); ; ) {
      let found = 0
      while (next <= lastWord && (found = specialBytes(words.getInt32(next, true))) === 0) next += 4
      if (found !== 0) next += (31 - Math.clz32(found & -found)) >> 3
      const byte = bytes[next] ?? 0
      if (byte === QUOTE) return next + 1
      if (byte < 0x20) this.#fail(next)
      next = byte === BACKSLASH ? this.#escape(next + 1) : next + 1
    }
  }

  #escape(at: number): number {
    if (this.#isIn(SHORT_ESCAPE, at)) return at + 1
    const digits = this.#expect(at, code('u'))
    for (let next = digits; next < digits + 4; next++) if (!this.#isIn(HEX, next)) this.#fail(next)
    return digits + 4
  }

  #word(at: number): number {
    let end = at
    while (this.#isIn(IN_WORD, end)) end++
    if (!WORD.test(this.#bytes.toString('latin1', at, end))) this.#fail(end === this.#bytes.length ? end : at)
    return end
  }

  #space(at: number): number {
    let end = at
    while (this.#isIn(SPACE, end)) end++
    return end
  }

  #isIn(set: Uint8Array, at: number): boolean {
    return set[this.#bytes[at] ?? 0] === 1
  }

  #expect(at: number, byte: number): number {
    if (this.#bytes[at] !== byte) this.#fail(at)
    return at + 1
  }

  #fail(at: number): never {
    throw new SyntaxError(at < this.#bytes.length ? `byte ${at + 1} is out of place` : 'it ends too early')
  }
}

/** The JSON text of each field of an object. Throws a `SyntaxError` unless `bytes` is one object. */
export function outline(bytes: Buffer): Map<string, Buffer> {
  const scanner = new Scanner(bytes)
  scanner.document()
  return scanner.fields
}
