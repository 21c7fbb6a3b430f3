import { randomUUID } from 'node:crypto'
import { messageOf } from '../../../common/errors.ts'
import type { CallResult } from '../cases/case.ts'
import { readToolResult } from '../releases/conversation.ts'
import type { Rpc } from '../support/rpc.ts'
import {
  type Agent,
  type AgentHandle,
  type Context,
  importFromHost,
  type SessionEvent,
  type SessionStorage,
} from './dsh-api.ts'
import { Pipeline } from './pipeline.ts'
import type { Catalogue, PlayRequest, ProbeListener } from './protocol.ts'
import type { Registry } from './tools.ts'

function report(runner: Rpc<ProbeListener>, pipeline: Pipeline, session: string, event: SessionEvent): void {
  void runner.event.asEvent({ session, type: event.type, data: event.data })
  if (event.type === 'turn/end') void runner.turnEnded.asEvent({ session, turn: event.data.reason })
  if (event.type === 'tool/call') {
    const { callId: id, name, arguments: text } = event.data
    void runner.called.asEvent({ session, call: { id, name, arguments: text } })
  }
  if (event.type === 'tool/result') {
    const { id, ...rendered } = readToolResult(event.data.message)
    const result = { ...rendered, code: event.data.error?.code, ...pipeline.observations(session, id) }
    void runner.answered.asEvent({ session, id, result })
  }
}

/** Makes an agent the way that DSH's headless runner and its web app do. */
async function createAgent(ctx: Context, sessionId: string, { model, stored }: PlayRequest): Promise<AgentHandle> {
  const { installModelSelection } = await importFromHost(ctx, '@deepseek-ai/dsh-agent')
  const current = model ?? ctx.agentDefaultModel.currentSelection()
  const presets = ctx.get('agentPresets')
  const preset = await presets?.resolve()
  const options = {
    agentOptions: { provider: current.provider, model: current.model },
    async setup(agentCtx: Context) {
      installModelSelection(agentCtx, { current })
      if (preset) await presets?.mount(agentCtx, preset.id)
    },
  }
  // A session that stayed empty was never stored.
  const canResume =
    stored?.includes(sessionId) &&
    (await ctx
      .get('sessionPersistence')
      ?.load(sessionId)
      .catch(() => undefined))
  if (canResume) return ctx.agents.resume({ ...options, resumeSessionId: sessionId })
  return ctx.agents.create({
    ...options,
    sessionId,
    meta: { cwd: process.cwd(), ...(preset && { agentPreset: preset.id }) },
  })
}

async function runCommand(ctx: Context, agent: Agent, line: string): Promise<CallResult | undefined> {
  try {
    const execution = await ctx.get('commands')?.execute(agent, line, [], new AbortController().signal)
    return execution && { isError: execution.result.kind === 'error', text: execution.result.text ?? '' }
  } catch (error) {
    return { isError: true, text: messageOf(error), code: 'THROWN' }
  }
}

/** Drives some sessions, and reports what happens in them and in their subagents until it is closed. */
export class Sessions {
  readonly #ctx: Context
  readonly #registry: Registry
  readonly #runner: Rpc<ProbeListener>
  readonly #request: PlayRequest
  readonly #handles = new Map<string, AgentHandle>()
  readonly #listeners: (() => void)[]

  constructor(ctx: Context, registry: Registry, runner: Rpc<ProbeListener>, request: PlayRequest) {
    this.#ctx = ctx
    this.#registry = registry
    this.#runner = runner
    this.#request = request
    const pipeline = new Pipeline(ctx, registry, request)
    this.#listeners = [
      ...pipeline.listen(),
      ctx.on('session/event', ({ id }, event) => report(runner, pipeline, id, event)),
      ctx.on(
        'approval/request',
        async ({ agent, toolName, callId }, next) => {
          const approved = await runner.approve({ session: agent.session.id, id: callId, tool: toolName })
          if (approved === undefined) return next()
          return approved ? 'allowed-once' : 'rejected'
        },
        { prepend: true },
      ),
    ]
    if (request.giveUpMs) this.#listeners.push(ctx.on('agent/request-error', async () => {}, { prepend: true }))
  }

  async type(session: string, text: string, as: 'prompt' | 'command' | 'either'): Promise<CallResult | undefined> {
    const { createUserMessage } = await importFromHost(this.#ctx, '@deepseek-ai/dsh-llm')
    const agent = await this.#agent(session)
    await agent.whenIdle()
    const result = as === 'prompt' ? undefined : await runCommand(this.#ctx, agent, text)
    if (!result && as !== 'command') {
      agent.followup(createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } }))
    }
    const { giveUpMs } = this.#request
    const timer = giveUpMs && setTimeout(() => agent.cancel({ kind: 'user' }), giveUpMs)
    await agent.whenIdle()
    clearTimeout(timer)
    // While a session is live, `load` would answer from memory.
    await this.#reload(session, async (storage) => {
      await this.#ctx.sessions.flush(agent.session)
      await storage.readFrom(session, 0)
    })
    return result
  }

  async showInPage(session: string): Promise<void> {
    await this.#agent(session)
    const workspace = await this.#ctx.get('workspaceRegistry')?.create(process.cwd())
    await workspace?.attachSession(session)
  }

  async close(): Promise<Catalogue> {
    try {
      // A script may have no turn, but only a session shows which tools and commands there are.
      const [first] = this.#handles.values()
      const agent = first?.agent ?? (await this.#agent(`idle-${randomUUID()}`))
      const commands = this.#ctx
        .get('commands')
        ?.list(agent)
        .map(({ name }) => `/${name}`)
      const catalogue = { ...this.#registry.catalogue(agent), commands }
      for (const [session, handle] of this.#handles) {
        await handle.dispose()
        await this.#reload(session, (storage) => storage.load(session))
      }
      return catalogue
    } finally {
      for (const stopListening of this.#listeners) stopListening()
    }
  }

  async #agent(session: string): Promise<Agent> {
    const handle = this.#handles.get(session) ?? (await createAgent(this.#ctx, session, this.#request))
    this.#handles.set(session, handle)
    return handle.agent
  }

  async #reload(session: string, read: (storage: SessionStorage) => Promise<unknown>): Promise<void> {
    const storage = this.#ctx.get('sessionPersistence')
    if (!storage || !this.#request.reload) return
    const error = await read(storage).then(() => undefined, messageOf)
    // DSH does not store an empty session, and a plugin may delete one on purpose.
    if (error !== `session "${session}" not found`) void this.#runner.reloaded.asEvent({ session, error })
  }
}
