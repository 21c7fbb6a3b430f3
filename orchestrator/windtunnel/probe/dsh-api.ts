/** The parts of DSH that the probe touches, as of 0.1.0-rc.8. Ballast does not depend on DSH's packages. */
import type { JsonObject } from '../../../common/json.ts'
import type { ModelChoice } from '../cases/case.ts'
import type { TurnEnd } from './protocol.ts'

export const FIBER_PENDING = 0
export const FIBER_FAILED = 3

export interface Fiber {
  state: number
  entry?: Entry
  parent: Context
  ctx: Context
  inject: Record<string, unknown>
  inertia?: Promise<void>
  await(): Promise<unknown>
  getEffects(): { label: string }[]
}

export interface Entry {
  options: { id: string; name: string; config?: unknown; disabled?: unknown; group?: boolean }
  disabled: boolean
  parent: { tree: { import(name: string): Promise<unknown> } }
  update(options: object): Promise<void>
}

export interface ToolDefinition {
  name: string
  description: unknown
  parameters: unknown
  output: { schema: unknown; render: unknown; presentationMeta?: unknown }
  execute: (args: unknown, execution: Execution) => unknown
  timeoutMs?: number
  isConcurrencySafe?: unknown
  presentCall?: unknown
  presentResult?: unknown
}

export interface Agent {
  session: { id: string }
  followup(message: unknown): void
  whenIdle(): Promise<void>
  cancel(cause: { kind: 'user' }): void
}

export interface Execution {
  callId: string
  name: string
  arguments: unknown
  agent?: Agent
  signal: AbortSignal
}

export interface ToolResult {
  isError: boolean
  content: unknown
  value?: unknown
  meta?: unknown
}

export interface SessionEvents {
  'tool/call': { callId: string; name: string; arguments: string }
  'tool/result': {
    message: JsonObject
    error?: { code: string }
  }
  'turn/end': { reason: TurnEnd }
}

export type SessionEvent = {
  [Type in keyof SessionEvents]: { type: Type; data: SessionEvents[Type] }
}[keyof SessionEvents]

type Next = () => Promise<unknown>

export interface StreamOptions {
  provider: string
  sessionId?: string
  tools?: unknown[]
}

export type Stream = AsyncIterable<{ type: string; reason?: { kind: string } }>

interface Events {
  'agent/request-error': () => Promise<void>
  'llm/stream': (options: StreamOptions, next: () => Stream) => Stream
  'session/event': (session: { id: string }, event: SessionEvent) => void
  'approval/request': (request: { agent: Agent; toolName: string; callId?: string }, next: Next) => Promise<unknown>
  'tools/pre-execute': (execution: Execution, next: Next) => Promise<unknown>
  'tools/execute': (execution: Execution, next: Next) => Promise<unknown>
  'tools/post-execute': (execution: Execution, result: ToolResult, next: Next) => Promise<unknown>
  'tools/result': (execution: Execution, result: ToolResult) => void
}

export interface AgentHandle {
  agent: Agent
  dispose(): Promise<void>
}

export interface SessionStorage {
  load(id: string): Promise<unknown>
  readFrom(id: string, seq: number): Promise<unknown>
}

/** A profile, or a plugin's patch, may do without any of these. */
interface OptionalServices {
  agentPresets: { resolve(): Promise<{ id: string }>; mount(ctx: Context, id: string): Promise<void> }
  commands: {
    list(agent: Agent): { name: string }[]
    execute(
      agent: Agent,
      line: string,
      images: [],
      signal: AbortSignal,
    ): Promise<{ result: { kind: string; text?: string } } | undefined>
  }
  llm: { listModels(provider: string): Promise<{ id: string }[]> }
  sessionPersistence: SessionStorage
  settings: { update(namespace: string, changes: unknown): Promise<void>; describe(): { ns: string; value: unknown }[] }
  workspaceRegistry: { create(path: string): Promise<{ attachSession(id: string): Promise<void> }> }
}

export interface Context {
  fiber: Fiber & { entry: Entry }
  baseUrl: string
  effect(start: () => () => void): void
  get<Name extends keyof OptionalServices>(service: Name): OptionalServices[Name] | undefined
  get(service: string): unknown
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): () => void
  loader: { await(): Promise<void>; entries(): Iterable<Entry> }
  logger: { exporter(exporter: { export(log: { type: string; args: unknown[]; fiber?: WeakRef<Fiber> }): void }): void }
  reflect: { store: Record<symbol, { name: string; value: unknown; fiber: Fiber }> }
  events: object
  registry: { values(): Iterable<{ fibers: Iterable<Fiber> }> }
  agentDefaultModel: { currentSelection(): ModelChoice }
  agents: Record<'create' | 'resume', (options: object) => Promise<AgentHandle>>
  sessions: { flush(session: Agent['session']): Promise<void> }
  tools: {
    schemas(agent?: Agent): { name: string }[]
    get(name: string, agent?: Agent): ToolDefinition | undefined
  }
}

export interface HostModules {
  '@deepseek-ai/dsh-llm': {
    createUserMessage(this: void, message: object): unknown
    isAgentLoopRequest(this: void, options: object): boolean
  }
  '@deepseek-ai/dsh-agent': { installModelSelection(this: void, ctx: Context, selection: object): void }
}

export function importFromHost<Name extends keyof HostModules>(ctx: Context, name: Name): Promise<HostModules[Name]> {
  return ctx.fiber.entry.parent.tree.import(name) as Promise<HostModules[Name]>
}
