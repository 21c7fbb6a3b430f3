/** The parts of DSH that the probe touches, as of 0.1.0-rc.8. Ballast does not depend on DSH's packages. */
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
    message: { content: [{ toolCallId: string; content: unknown; isError?: boolean }] }
    error?: { code: string }
  }
  'turn/end': { reason: TurnEnd }
}

export type SessionEvent = {
  [Type in keyof SessionEvents]: { type: Type; data: SessionEvents[Type] }
}[keyof SessionEvents]

type Next = () => Promise<unknown>

interface Events {
  'session/event': (session: { id: string }, event: SessionEvent) => void
  'approval/request': (request: { agent: Agent; toolName: string; callId?: string }, next: Next) => Promise<unknown>
  'tools/pre-execute': (execution: Execution, next: Next) => Promise<unknown>
  'tools/execute': (execution: Execution, next: Next) => Promise<unknown>
  'tools/post-execute': (execution: Execution, result: ToolResult, next: Next) => Promise<unknown>
  'tools/result': (execution: Execution, result: ToolResult) => void
}

export interface Presets {
  resolve(): Promise<{ id: string }>
  mount(ctx: Context, id: string): Promise<void>
}

export interface Context {
  fiber: Fiber & { entry: Entry }
  baseUrl: string
  effect(start: () => () => void): void
  get(service: 'agentPresets'): Presets | undefined
  get(service: string): unknown
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): () => void
  loader: { await(): Promise<void>; entries(): Iterable<Entry> }
  logger: { exporter(exporter: { export(log: { type: string; args: unknown[]; fiber?: WeakRef<Fiber> }): void }): void }
  reflect: { store: Record<symbol, { name: string; value: unknown }> }
  registry: { values(): Iterable<{ fibers: Iterable<Fiber> }> }
  agentDefaultModel: { currentSelection(): { provider: string; model: string } }
  agents: { create(options: object): Promise<{ agent: Agent; dispose(): Promise<void> }> }
  sessions: { flush(session: Agent['session']): Promise<void> }
  tools: {
    schemas(agent?: Agent): { name: string }[]
    get(name: string, agent?: Agent): ToolDefinition | undefined
  }
}

export interface HostModules {
  '@deepseek-ai/dsh-llm': { createUserMessage(this: void, message: object): unknown }
  '@deepseek-ai/dsh-agent': { installModelSelection(this: void, ctx: Context, selection: object): void }
}

export function importFromHost<Name extends keyof HostModules>(ctx: Context, name: Name): Promise<HostModules[Name]> {
  return ctx.fiber.entry.parent.tree.import(name) as Promise<HostModules[Name]>
}
