// The parts of DSH that the host half uses.

export interface Variable {
  value: string
  source: 'process' | 'project-env' | 'user-env'
}

export interface Agent {
  session: { header: { cwd?: string } }
}

export interface Execution {
  name: string
  callId: string
  arguments: unknown
  signal: AbortSignal
  agent?: Agent
}

export interface ToolDefinition {
  name: string
  description: string
  parameters: object
  output: { schema: object; render(args: unknown, value: string): { type: 'text'; text: string }[] }
  execute(args: never, execution: Execution): Promise<string>
}

export type Approval = 'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'

/** A profile may lack any of these. */
interface Services {
  agentDefaultModel: { currentSelection(): { provider: string } }
  approval: {
    request(request: {
      agent: Agent
      toolName: string
      callId: string
      reason: string
      signal: AbortSignal
    }): Promise<Approval>
  }
  launchEnvironment: { get(name: string): Variable | undefined }
  llm: { listConfigurableProviders(): { provider: string; settingsNs: string; settingsPath: string[] }[] }
  sandboxPolicy: {
    resolve(scope: Pick<Agent, 'session'>): { mode: 'read-only' | 'workspace-write' | 'danger-full-access' }
  }
  settings: { get?(namespace: string): unknown; describe(): { ns: string; value: unknown }[] }
}

export interface LabelRequest {
  provider?: string
  /** The id of a request whose cached reply is to be forgotten. */
  forget?: unknown
  /** DSH's, in that browser. */
  language?: unknown
}

export interface Connection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload?: LabelRequest) => Promise<{ ok: boolean; value: unknown }>,
      options: { authority: 'loopback' },
    ): void
  }
  /** From 0.1.5. */
  fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): void
  }
}

/** The plugin's row. People edit it, so a field may hold anything. */
export interface Config {
  tools?: unknown
  url?: unknown
  command?: unknown
  home?: unknown
}

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject(names: ['connection'], start: (ctx: { connection: Connection }) => void): void
  inject(names: ['tools'], start: (ctx: ToolsContext) => void): void
  effect(start: () => () => void): void
  /** Wraps every call of a model, and every retry of one. */
  on(
    event: 'llm/stream',
    wrap: (options: { provider: string }, next: () => AsyncIterable<unknown>) => AsyncIterable<unknown>,
  ): void
}

export interface ToolsContext extends Context {
  tools: {
    register(definition: ToolDefinition): void
    get(name: string, agent?: Agent): ToolDefinition | undefined
    /** Returning a reason denies the call. */
    guard(check: (execution: Execution) => string | undefined): void
  }
}
