import { inspect } from 'node:util'
import { closest, distance } from 'fastest-levenshtein'
import type { Exit } from '../../process/start.ts'

const MAX_SHOWN = 200
const MAX_CITED = 400
const MAX_EVIDENCE = 8192

export function clip(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit).toWellFormed()}… (${text.length} characters)` : text
}

function spell(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : inspect(value, { depth: 8, breakLength: Infinity })
}

/** A value as it is quoted in a diagnosis. */
export function show(value: unknown): string {
  return clip(spell(value), MAX_SHOWN)
}

/** More of a value, as evidence, if `show` cuts it short. */
export function inFull(value: unknown): string | undefined {
  return spell(value).length > MAX_SHOWN ? clip(spell(value), MAX_EVIDENCE) : undefined
}

/** Someone else's sentence, inside one of ours. */
export function cite(text: string | undefined): string {
  return `“${clip(text ?? '', MAX_CITED)}”`
}

export function describeExit({ code, signal, startError }: Exit): string {
  if (startError) return `could not be started (${startError})`
  return signal ? `was killed by ${signal}` : `exited with code ${code}`
}

/** A sentence that offers the nearest of the valid names. */
export function suggest(name: string, valid: readonly string[]): string {
  return valid.length > 0 ? `Did you mean ${show(closest(name, valid))}?` : ''
}

export function isNearMiss(name: string, valid: readonly string[]): boolean {
  return valid.some((candidate) => distance(name, candidate) <= (name.length < 6 ? 1 : 2))
}
