/** L3: arguments that a model gets wrong. */
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import type { Answer, ToolSchema } from '../probe/protocol.ts'
import { EXAMPLES, exampleOf, propertiesOf, requiredOf, typesOf } from '../support/json-schema.ts'
import { cite, show } from '../support/text.ts'

const MAX_PER_KIND = 16

/** V8's words for a body that used its arguments without looking at them. */
const TYPE_ERROR = /Cannot (read|destructure|convert)|is not (a function|iterable)/

export interface BadCall {
  id: 'L3.malformed' | 'L3.missing' | 'L3.mistyped'
  tool: string
  /** As the model would write them. */
  args: string
  flaw: string
}

function wrongValueFor(schema: unknown): unknown {
  const admitted = typesOf(schema)
  const wrongType = ['number', 'string', 'boolean', 'array', 'object'].find((type) => !admitted.includes(type))
  return wrongType && EXAMPLES[wrongType]
}

/** Calls that each break the tool's schema in one way. None of them is valid. */
export function badCalls({ name: tool, parameters }: Pick<ToolSchema, 'name' | 'parameters'>): BadCall[] {
  const valid = Object(exampleOf(parameters))
  const spoil = (id: BadCall['id'], name: string, value: unknown, flaw: string): BadCall => {
    return { id, tool, args: JSON.stringify({ ...valid, [name]: value }), flaw }
  }
  const missing = requiredOf(parameters).map((name) => spoil('L3.missing', name, undefined, `no ${show(name)}`))
  const mistyped = Object.entries(propertiesOf(parameters)).flatMap(([name, schema]) => {
    const value = wrongValueFor(schema)
    return value === undefined ? [] : [spoil('L3.mistyped', name, value, `${show(value)} for ${show(name)}`)]
  })
  return [
    { id: 'L3.malformed', tool, args: '{"cut": "sho', flaw: 'broken JSON' },
    { id: 'L3.malformed', tool, args: 'null', flaw: 'null for its arguments' },
    ...missing.slice(0, MAX_PER_KIND),
    ...mistyped.slice(0, MAX_PER_KIND),
  ]
}

function judge({ tool, flaw, args }: BadCall, result: Answer | undefined): CheckFinding | undefined {
  const call = `A call to ${show(tool)} with ${flaw}`
  const advice = 'Use defineTool, or validate first in execute.'
  if (!result) return fail(`${call} ended the turn. ${advice}`, args)
  // The body may well validate. Only a case, which lets it run, can tell.
  if (result.reachedBody) return warn(`${call} would have reached the body. ${advice}`, args)
  if (!result.isError) return fail(`${call} succeeded. ${advice}`, args)
  return TYPE_ERROR.test(result.text)
    ? warn(`${call} fails only by accident: ${cite(result.text)}. ${advice}`, args)
    : undefined
}

export function checkBadCalls(calls: readonly BadCall[], results: readonly (Answer | undefined)[]): Check[] {
  return calls.flatMap((call, index) => check(call.id, [judge(call, results[index])]))
}
