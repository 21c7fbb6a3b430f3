/** The kinds of step, and how a script divides into what the user does and how the model replies. */
import type { Message } from '../../../common/message.ts'
import type { Call, Case, Step } from './case.ts'
import { mistake } from './messages.ts'

const DEFAULT_PROMPT = 'Follow the script.'

const BROWSER_STEPS = ['see', 'click', 'screenshot'] as const
/** These have a result, as a call does. */
const ACTION_STEPS = ['command', 'http', 'rpc', 'settings'] as const
const USER_STEPS = ['prompt', 'session', 'restart', ...ACTION_STEPS, ...BROWSER_STEPS] as const

/** A step of the user's, and the model's steps that follow it. */
export interface Exchange {
  step: Step
  replies: Step[]
}

export function userKindOf(step: Step): (typeof USER_STEPS)[number] | undefined {
  return USER_STEPS.find((kind) => step[kind] !== undefined)
}

export function isBrowserStep(step: Step): boolean {
  return BROWSER_STEPS.some((kind) => step[kind] !== undefined)
}

export function needsWeb({ script = [] }: Pick<Case, 'script'>): boolean {
  return script.some((step) => step.http ?? step.rpc ?? isBrowserStep(step))
}

export function callsOf({ call, args, approve, calls = [] }: Step): readonly Call[] {
  return call === undefined ? calls : [{ call, args, approve }]
}

/** Says why the fields of a step do not go together, if they do not. */
export function mistakeInStep(step: Step): Message | undefined {
  const has = (fields: readonly (keyof Step)[]): string[] => fields.filter((field) => step[field] !== undefined)
  const [kind, another] = [...has(USER_STEPS), ...has(['call', 'calls', 'say', 'fault']).slice(0, 1)]
  if (!kind) return mistake.emptyStep({ kinds: USER_STEPS })
  if (another) return mistake.both({ one: kind, other: another })
  if (step.call && step.calls) return mistake.both({ one: 'call', other: 'calls' })
  if (has(['approve']).length > has(['call']).length) return mistake.goesWith({ field: 'approve', other: 'call' })
  if (has(['args']).length > has(['call', 'http', 'rpc', 'settings']).length) return mistake.strayArgs()
  if (step.args !== undefined && /^(GET|HEAD) /.test(step.http ?? '')) return mistake.getWithBody()
  if (step.result && has(ACTION_STEPS).length === 0) return mistake.strayResult({ kinds: ACTION_STEPS })
  if (step.sent?.requests !== undefined) return mistake.strayCount()
  return userKindOf(step) && (step.for ?? step.sent) ? mistake.notModelStep() : undefined
}

/** Where the model speaks in the session and nothing has asked it to, the default prompt is put before. */
export function exchangesOf(script: readonly Step[], prompt?: string): Exchange[] {
  const exchanges: Exchange[] = []
  const begin = (step: Step): number => exchanges.push({ step, replies: [] })
  if (prompt !== undefined || script.length === 0) begin({ prompt: prompt ?? DEFAULT_PROMPT })
  for (const step of script) {
    const last = exchanges.at(-1)?.step
    if (userKindOf(step)) begin(step)
    else {
      if (!last || !(step.for ?? last.prompt ?? last.command)) begin({ prompt: DEFAULT_PROMPT })
      exchanges.at(-1)?.replies.push(step)
    }
  }
  return exchanges
}
