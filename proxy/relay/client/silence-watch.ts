import { networkInterfaces } from 'node:os'

const LOOKS_PER_STALL = 12
/** The part of `stallMs` that a connection gets to answer, once this machine has lost an address. */
const SHARE_AFTER_ROAM = 0.25

export function ownAddresses(): string[] {
  try {
    return Object.values(networkInterfaces()).flatMap((entries = []) => entries.map(({ address }) => address))
  } catch {
    // Android and some sandboxes do not let a program list them.
    return []
  }
}

export interface Watched {
  /** This machine's addresses when they were last looked at. Which one ssh uses cannot be seen. */
  addresses: string[]
  /** Draws an answer at once. */
  ask: () => void
  onDead: (silentMs: number) => void
}

/** Takes a connection for dead when its pulse has stopped for `stallMs`, or sooner after a change of address. */
export class SilenceWatch {
  readonly stallMs: number
  readonly #watched: Watched
  readonly #timer: NodeJS.Timeout
  #heardAt = performance.now()
  #askedAt: number | undefined
  #isStopped = false

  constructor(stallMs: number, watched: Watched) {
    this.stallMs = stallMs
    this.#watched = watched
    // Timers run before pipes are read. Looking afterwards keeps a busy moment of our own from passing as a stall.
    this.#timer = setInterval(() => setImmediate(() => this.#isStopped || this.#look()), stallMs / LOOKS_PER_STALL)
  }

  heard(): void {
    this.#heardAt = performance.now()
    this.#askedAt = undefined
  }

  stop(): void {
    this.#isStopped = true
    clearInterval(this.#timer)
  }

  #look(): void {
    const now = performance.now()
    const silentMs = now - this.#heardAt
    const isUnanswered = now - (this.#askedAt ?? now) >= this.stallMs * SHARE_AFTER_ROAM
    if (silentMs >= this.stallMs || isUnanswered) return this.#watched.onDead(silentMs)
    // Bytes from just before the change must not pass for the answer.
    if (silentMs < this.stallMs / LOOKS_PER_STALL) return
    const [before, present] = [this.#watched.addresses, ownAddresses()]
    this.#watched.addresses = present
    if (before.every((address) => present.includes(address))) return
    this.#askedAt ??= now
    this.#watched.ask()
  }
}
