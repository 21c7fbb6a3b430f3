import type { CallResult } from '../cases/case.ts'

/** What the runner asks of the probe. The probe observes and interferes; every judgement is the runner's. */
export interface ProbeMethods {
  /** Resolves once DSH has booted, to the ids of all its rows. */
  start(input: ProbeSetup): Promise<string[]>
  /** Follows the warm-up session. The tools seen until now are DSH's own. */
  endBoot(): void
  /** Takes the present state for the clean one. */
  beginCase(): void
  /** Evaluates the plugin's own modules afresh. */
  load(): Promise<Loaded>
  mount(input: { config?: unknown }): Promise<Mounted>
  unmount(): Promise<Unmounted>
  /** Runs one turn in each of these new sessions, all at once. */
  play(input: PlayRequest): Promise<Catalogue>
  /** `clean` says whether the process is as `beginCase` found it. */
  leaks(): Promise<{ leaks: Leak[]; clean: boolean }>
  ping(): void
}

/** What the probe tells the runner as it happens, and asks of it. */
export interface ProbeListener {
  event(input: { session: string; type: string }): void
  called(input: { session: string; call: CallRequest }): void
  answered(input: { session: string; id: string; result: Answer }): void
  turnEnded(input: { session: string; turn: TurnEnd }): void
  approve(input: { session: string; id: string | undefined; tool: string }): boolean | undefined
  /** `from` is where the plugin called `process.exit`. Without it, DSH has been told to shut down. */
  exiting(input: { from?: string }): void
}

export interface ProbeSetup {
  /** The plugin's rows, which the overlay has switched off, with their own value of `disabled`. */
  rows: { id: string; disabled: unknown }[]
  /** The plugin's package, if it is one. */
  packageName: string | undefined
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
  sessions: string[]
  prompt: string
  stopWithinMs: number
  interference?: Interference | undefined
}

/** What a hook did when the probe called it. */
export type HookOutcome = { returned?: unknown } | { threw: string } | { promised: true } | { notFunction: string }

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
