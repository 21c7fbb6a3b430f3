/** The kinds of step, and how a script divides into what the user does and how the model replies. */
import type { Call, Case, Step } from './case.ts'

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
export function mistakeInStep(step: Step): string | undefined {
  const has = (fields: readonly (keyof Step)[]): string[] => fields.filter((field) => step[field] !== undefined)
  const [kind, another] = [...has(USER_STEPS), ...has(['call', 'calls', 'say', 'fault']).slice(0, 1)]
  if (!kind) return `needs call, calls, say or fault, or one of ${USER_STEPS.join(', ')}`
  if (another) return `takes ${kind} or ${another}, not both`
  if (step.call && step.calls) return 'takes call or calls, not both'
  if (has(['approve']).length > has(['call']).length) return 'approve goes with call'
  if (has(['args']).length > has(['call', 'http', 'rpc', 'settings']).length)
    return 'args goes with call, http, rpc or settings'
  if (step.args !== undefined && /^(GET|HEAD) /.test(step.http ?? ''))
    return 'a GET or HEAD has no body, so it takes no args'
  if (step.result && has(ACTION_STEPS).length === 0)
    return `result goes with ${ACTION_STEPS.join(', ')}; a call's is in expect.results`
  if (step.sent?.requests !== undefined) return 'a step answers one request, so sent.requests belongs in expect'
  return userKindOf(step) && (step.for ?? step.sent) ? "for and sent go with a step of the model's" : undefined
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
