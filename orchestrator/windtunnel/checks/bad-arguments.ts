/** L3: arguments that a model gets wrong. */
import type { Message } from '../../../common/message.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import type { Answer, ToolSchema } from '../probe/protocol.ts'
import { EXAMPLES, exampleOf, propertiesOf, requiredOf, typesOf } from '../support/json-schema.ts'
import { cite, show } from '../support/text.ts'
import { badArguments } from './injection-messages.ts'

const MAX_PER_KIND = 16

/** V8's words for a body that used its arguments without looking at them. */
const TYPE_ERROR = /Cannot (read|destructure|convert)|is not (a function|iterable)/

export interface BadCall {
  id: 'L3.malformed' | 'L3.missing' | 'L3.mistyped'
  tool: string
  /** As the model would write them. */
  args: string
  flaw: Message
}

function wrongValueFor(schema: unknown): unknown {
  const admitted = typesOf(schema)
  const wrongType = ['number', 'string', 'boolean', 'array', 'object'].find((type) => !admitted.includes(type))
  return wrongType && EXAMPLES[wrongType]
}

/** Calls that each break the tool's schema in one way. None of them is valid. */
export function badCalls({ name: tool, parameters }: Pick<ToolSchema, 'name' | 'parameters'>): BadCall[] {
  const valid = Object(exampleOf(parameters))
  const spoil = (id: BadCall['id'], name: string, value: unknown, flaw: Message): BadCall => {
    return { id, tool, args: JSON.stringify({ ...valid, [name]: value }), flaw }
  }
  const missing = requiredOf(parameters).map((name) =>
    spoil('L3.missing', name, undefined, badArguments.missing({ name: show(name) })),
  )
  const mistyped = Object.entries(propertiesOf(parameters)).flatMap(([name, schema]) => {
    const value = wrongValueFor(schema)
    const flaw = badArguments.mistyped({ value: show(value), name: show(name) })
    return value === undefined ? [] : [spoil('L3.mistyped', name, value, flaw)]
  })
  return [
    { id: 'L3.malformed', tool, args: '{"cut": "sho', flaw: badArguments.brokenJson() },
    { id: 'L3.malformed', tool, args: 'null', flaw: badArguments.null() },
    ...missing.slice(0, MAX_PER_KIND),
    ...mistyped.slice(0, MAX_PER_KIND),
  ]
}

function judge({ tool, flaw, args }: BadCall, result: Answer | undefined): CheckFinding | undefined {
  const call = { tool: show(tool), flaw }
  if (!result) return fail(badArguments.endedTurn(call), args)
  // The body may well validate. Only a case, which lets it run, can tell.
  if (result.reachedBody) return warn(badArguments.reachedBody(call), args)
  if (!result.isError) return fail(badArguments.succeeded(call), args)
  return TYPE_ERROR.test(result.text)
    ? warn(badArguments.byAccident({ ...call, error: cite(result.text) }), args)
    : undefined
}

export function checkBadCalls(calls: readonly BadCall[], results: readonly (Answer | undefined)[]): Check[] {
  return calls.flatMap((call, index) => check(call.id, [judge(call, results[index])]))
}
