import { type Body, sharedStart } from './delta.ts'

const SAMPLE_BYTES = 64
const SAMPLE_POINTS = [0.25, 0.5, 0.75]

/** Roughly how much of `base` is in `bytes`. The samples catch a conversation whose very start has changed. */
function likeness(base: Buffer, bytes: Buffer): number {
  const shared = sharedStart(base, bytes)
  const found = SAMPLE_POINTS.map((point) => Math.floor(base.length * point)).filter(
    (at) => at + SAMPLE_BYTES <= shared || bytes.includes(base.subarray(at, at + SAMPLE_BYTES)),
  )
  return shared + (base.length * found.length) / SAMPLE_POINTS.length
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

  closestTo(bytes: Buffer): Body | undefined {
    const scored = [...this.#byHash.values()].map((base) => ({ base, score: likeness(base.bytes, bytes) }))
    return scored.sort((a, b) => a.score - b.score).at(-1)?.base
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
