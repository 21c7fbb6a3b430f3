/** A plugin may have its own lock further out, or deny a call, and then the group never fills. */
const PATIENCE_MS = 2000

/** Lets callers through in groups of the given sizes, so that an overlap does not depend on timing. */
export class Gate {
  readonly #sizes: number[]
  readonly #waiting: (() => void)[] = []
  #timer: NodeJS.Timeout | undefined

  constructor(sizes: readonly number[]) {
    this.#sizes = [...sizes]
  }

  pass(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#waiting.push(resolve) >= (this.#sizes[0] ?? 1)) this.#open()
      else this.#timer ??= setTimeout(() => this.#giveUp(), PATIENCE_MS)
    })
  }

  #open(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#sizes.shift()
    for (const release of this.#waiting.splice(0)) release()
  }

  #giveUp(): void {
    this.#sizes.length = 0
    this.#open()
  }
}
