import { randomBytes } from 'node:crypto'
import { existsSync, readlinkSync, realpathSync } from 'node:fs'
import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import * as Effect from 'effect/Effect'
import * as Schedule from 'effect/Schedule'
import * as Schema from 'effect/Schema'
import { errorCode, UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import { killTree } from '../../process/tree.ts'
import type { Config } from '../config.ts'
import { ifPresent, readDocument, removeFolder } from '../files.ts'
import { runSays } from './messages.ts'

// The lock is a folder that holds one file, named by its holder's token. Renaming a folder into place fails unless
// the place is free, and deleting a dead holder's file cannot hit a newer one, so taking over has no race.

const HEARTBEAT_MS = 250

export const Holder = Schema.Struct({
  version: Schema.Literal(1),
  /** Also marks the holder's processes and names its scratch folder, so that the next holder can remove both. */
  token: Schema.String.check(Schema.isPattern(/^[0-9a-f]{12}$/)),
  pid: Schema.Int,
  /** A pid means something only on the same host and in the same namespace. */
  pidSpace: Schema.String,
  runId: Schema.String,
  step: Schema.String,
})
export type Holder = typeof Holder.Type

export interface Lease {
  token: string
  scratch: string
  /** Aborts when the caller cancels, when `abort` asks, or when the lock is lost. */
  signal: AbortSignal
}

const scratchOf = (token: string): string => join(realpathSync.native(tmpdir()), `reprolab-${token}`)
const pidSpace = (): string =>
  `${hostname()} ${existsSync('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : ''}`

function cancelled(): UserError {
  return new UserError(runSays.cancelled(), {
    code: 'cancelled',
    status: 409,
  })
}

function isDead(holder: Holder): boolean {
  try {
    return holder.pidSpace === pidSpace() && !process.kill(holder.pid, 0)
  } catch (error) {
    return errorCode(error) === 'ESRCH'
  }
}

/** Lets one step at a time work on a repository. */
export class RepositoryLock {
  readonly #folder: string
  readonly #config: Pick<Config, 'lockStaleMs' | 'graceMs'>

  constructor(commonDir: string, config: Pick<Config, 'lockStaleMs' | 'graceMs'>) {
    this.#folder = join(commonDir, 'reprolab', 'lock')
    this.#config = config
  }

  async liveHolder(): Promise<Holder | undefined> {
    for (const name of await this.#entries()) {
      const path = join(this.#folder, name)
      const holder = await readDocument(Holder, path).catch(() => undefined)
      const touched = (await ifPresent(stat(path)))?.mtimeMs ?? 0
      if (holder && !isDead(holder) && Date.now() - touched <= this.#config.lockStaleMs) return holder
    }
    return undefined
  }

  async askToStop({ token }: Holder): Promise<void> {
    await writeFile(this.#stopRequest(token), '')
  }

  /** Fails at once if the lock is held. `work` is awaited even when cancelled, so its processes end before release. */
  hold<T>(claim: Pick<Holder, 'runId' | 'step'>, signal: AbortSignal, work: (lease: Lease) => Promise<T>): Promise<T> {
    const token = randomBytes(6).toString('hex')
    const holder: Holder = { version: 1, token, pid: process.pid, pidSpace: pidSpace(), ...claim }
    const stop = new AbortController()
    const lease = { token, scratch: scratchOf(token), signal: AbortSignal.any([signal, stop.signal]) }

    const acquire = Effect.promise(() => this.#acquire(holder))
    const release = Effect.promise(() => this.#clearAway(token))
    const heartbeat = Effect.promise(() => this.#beat(token, stop)).pipe(Effect.repeat(Schedule.spaced(HEARTBEAT_MS)))
    const held = Effect.gen(function* () {
      yield* Effect.acquireRelease(acquire, () => release)
      yield* Effect.forkScoped(heartbeat)
      yield* Effect.promise(() => mkdir(lease.scratch, { mode: 0o700 }))
      return yield* Effect.promise(() => work(lease))
    })
    return Effect.runPromise(Effect.scoped(held)).catch((error: unknown) => {
      throw lease.signal.aborted ? cancelled() : error
    })
  }

  async #entries(): Promise<string[]> {
    return (await ifPresent(readdir(this.#folder))) ?? []
  }

  #stopRequest(token: string): string {
    return `${this.#folder}-${token}.stop`
  }

  async #acquire(holder: Holder): Promise<void> {
    const leftBehind = await this.#entries()
    await this.#refuseIfHeld()
    for (const token of leftBehind) {
      await killTree({ id: token }, this.#config.graceMs)
      await this.#clearAway(token)
    }
    const draft = `${this.#folder}-${holder.token}`
    await writeAtomically(join(draft, holder.token), toJson(holder))
    try {
      await rename(draft, this.#folder)
    } catch (error) {
      await removeFolder(draft)
      // Another step won the race. It may even have finished since.
      if (!['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(errorCode(error) ?? '')) throw error
      throw new UserError(runSays.justTaken(), { code: 'busy', status: 409 })
    }
  }

  async #refuseIfHeld(): Promise<void> {
    const holder = await this.liveHolder()
    if (!holder) return
    const { step, runId, pid } = holder
    throw new UserError(runSays.busy({ step, runId, pid }), { code: 'busy', status: 409, details: { runId, step } })
  }

  async #beat(token: string, stop: AbortController): Promise<void> {
    const now = new Date()
    await utimes(join(this.#folder, token), now, now).catch(() => stop.abort())
    if (existsSync(this.#stopRequest(token))) stop.abort()
  }

  async #clearAway(token: string): Promise<void> {
    // A test may leave files that cannot be deleted, which must not keep the repository locked.
    await removeFolder(scratchOf(token)).catch(() => {})
    await rm(this.#stopRequest(token), { force: true })
    await rm(join(this.#folder, token), { force: true })
    // Fails if another step has already taken the lock, which must stay.
    await rmdir(this.#folder).catch(() => {})
  }
}
