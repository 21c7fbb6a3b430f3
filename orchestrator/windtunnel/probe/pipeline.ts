import { seal } from './bodies.ts'
import type { Context, Execution, ToolResult } from './dsh-api.ts'
import { Gate } from './gate.ts'
import type { Observations, PlayRequest, Stage } from './protocol.ts'
import { type Registry, tryHooks } from './tools.ts'

type Next = () => Promise<unknown>

/** Watches the calls of some sessions on their way through DSH's tool pipeline, and interferes as asked. */
export class Pipeline {
  readonly #ctx: Context
  readonly #registry: Registry
  readonly #request: PlayRequest
  readonly #observations = new Map<string, Observations>()
  readonly #gate: Gate | undefined

  constructor(ctx: Context, registry: Registry, request: PlayRequest) {
    this.#ctx = ctx
    this.#registry = registry
    this.#request = request
    if (request.interference?.kind === 'overlap') this.#gate = new Gate(request.interference.groups)
  }

  /** Call this after mounting: the last listener is the innermost, so only the body lies beyond it. */
  listen(): (() => void)[] {
    const ctx = this.#ctx
    return [
      ctx.on('tools/execute', (execution, next) => this.#prepareTimeout(execution, next), { prepend: true }),
      ctx.on('tools/pre-execute', (execution, next) => this.#pass('tools/pre-execute', execution, next)),
      ctx.on('tools/execute', (execution, next) =>
        this.#pass('tools/execute', execution, () => this.#execute(execution, next)),
      ),
      ctx.on('tools/post-execute', (execution, _, next) => this.#pass('tools/post-execute', execution, next)),
      ctx.on('tools/result', (execution, result) => this.#record(execution, result)),
    ]
  }

  observations(session: string | undefined, callId: string): Observations {
    const key = `${session} ${callId}`
    const observations = this.#observations.get(key) ?? {}
    this.#observations.set(key, observations)
    return observations
  }

  #note({ agent, callId }: Execution, seen: Observations): void {
    Object.assign(this.observations(agent?.session.id, callId), seen)
  }

  #record(execution: Execution, result: ToolResult): void {
    const definition = this.#registry.own(execution.name, execution.agent)
    const hooks = definition && tryHooks(definition, execution.arguments, result)
    this.#note(execution, { value: result.value, hooks })
  }

  async #pass(stage: Stage, execution: Execution, next: Next): Promise<unknown> {
    const { interference } = this.#request
    if (interference?.kind === 'throw' && interference.stage === stage && interference.callId === execution.callId) {
      this.#note(execution, { injected: true })
      throw new Error('windtunnel injected this exception')
    }
    return next()
  }

  /** Runs outside DSH's own time-out policy, which reads the limit from the definition. */
  async #prepareTimeout(execution: Execution, next: Next): Promise<unknown> {
    const { interference } = this.#request
    const definition = this.#registry.own(execution.name, execution.agent)
    const declared = definition?.timeoutMs
    if (!declared || !execution.agent) return next()
    // DSH saves the session on the tool's time. On a slow disk, a short limit would be over before the body began.
    await this.#ctx.sessions.flush(execution.agent.session)
    if (interference?.kind !== 'timeout' || interference.callId !== execution.callId) return next()
    Reflect.set(definition, 'timeoutMs', Math.min(declared, interference.afterMs))
    return next().finally(() => Reflect.set(definition, 'timeoutMs', declared))
  }

  async #execute(execution: Execution, next: Next): Promise<unknown> {
    const { interference } = this.#request
    const definition = this.#ctx.tools.get(execution.name, execution.agent)
    if (interference?.kind === 'seal' && definition) {
      seal(execution, definition, () => {
        this.#note(execution, { reachedBody: true })
        throw new Error('windtunnel stopped this call before its body')
      })
    }
    this.#note(execution, { dispatched: true })
    if (this.#gate) await this.#gate.pass(this.#request.sessions.indexOf(execution.agent?.session.id ?? ''))
    const running = this.#withinBudget(execution, next)
    if (interference?.kind !== 'cancel' || interference.callId !== execution.callId) return running
    const cancel = (): void => execution.agent?.cancel({ kind: 'user' })
    if (interference.afterMs === 0) cancel()
    const timer = setTimeout(cancel, interference.afterMs)
    return running.finally(() => clearTimeout(timer))
  }

  /** DSH waits for ever for a tool that ignores its signal. This gives up on it once the budget is spent. */
  async #withinBudget(execution: Execution, next: Next): Promise<unknown> {
    const { signal } = execution
    const { stopWithinMs } = this.#request
    const overdue = Promise.withResolvers<never>()
    let deadline: number | undefined
    let timer: NodeJS.Timeout | undefined
    const giveUp = (): void => {
      deadline = 0
      overdue.reject(new Error('windtunnel stopped waiting for this call'))
    }
    const startClock = (): void => {
      deadline = performance.now() + stopWithinMs
      timer = setTimeout(giveUp, stopWithinMs)
    }
    signal.addEventListener('abort', startClock)
    try {
      return await Promise.race([next(), overdue.promise])
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', startClock)
      if (deadline !== undefined) this.#note(execution, { stoppedInTime: performance.now() <= deadline })
    }
  }
}
