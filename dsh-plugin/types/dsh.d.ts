// The parts of DSH 0.1.0-rc.8 that the host half uses.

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
  settings: { get(namespace: string): unknown }
}

type RpcHandler = (endpoint: string, payload?: { provider?: string }) => Promise<{ ok: true; value: unknown }>

interface Connection {
  rpc: { handle(channel: string, handler: RpcHandler, options: { authority: 'loopback' }): void }
}

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject(names: ['connection'], start: (ctx: { connection: Connection }) => void): void
  tools: {
    register(definition: ToolDefinition): void
    get(name: string, agent?: Agent): ToolDefinition | undefined
    /** Returning a reason denies the call. */
    guard(check: (execution: Execution) => string | undefined): void
  }
}
