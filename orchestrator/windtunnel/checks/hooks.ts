/** L1, for the functions that a tool carries besides its body. */

import { isObject } from '../../../common/json.ts'
import type { Message } from '../../../common/message.ts'
import { type Check, type CheckFinding, type CheckId, check, fail, warn } from '../check.ts'
import type { HookOutcome, Hooks, Tool } from '../probe/protocol.ts'
import type { CallRecord } from '../script/playback.ts'
import { admitsAnything } from '../support/json-schema.ts'
import { cite, show } from '../support/text.ts'
import { hookFault } from './contract-messages.ts'

const isBlock = (block: unknown): boolean =>
  isObject(block) && typeof block.type === 'string' && (block.type !== 'text' || typeof block.text === 'string')

/** `undefined` asks for the default card. */
const isCard = (view: unknown): boolean => view === undefined || (isObject(view) && typeof view.card === 'string')

const HOOKS: Record<keyof Hooks, { id: CheckId; fits: (returned: unknown) => boolean; expected: Message }> = {
  render: {
    id: 'L1.render',
    fits: (blocks) => Array.isArray(blocks) && blocks.every(isBlock),
    expected: hookFault.blocks(),
  },
  presentationMeta: { id: 'L1.presentation', fits: (meta) => meta !== undefined, expected: hookFault.json() },
  presentCall: { id: 'L1.presentation', fits: isCard, expected: hookFault.callView() },
  presentResult: { id: 'L1.presentation', fits: isCard, expected: hookFault.resultView() },
  isConcurrencySafe: {
    id: 'L1.concurrency-flag',
    fits: (flag) => typeof flag === 'boolean',
    expected: hookFault.boolean(),
  },
}

/** What made-up input provokes may never happen with real input, so only a wrong shape fails. */
function judge(
  { name: tool, output }: Tool,
  hook: keyof Hooks,
  outcome: HookOutcome,
  madeUp: boolean,
): CheckFinding | undefined {
  const { fits, expected } = HOOKS[hook]
  const subject = { hook, tool: show(tool) }
  if ('notFunction' in outcome) return fail(hookFault.notFunction({ ...subject, value: outcome.notFunction }))
  if ('promised' in outcome) return fail(hookFault.async({ ...subject, expected }))
  if ('threw' in outcome) {
    const threw = { ...subject, error: cite(outcome.threw) }
    return madeUp ? warn(hookFault.threwOnMadeUp(threw)) : fail(hookFault.threw(threw))
  }
  const { returned } = outcome
  if (!fits(returned)) {
    // Where the schema admits any JSON, the made-up value need not be one that the tool ever returns.
    const mayBeOurs = hook === 'render' ? admitsAnything(output) && Array.isArray(returned) : returned === undefined
    const misfit = { ...subject, value: show(returned), expected }
    return madeUp && mayBeOurs ? warn(hookFault.misfitOnMadeUp(misfit)) : fail(hookFault.misfit(misfit))
  }
  const empty = hook === 'render' && !madeUp && (returned as unknown[]).length === 0
  return empty ? warn(hookFault.noBlock(subject)) : undefined
}

/** These two run inside a call, where DSH turns their failure into an error result. */
function failureInCall({ name, result }: CallRecord): Check[] {
  const hook = /output\.(render|presentationMeta)/.exec(result?.code === 'INVALID_TOOL_OUTPUT' ? result.text : '')?.[1]
  if (!hook) return []
  const { id, expected } = HOOKS[hook as keyof Hooks]
  return check(id, [fail(hookFault.spoiltCall({ hook, tool: show(name), error: cite(result?.text), expected }))])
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
