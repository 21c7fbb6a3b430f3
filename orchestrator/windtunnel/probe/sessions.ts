import { isObject } from '../../../common/json.ts'
import type { Rpc } from '../support/rpc.ts'
import { type Agent, type Context, importFromHost, type SessionEvent } from './dsh-api.ts'
import { Pipeline } from './pipeline.ts'
import type { Catalogue, PlayRequest, ProbeListener } from './protocol.ts'
import type { Registry } from './tools.ts'

interface Probe {
  ctx: Context
  registry: Registry
  runner: Rpc<ProbeListener>
}

function textOf(content: unknown): string {
  const blocks: unknown[] = Array.isArray(content) ? content : []
  return blocks.flatMap((block) => (isObject(block) && typeof block.text === 'string' ? [block.text] : [])).join('')
}

function report(runner: Probe['runner'], pipeline: Pipeline, session: string, event: SessionEvent): void {
  void runner.event.asEvent({ session, type: event.type })
  if (event.type === 'turn/end') void runner.turnEnded.asEvent({ session, turn: event.data.reason })
  if (event.type === 'tool/call') {
    const { callId: id, name, arguments: text } = event.data
    void runner.called.asEvent({ session, call: { id, name, arguments: text } })
  }
  if (event.type === 'tool/result') {
    const [{ toolCallId: id, content, isError = false }] = event.data.message.content
    const result = {
      isError,
      text: textOf(content),
      code: event.data.error?.code,
      ...pipeline.observations(session, id),
    }
    void runner.answered.asEvent({ session, id, result })
  }
}

/** Makes an agent the way that DSH's headless runner and its web app do. */
async function createAgent(ctx: Context, sessionId: string): ReturnType<Context['agents']['create']> {
  const { installModelSelection } = await importFromHost(ctx, '@deepseek-ai/dsh-agent')
  const current = ctx.agentDefaultModel.currentSelection()
  const presets = ctx.get('agentPresets')
  const preset = await presets?.resolve()
  return ctx.agents.create({
    sessionId,
    meta: { cwd: process.cwd(), ...(preset && { agentPreset: preset.id }) },
    agentOptions: { provider: current.provider, model: current.model },
    async setup(agentCtx: Context) {
      installModelSelection(agentCtx, { current })
      if (preset) await presets?.mount(agentCtx, preset.id)
    },
  })
}

async function runTurn(ctx: Context, agent: Agent, text: string): Promise<void> {
  const { createUserMessage } = await importFromHost(ctx, '@deepseek-ai/dsh-llm')
  await agent.whenIdle()
  agent.followup(createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } }))
  await agent.whenIdle()
}

export async function playSessions({ ctx, registry, runner }: Probe, request: PlayRequest): Promise<Catalogue> {
  const pipeline = new Pipeline(ctx, registry, request)
  const listeners = [
    ...pipeline.listen(),
    ctx.on('session/event', ({ id }, event) => {
      if (request.sessions.includes(id)) report(runner, pipeline, id, event)
    }),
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
  const play = async (session: string): Promise<Catalogue> => {
    const handle = await createAgent(ctx, session)
    await runTurn(ctx, handle.agent, request.prompt)
    const catalogue = registry.catalogue(handle.agent)
    await handle.dispose()
    return catalogue
  }
  try {
    const [catalogue = { tools: [] }] = await Promise.all(request.sessions.map(play))
    return catalogue
  } finally {
    for (const stopListening of listeners) stopListening()
  }
}
