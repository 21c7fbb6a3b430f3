/** A plugin may have its own lock further out, or deny a call, and then the group never fills. */
const MAX_WAIT_MS = 2000

/** Lets callers through in groups of the given sizes, so that an overlap does not depend on timing. */
export class Gate {
  readonly #sizes: number[]
  readonly #waiting: { rank: number; release: () => void }[] = []
  #timer: NodeJS.Timeout | undefined

  constructor(sizes: readonly number[]) {
    this.#sizes = [...sizes]
  }

  /** A group leaves in order of rank, not of arrival, so that a race comes out the same way each time. */
  pass(rank: number): Promise<void> {
    return new Promise((release) => {
      if (this.#waiting.push({ rank, release }) >= (this.#sizes[0] ?? 1)) this.#open()
      else this.#timer ??= setTimeout(() => this.#giveUp(), MAX_WAIT_MS)
    })
  }

  #open(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#sizes.shift()
    const group = this.#waiting.splice(0).sort((a, b) => a.rank - b.rank)
    // Deferred, since the last to arrive is not yet waiting on its promise, and would lose its place.
    for (const { release } of group) queueMicrotask(release)
  }

  #giveUp(): void {
    this.#sizes.length = 0
    this.#open()
  }
}
