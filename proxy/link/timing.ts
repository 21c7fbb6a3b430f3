/** The pause before step `step`, counting from 0. */
export function exponential(baseMs: number, factor: number, maxMs: number, step: number): number {
  return Math.min(maxMs, baseMs * factor ** step)
}

const TICK_MS = 1000
/** A longer gap between two ticks means that the machine slept, or the process was stopped. */
const LONGEST_TICK_MS = 5000

let lastTickAt = performance.now()
let sleptMs = 0

/** A clock that stands still during sleep. The wall clock never does, and `performance.now` not on every system. */
export function awakeNow(): number {
  const now = performance.now()
  if (now - lastTickAt > LONGEST_TICK_MS) sleptMs += now - lastTickAt
  lastTickAt = now
  return now - sleptMs
}

setInterval(awakeNow, TICK_MS).unref()
