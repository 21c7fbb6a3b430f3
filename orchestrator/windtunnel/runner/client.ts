import * as Effect from 'effect/Effect'
import type { Scope } from 'effect/Scope'
import { UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import { modulePath } from '../../installation.ts'
import { type RunningProcess, startProcess } from '../../process/start.ts'
import { Tail } from '../../process/tail.ts'
import type { Surroundings } from '../options.ts'
import { ChannelClosed, connect, type Rpc } from '../support/rpc.ts'
import { describeExit, withOutput } from '../support/text.ts'
import { loss } from './messages.ts'
import type { RunnerMethods } from './protocol.ts'

const GRACE_MS = 1000
const MAX_STDERR_BYTES = 4096

/** The runner died or stopped answering. */
export class RunnerLost extends Error {
  /** Completes "The runner…". */
  readonly how: Message

  constructor(how: Message) {
    super(how.en)
    this.how = how
  }
}

interface Child {
  process: RunningProcess
  rpc: Rpc<RunnerMethods>
  stderr: Tail
}

/** The orchestrator's end of a runner, which is started when first needed and again after it has been lost. */
export class Runner {
  readonly #argv: string[]
  readonly #surroundings: Surroundings
  #child: Child | undefined

  /** A runner whose process tree ends with the scope. */
  static open(prefix: string[], surroundings: Surroundings): Effect.Effect<Runner, never, Scope> {
    const runner = Effect.sync(() => new Runner(prefix, surroundings))
    return Effect.acquireRelease(runner, (opened) => opened.stop())
  }

  private constructor(prefix: string[], surroundings: Surroundings) {
    this.#argv = [...prefix, process.execPath, modulePath('./main', import.meta.url)]
    this.#surroundings = surroundings
  }

  call<Result>(
    limitMs: number,
    ask: (rpc: Child['rpc']) => Promise<Result>,
  ): Effect.Effect<Result, UserError | RunnerLost> {
    return Effect.suspend(() => {
      const child = (this.#child ??= this.#start())
      return Effect.tryPromise({ try: () => ask(child.rpc), catch: (error) => error }).pipe(
        Effect.catch((error) => this.#explain(error, child)),
        Effect.timeoutOrElse({
          duration: limitMs,
          orElse: () => Effect.andThen(this.stop(), Effect.fail(new RunnerLost(loss.silent({ ms: limitMs })))),
        }),
      )
    })
  }

  stop(): Effect.Effect<void> {
    return Effect.promise(async () => {
      await this.#child?.process.stop()
      this.#child = undefined
    })
  }

  #start(): Child {
    const child = startProcess(this.#argv, { ...this.#surroundings, channel: true, graceMs: GRACE_MS })
    const stderr = new Tail(MAX_STDERR_BYTES)
    child.stdout.resume()
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk))
    return { process: child, rpc: connect<RunnerMethods>(child.channel), stderr }
  }

  #explain(error: unknown, child: Child): Effect.Effect<never, UserError | RunnerLost> {
    if (error instanceof UserError) return Effect.fail(error)
    if (!(error instanceof ChannelClosed)) return Effect.fail(new RunnerLost(loss.failed({ error: String(error) })))
    return Effect.flatMap(
      Effect.promise(() => child.process.exited),
      (exit) => {
        this.#child = undefined
        const how = withOutput(loss.ended({ exit: describeExit(exit) }), child.stderr.bytes().toString())
        return Effect.fail(new RunnerLost(how))
      },
    )
  }
}
