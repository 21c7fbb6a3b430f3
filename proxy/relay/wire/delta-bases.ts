import { type Body, sharedStart } from './delta.ts'

const SAMPLE_BYTES = 64
const SAMPLE_POINTS = [0.1, 0.3, 0.5, 0.7, 0.9]
/** Any two requests have about this much in common, and naming a base costs bytes too. */
const MIN_LIKENESS_BYTES = 256
/** Both ends spend time and memory on all of a base, so that must stay in proportion to the request. */
const MAX_SIZE_RATIO = 8

/** Roughly how many bytes the two have in common. The samples catch a conversation whose very start has changed. */
function likeness(a: Buffer, b: Buffer): number {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  const shared = sharedStart(a, b)
  const found = SAMPLE_POINTS.map((point) => Math.floor(shorter.length * point)).filter(
    (at) => at + SAMPLE_BYTES <= shared || longer.includes(shorter.subarray(at, at + SAMPLE_BYTES)),
  )
  return shared + (shorter.length * found.length) / SAMPLE_POINTS.length
}

/** Recent request bodies, in memory only, from which later ones can be sent as a difference. */
export class DeltaBases {
  bytes = 0
  readonly #limits: { count: number; bytes: number }
  /** The least recently used comes first. */
  readonly #byHash = new Map<string, Body>()
  readonly #superseded = new Set<string>()

  constructor(limits: { count: number; bytes: number }) {
    this.#limits = limits
  }

  get(sha256: string): Body | undefined {
    return this.#byHash.get(sha256)
  }

  /** Undefined unless one is alike. */
  closestTo(bytes: Buffer): Body | undefined {
    return [...this.#byHash.values()]
      .filter((base) => base.bytes.length <= MAX_SIZE_RATIO * bytes.length)
      .map((base) => ({ base, score: likeness(base.bytes, bytes) }))
      .filter(({ score }) => score >= MIN_LIKENESS_BYTES)
      .sort((a, b) => a.score - b.score)
      .at(-1)?.base
  }

  /** `grownFrom` is the first to be dropped, since a conversation's next step builds on its newest request. */
  add(body: Body, grownFrom: Body | undefined): void {
    const isSuperseded = grownFrom && sharedStart(grownFrom.bytes, body.bytes) > grownFrom.bytes.length / 2
    if (isSuperseded && this.#byHash.has(grownFrom.sha256)) this.#superseded.add(grownFrom.sha256)
    this.delete(body.sha256)
    this.#byHash.set(body.sha256, body)
    this.bytes += body.bytes.length
    this.shrinkTo(this.#limits.bytes)
  }

  delete(sha256: string): void {
    this.bytes -= this.#byHash.get(sha256)?.bytes.length ?? 0
    this.#byHash.delete(sha256)
    this.#superseded.delete(sha256)
  }

  shrinkTo(bytes: number): void {
    const isOver = (): boolean => this.bytes > bytes || this.#byHash.size > this.#limits.count
    for (const sha256 of isOver() ? [...this.#superseded, ...this.#byHash.keys()] : [])
      if (isOver()) this.delete(sha256)
  }
}
