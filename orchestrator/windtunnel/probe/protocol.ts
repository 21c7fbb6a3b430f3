import type { Particular } from '../../../common/message.ts'
import type { CallResult, ModelChoice } from '../cases/case.ts'

/** What the runner asks of the probe. The probe observes and interferes; every judgement is the runner's. */
export interface ProbeMethods {
  /** Resolves once DSH has booted, to the ids of all its rows and the versions of its packages. */
  start(input: ProbeSetup): Promise<{ rowIds: string[]; packages: Record<string, string> }>
  /** Follows the self-check. The tools seen until now are not the plugin's. */
  endBoot(): void
  /** Takes the present state for the clean one. */
  beginCase(): void
  /** Leads connections to these, each a `host:port`, to this port on loopback instead, without TLS. */
  redirect(input: { hosts: string[]; port: number }): void
  /** Evaluates the plugin's own modules afresh. */
  load(which: Which): Promise<Loaded>
  mount(which: Which, input: { config?: unknown }): Promise<Mounted>
  unmount(which: Which): Promise<Unmounted>
  /** Begins to watch sessions. The calls up to `close` create a session when they first name it. */
  open(input: PlayRequest): void
  /** Types into a session, and waits until it is idle. A command that DSH knows gives its result. */
  type(input: { session: string; text: string; as: 'prompt' | 'command' | 'either' }): Promise<CallResult | undefined>
  changeSettings(input: { namespace: string; changes: unknown }): Promise<CallResult>
  /** Lists a session in a workspace of `dsh web`. */
  showInPage(session: string): Promise<void>
  close(): Promise<Catalogue>
  /** DSH's default model, and the first model of each of these providers. */
  models(providers: string[]): Promise<{ usual: ModelChoice; others: ModelChoice[] }>
  /** `clean` says whether the process is as `beginCase` found it. */
  leaks(): Promise<{ leaks: Leak[]; clean: boolean }>
  ping(): void
}

/** The plugin under test, or the sound one that windtunnel brings along. */
export type Which = 'plugin' | 'known'

/** Names the session that a request to the model belongs to. A side request does not have it. */
export const SESSION_HEADER = 'x-windtunnel-session'

export const CONTRIBUTION_KINDS = [
  'tool',
  'command',
  'hook',
  'adapter',
  'route',
  'settings',
  'prompt',
  'service',
  'browser',
  'slot',
  'other',
] as const

/** From least to most. `checked`: DSH accepts it and its shape is right, but its code did not run. */
export const COVERAGES = ['none', 'checked', 'ran'] as const

/** Something that the plugin adds to DSH, and how far a case has exercised it. */
export interface Contribution {
  kind: (typeof CONTRIBUTION_KINDS)[number]
  name: string
  exercised: (typeof COVERAGES)[number]
}

/** A listener of the plugin's has thrown, or has refused a call. */
export interface ListenerFault {
  event: string
  /** It can pass the event on, so throwing is a way to stop it, and DSH shows the error. */
  canIntercept: boolean
  /** Absent for a refusal. */
  error?: Thrown
}

/** What the probe tells the runner as it happens, and asks of it. */
export interface ProbeListener {
  event(input: { session: string; type: string; data: unknown }): void
  called(input: { session: string; call: CallRequest }): void
  answered(input: { session: string; id: string; result: Answer }): void
  turnEnded(input: { session: string; turn: TurnEnd }): void
  /** `error` is why DSH cannot load a session from what it has stored. */
  reloaded(input: { session: string; error?: string }): void
  contributed(contribution: Contribution): void
  /** A reply has come whole through this provider's adapter. */
  streamed(provider: string): void
  listenerFailed(fault: ListenerFault): void
  approve(input: { session: string; id: string | undefined; tool: string }): boolean | undefined
  /** `from` is where the plugin called `process.exit`. Without it, DSH has been told to shut down. */
  exiting(input: { from?: string }): void
}

