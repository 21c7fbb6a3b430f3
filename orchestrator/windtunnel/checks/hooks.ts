/** L1, for the functions that a tool carries besides its body. */

import { isObject } from '../../../common/json.ts'
import { type Check, type CheckFinding, type CheckId, check, fail, warn } from '../check.ts'
import type { HookOutcome, Hooks, Tool } from '../probe/protocol.ts'
import type { CallRecord } from '../script/playback.ts'
import { admitsAnything } from '../support/json-schema.ts'
import { cite, show } from '../support/text.ts'

const isBlock = (block: unknown): boolean =>
  isObject(block) && typeof block.type === 'string' && (block.type !== 'text' || typeof block.text === 'string')

/** `undefined` asks for the default card. */
const isCard = (view: unknown): boolean => view === undefined || (isObject(view) && typeof view.card === 'string')

const HOOKS: Record<keyof Hooks, { id: CheckId; fits: (returned: unknown) => boolean; expected: string }> = {
  render: {
    id: 'L1.render',
    fits: (blocks) => Array.isArray(blocks) && blocks.every(isBlock),
    expected: "a list of blocks, such as [{ type: 'text', text }]",
  },
  presentationMeta: { id: 'L1.presentation', fits: (meta) => meta !== undefined, expected: 'a JSON value' },
  presentCall: { id: 'L1.presentation', fits: isCard, expected: "a view, such as { card: 'generic', title }" },
  presentResult: { id: 'L1.presentation', fits: isCard, expected: "a view, such as { card: 'generic' }" },
  isConcurrencySafe: { id: 'L1.concurrency-flag', fits: (flag) => typeof flag === 'boolean', expected: 'a boolean' },
}

/** What made-up input provokes may never happen with real input, so only a wrong shape fails. */
function judge(
  { name: tool, output }: Tool,
  hook: keyof Hooks,
  outcome: HookOutcome,
  madeUp: boolean,
): CheckFinding | undefined {
  const { fits, expected } = HOOKS[hook]
  const subject = `${hook} of ${show(tool)}`
  if ('notFunction' in outcome) return fail(`${subject} is ${outcome.notFunction}. Make it a function.`)
  if ('promised' in outcome) return fail(`${subject} is async, and DSH does not wait. Return ${expected} directly.`)
  if ('threw' in outcome) {
    const threw = `${subject} threw ${cite(outcome.threw)}`
    return madeUp ? warn(`${threw} on made-up input that fits the schemas. Guard it.`) : fail(`${threw}. Guard it.`)
  }
  const { returned } = outcome
  if (!fits(returned)) {
    // Where the schema admits any JSON, the made-up value need not be one that the tool ever returns.
    const mayBeOurs = hook === 'render' ? admitsAnything(output) && Array.isArray(returned) : returned === undefined
    const misfit = `${subject} returned ${show(returned)}`
    return madeUp && mayBeOurs
      ? warn(`${misfit} on made-up input. It must be ${expected}.`)
      : fail(`${misfit}. Return ${expected}.`)
  }
  const empty = hook === 'render' && !madeUp && (returned as unknown[]).length === 0
  return empty ? warn(`${subject} returned no block, so the model reads "(no output)". Say what happened.`) : undefined
}

/** These two run inside a call, where DSH turns their failure into an error result. */
function failureInCall({ name, result }: CallRecord): Check[] {
  const hook = /output\.(render|presentationMeta)/.exec(result?.code === 'INVALID_TOOL_OUTPUT' ? result.text : '')?.[1]
  if (!hook) return []
  const { id, expected } = HOOKS[hook as keyof Hooks]
  return check(id, [fail(`${hook} of ${show(name)} spoilt the call with ${cite(result?.text)}. Return ${expected}.`)])
}

function checkOutcomes(tool: Tool, hooks: Hooks, madeUp: boolean): Check[] {
  const outcomes = Object.entries(hooks) as [keyof Hooks, HookOutcome][]
  return outcomes.flatMap(([hook, outcome]) => check(HOOKS[hook].id, [judge(tool, hook, outcome, madeUp)]))
}

export function checkHooks(tools: readonly Tool[], calls: readonly CallRecord[]): Check[] {
  return tools.flatMap((tool) => {
    const own = calls.filter(({ name }) => name === tool.name)
    const real = own.flatMap(({ result }) => checkOutcomes(tool, result?.hooks ?? {}, false))
    const failures = own.flatMap(failureInCall)
    const rendered = failures.length > 0 || own.some(({ result }) => result?.isError === false)
    return [...failures, ...real, ...(rendered ? [] : checkOutcomes(tool, tool.hooks, true))]
  })
}
