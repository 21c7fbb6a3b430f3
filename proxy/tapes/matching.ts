// Which recording a request asks for. Its place is given by what the model has said so far, which a tape dictates.
import { type JsonObject, objectsIn } from '../../common/json.ts'
import { isFromModel } from '../dialects/prompt.ts'
import { steady, textOf } from './drift.ts'
import type { Question, Step } from './format.ts'

/** First messages that have less than this in common begin different conversations. */
const LEAST_LIKENESS = 0.5

function callIds({ tool_calls: calls, content, call_id: id }: JsonObject): unknown[] {
  const blocks = [...objectsIn(calls), ...objectsIn(content).filter(({ type }) => type === 'tool_use')]
  return id === undefined ? blocks.map((block) => block.id) : [id]
}

export function placeOf({ format, streamed, tools, messages }: Question): string {
  const said = messages.filter(isFromModel)
  const last = said.at(-1) ?? {}
  const ids = callIds(last)
  return JSON.stringify([
    format,
    streamed,
    tools.length > 0,
    said.length,
    ids.length > 0 ? ids : steady(textOf(last.content)),
  ])
}

/** DSH asks for a title beside the task, and does not wait for it. So a run may have that request or lack it. */
export function isTitleRequest({ system, tools, messages }: Question): boolean {
  return tools.length === 0 && messages.length === 1 && /^Create a concise title\b/.test(textOf(system))
}

/** The share of words that two values have in common, from 0 to 1. Each Chinese character counts as a word. */
function likeness(a: unknown, b: unknown): number {
  const texts = [textOf(a), textOf(b)]
  if (texts[0] === texts[1]) return 1
  const [one = new Set(), other = new Set()] = texts.map(
    (text) => new Set(steady(text).match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu)),
  )
  const shared = [...one].filter((word) => other.has(word)).length
  // Never quite 1, so that the very same text wins over the same words.
  return (2 * shared + 0.99) / (one.size + other.size + 1)
}

const openingLikeness = (a: Question, b: Question): number => likeness(a.messages[0]?.content, b.messages[0]?.content)

function closest(question: Question, steps: Step[], score: (step: Step) => number): Step | undefined {
  if (steps.length < 2) return steps[0]
  const scored = steps.map((step) => ({ step, score: score(step) + likeness(step.system, question.system) }))
  return scored.sort((a, b) => b.score - a.score)[0]?.step
}

/** Chooses among the steps at the request's place, such as the openings of parallel subagents. A tie goes to the first. */
export function bestMatch(question: Question, atItsPlace: Step[]): Step | undefined {
  const alike = atItsPlace.filter((step) => openingLikeness(step, question) >= LEAST_LIKENESS)
  // The first message says whose conversation it is, so no drift in later ones outweighs it.
  return closest(question, alike, (step) => {
    const later = question.messages.map((message, index) => likeness(step.messages[index], message))
    return 1000 * openingLikeness(step, question) + later.reduce((sum, one) => sum + one, 0)
  })
}

/** For a request that has no match: the step of the most similar conversation that is closest in length. */
export function nearest(question: Question, steps: Step[]): Step | undefined {
  return closest(question, steps, (step) => {
    const distance = Math.abs(step.messages.length - question.messages.length)
    return 2 * openingLikeness(step, question) + 1 / (1 + distance)
  })
}
