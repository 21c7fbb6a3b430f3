import { inspect } from 'node:util'
import { closest, distance } from 'fastest-levenshtein'
import { lines, type Message, verbatim } from '../../../common/message.ts'
import type { Exit } from '../../process/start.ts'
import { phrase } from './messages.ts'

const MAX_SHOWN = 200
const MAX_CITED = 400
const MAX_EVIDENCE = 8192

const startOf = (text: string, limit: number) => ({ start: text.slice(0, limit).toWellFormed(), length: text.length })

export function clip(text: string, limit: number): string {
  return text.length > limit ? phrase.clipped(startOf(text, limit)).en : text
}

function spell(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : inspect(value, { depth: 8, breakLength: Infinity })
}

/** A value as it is quoted in a diagnosis. */
export function show(value: unknown): string | Message {
  const text = spell(value)
  return text.length > MAX_SHOWN ? phrase.clipped(startOf(text, MAX_SHOWN)) : text
}

/** More of a value, as evidence, if `show` cuts it short. */
export function inFull(value: unknown): string | undefined {
  return spell(value).length > MAX_SHOWN ? clip(spell(value), MAX_EVIDENCE) : undefined
}

/** Someone else's sentence, inside one of ours. */
export function cite(text = ''): string | Message {
  return text.length > MAX_CITED ? phrase.clippedQuote(startOf(text, MAX_CITED)) : `“${text}”`
}

/** A message, and below it what a process has written. */
export function withOutput(message: Message, output: string): Message {
  return output.trim() ? lines([message, verbatim(output.trim())]) : message
}

export function rewritten(message: Message, change: (text: string) => string): Message {
  return { ...message, en: change(message.en), zh: change(message.zh) }
}

export function describeExit({ code, signal, startError }: Exit): Message {
  if (startError) return phrase.notStarted({ why: startError })
  return signal ? phrase.killed({ signal }) : phrase.exited({ code: String(code) })
}

/** A sentence that offers the nearest of the valid names, if there are any. */
export function suggest(name: string, valid: readonly string[]): Message | undefined {
  return valid.length > 0 ? phrase.didYouMean({ name: show(closest(name, valid)) }) : undefined
}

export function isNearMiss(name: string, valid: readonly string[]): boolean {
  return valid.some((candidate) => distance(name, candidate) <= (name.length < 6 ? 1 : 2))
}