export interface ProbeSetup {
  /** The plugin's rows, which the overlay has switched off, with their own value of `disabled`. */
  rows: { id: string; disabled: unknown }[]
  knownRow: string
  packages: { name: string; folder: string }[]
  /** Where to link DSH's packages. */
  hostPackages: string
  /** Folders from which to resolve the rows' packages, and dependencies that the plugin does not carry. */
  neighbours: string[]
}

export interface Thrown {
  name: string
  message: string
  /** With the plugin's own frames alone. */
  stack: string
}

export interface ToolSchema {
  name: string
  description: unknown
  parameters: unknown
  output: unknown
  timeoutMs?: number | undefined
}

export interface Loaded {
  error: Thrown | undefined
  /** The plugin's own modules. */
  files: string[]
}

export interface Mounted {
  error: Thrown | undefined
  /** What the plugin's rows are still waiting for. */
  missingServices: string[]
  /** What their child fibers are waiting for. */
  awaitedServices: string[]
  childErrors: Thrown[]
  tools: ToolSchema[]
  builtInTools: string[]
  services: string[]
}

export interface Unmounted {
  errors: Thrown[]
  remainingTools: string[]
}

export const STAGES = ['tools/pre-execute', 'tools/execute', 'tools/post-execute'] as const

export type Stage = (typeof STAGES)[number]

export type Interference =
  /** No tool body runs. */
  | { kind: 'seal' }
  | { kind: 'throw'; callId: string; stage: Stage }
  | { kind: 'cancel' | 'timeout'; callId: string; afterMs: number }
  /** Holds calls so that those of a group begin together. Each number is the size of the next group. */
  | { kind: 'overlap'; groups: number[] }

export interface PlayRequest {
  /** In the order in which overlapping calls begin. */
  sessions: string[]
  /** Those that an earlier process has stored. */
  stored?: string[]
  model?: ModelChoice | undefined
  /** Whether to load each session from storage after each turn. */
  reload?: boolean
  /** The model may be out of reach: DSH does not ask it again, and gives up on it after this long. */
  giveUpMs?: number
  stopWithinMs: number
  interference?: Interference | undefined
}

/** What a hook did when the probe called it. */
export type HookOutcome = { returned?: unknown } | { threw: string } | { promised: true } | { notFunction: Particular }

export type Hooks = Partial<
  Record<'render' | 'presentationMeta' | 'presentCall' | 'presentResult' | 'isConcurrencySafe', HookOutcome>
>

export interface Tool extends ToolSchema {
  hasBody: boolean
  /** Called with made-up arguments and values that fit the schemas. */
  hooks: Hooks
}

/** The plugin's tools as a session sees them. */
export interface Catalogue {
  tools: Tool[]
  /** The names of all the session's commands. */
  commands?: string[]
  /** Why the registry cannot list them. */
  error?: string
}

export interface CallRequest {
  id: string
  name: string
  /** As the model wrote them. */
  arguments: string
}

export interface Observations {
  value?: unknown
  /** Called with this call's arguments and result. Only for the plugin's own tools. */
  hooks?: Hooks
  /** The seal stopped the call, which had got past validation. */
  reachedBody?: boolean
  injected?: boolean
  /** The call got past approval and the hooks. */
  dispatched?: boolean
  /** Whether the tool stopped within the budget, if its signal was aborted while it ran. */
  stoppedInTime?: boolean
}

export type Answer = CallResult & Observations

export interface TurnEnd {
  kind: string
  error?: { code: string; message: string }
}

export const LEAK_KINDS = [
  'globals',
  'prototypes',
  'services',
  'environment',
  'listeners',
  'timers',
  'handles',
  'files',
] as const

/** One difference between the footprint before mounting and after unmounting. */
export interface Leak {
  kind: (typeof LEAK_KINDS)[number]
  name: string
  change: 'added' | 'changed' | 'removed'
  /** The file and line that made it. */
  origin?: string
  harmless: boolean
}
