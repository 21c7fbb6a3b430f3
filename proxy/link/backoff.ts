/** The pause before step `step`, counting from 0. */
export function exponential(baseMs: number, factor: number, maxMs: number, step: number): number {
  return Math.min(maxMs, baseMs * factor ** step)
}
