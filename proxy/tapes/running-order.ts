import { EventEmitter, once } from 'node:events'

const PATIENCE_MS = 3000

/**
 * Lets replies go in the order in which they were recorded. With no model to wait for, parallel agents would otherwise
 * finish in another order, and a parent would hear of its subagent at another step.
 */
export class RunningOrder {
  readonly #due: Set<number>
  readonly #events = new EventEmitter().setMaxListeners(0)

  constructor(steps: number[]) {
    this.#due = new Set(steps)
  }

  /** Steps that are not asked for in time are passed over, and hold up no other. */
  async turnOf(step: number): Promise<void> {
    const earlier = (): number[] => [...this.#due].filter((other) => other < step)
    try {
      while (earlier().length > 0) await once(this.#events, 'played', { signal: AbortSignal.timeout(PATIENCE_MS) })
    } catch {
      for (const other of earlier()) this.#due.delete(other)
    }
    this.#due.delete(step)
    this.#events.emit('played')
  }
}
