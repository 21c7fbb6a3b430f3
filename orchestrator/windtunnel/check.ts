/** Every check, with what it means for it to hold. The ids are stable: cases name them in `expectFail`. */
export const CHECKS = {
  'L0.precheck': 'The scanner accepts the plugin',
  'L0.package': 'The package holds the files that the plugin needs',
  'L0.client': 'The browser half can be found and parses',
  'L0.peers': 'The peer ranges admit this DSH',
  'L0.patch': "The plugin's patch is applied in full",
  'L0.import': 'The module imports',
  'L0.config': 'The plugin accepts its config',
  'L0.apply': 'apply succeeds',
  'L0.services': 'Every service that it needs is declared and present',
  'L0.name-clash': 'No tool name is taken',
  'L0.fiber-failed': 'No child fiber fails',
  'L0.fiber-waiting': 'No child fiber is left waiting',
  'L0.unmount': 'Unmounting is clean and removes the tools',
  'L0.remount': 'Mounting again gives the same tools',
  'L0.leak.globals': 'Globals are left as they were',
  'L0.leak.prototypes': 'Prototypes are left as they were',
  'L0.leak.services': "DSH's service objects are left as they were",
  'L0.leak.environment': 'The environment is left as it was',
  'L0.leak.listeners': 'No process listener is left',
  'L0.leak.timers': 'No timer is left',
  'L0.leak.handles': 'No socket, watcher, process or open file is left',
  'L0.leak.files': 'Mounting leaves no file',
  'L0.crash': 'The process survives',
  'L0.hang': 'The case ends in time',
  'L0.reuse': 'The result is the same in a reused process',
  'L0.coverage': 'Something that the plugin contributes is exercised',
  'L1.registered': 'The tools are in the registry',
  'L1.visible': 'The tools reach the model',
  'L1.name': 'A provider would accept the names',
  'L1.description': 'The tools are described',
  'L1.parameters': 'A provider would accept the parameter schemas',
  'L1.output': 'Values fit the output schema',
  'L1.render': 'render returns content blocks',
  'L1.presentation': 'The presentation hooks work',
  'L1.concurrency-flag': 'isConcurrencySafe is a function that returns a boolean',
  'L1.snapshot': 'The schemas match the snapshot',
  'L2.script': 'The whole script is played',
  'L2.turn': 'The turn ends as expected',
  'L2.error': 'Calls succeed or fail as expected',
  'L2.code': 'Error codes are as expected',
  'L2.text': 'Result texts are as expected',
  'L2.value': 'Values are as expected',
  'L2.approval': 'Calls ask for approval as scripted',
  'L2.events': 'The events are as expected',
  'L2.sent': 'The model is sent what is expected',
  'L2.files': 'The workspace is as expected',
  'L2.mocks': 'The mocks are asked for, and nothing else on their hosts',
  'L2.reload': 'DSH can load the session again',
  'L2.listener': 'No listener throws',
  'L2.other-tools': 'Other tools work as they do without the plugin',
  'L2.page': 'The browser half loads and renders without errors',
  'L2.browser': 'The page shows what is expected',
  'L3.malformed': 'Arguments that are not a JSON object are refused',
  'L3.missing': 'Missing arguments are refused',
  'L3.mistyped': 'Mistyped arguments are refused',
  'L3.exception': 'An exception in the pipeline is reported and survived',
  'L3.cancel': 'A cancelled tool stops in time',
  'L3.timeout': 'A tool that times out stops in time',
  'L3.reentry': 'Calls in one message give the serial results',
  'L3.sessions': 'Calls in concurrent sessions give the serial results',
  'L3.provider': "The turn ends as expected despite the provider's faults",
} as const

export type CheckId = keyof typeof CHECKS

export const MAX_FINDINGS = 20

export const LAYERS = { L0: 'loading', L1: 'contract', L2: 'behaviour', L3: 'injection' } as const

export type Layer = keyof typeof LAYERS

export interface CheckFinding {
  status: 'warn' | 'fail'
  /** One line that says what to change. */
  message: string
  evidence?: string
}

export interface Check extends Omit<CheckFinding, 'status'> {
  id: CheckId
  status: 'pass' | CheckFinding['status']
}

const finding =
  (status: CheckFinding['status']) =>
  (message: string, evidence?: string): CheckFinding => ({
    status,
    message: message.replace(/\s*[\r\n]\s*/g, ' '),
    ...(evidence && { evidence }),
  })

export const fail = finding('fail')
export const warn = finding('warn')

/** The outcome of a check that ran: an entry for each distinct finding, or one pass. */
export function check(id: CheckId, findings: readonly (CheckFinding | false | undefined)[]): Check[] {
  const distinct = new Map(findings.flatMap((found) => (found ? [[found.message, { id, ...found }] as const] : [])))
  return distinct.size > 0 ? [...distinct.values()] : [{ id, status: 'pass', message: CHECKS[id] }]
}

export function isFailure({ status }: Pick<Check, 'status'>): boolean {
  return status === 'fail'
}

/** Keeps failures before warnings, so that what is left out cannot change the verdict. */
function abridge(entries: Check[]): Check[] {
  const sorted = entries.toSorted((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
  const [shown, rest] = [sorted.slice(0, MAX_FINDINGS), sorted.slice(MAX_FINDINGS)]
  const [next] = rest
  return next ? [...shown, { id: next.id, status: next.status, message: `And ${rest.length} more.` }] : shown
}

/** Puts checks in the order of the table. One that ran twice passes only if it found nothing either time. */
export function tidy(checks: readonly Check[]): Check[] {
  return (Object.keys(CHECKS) as CheckId[]).flatMap((id) => {
    const entries = checks.filter((entry) => entry.id === id)
    const findings = entries.filter((entry): entry is Check & CheckFinding => entry.status !== 'pass')
    return entries.length > 0 ? abridge(check(id, findings)) : []
  })
}
