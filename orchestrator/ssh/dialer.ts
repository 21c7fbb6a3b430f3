import { randomBytes } from 'node:crypto'
import { createInterface } from 'node:readline'
import { Duplex } from 'node:stream'
import { messageOf } from '../../common/errors.ts'
import { type RunningProcess, startProcess } from '../process/start.ts'
import { Tail } from '../process/tail.ts'
import type { SshAddress } from './address.ts'
import { sshArgv, startScript } from './command.ts'
import { cancelled, cannotStart, noNode, noPrograms, type SshFailure, silent, whyEnded } from './problems.ts'
import { type Parcel, remoteParcel } from './programs.ts'
import { MARK, type Order, type Word } from './remote/lines.ts'

const UNUSED_MS = 3_600_000
/** A login takes a dozen round trips and the user's shell, so it gets twice as long as the last one took. */
const LOGIN_MS = { least: 10_000, most: 120_000 }
const STDERR_BYTES = 8192
const LINE = new RegExp(`${MARK} (\\S+) (.*)`)

export interface DialerOptions {
  env: NodeJS.ProcessEnv
  /** How long the remote relay waits for us before it exits. */
  unusedMs?: number
  /** Hears each line of the remote side. */
  onWord?: (word: Word, detail: string) => void
}

function pipeTo(ssh: RunningProcess): Duplex {
  const pipe = new Duplex({
    read: () => {},
    write: (bytes: Buffer, _encoding, done) => void ssh.stdin.write(bytes, () => done()),
    destroy: (error, done) => {
      void ssh.stop()
      done(error)
    },
  })
  ssh.stdout.on('data', (bytes: Buffer) => pipe.push(bytes)).resume()
  void ssh.exited.then(() => pipe.destroy())
  return pipe
}

/** Logs in to one host, again and again, and each time reaches the same relay there, which it first installs if need be. */
export class Dialer {
  readonly #address: SshAddress
  readonly #options: DialerOptions
  readonly #id = randomBytes(8).toString('hex')
  #lastLoginMs = 0
  /** A shared connection that has gone silent stays so, and would take every new login with it. */
  #mayShare = true

  constructor(address: SshAddress, options: DialerOptions) {
    this.#address = address
    this.#options = options
  }

  readonly dial = async (stallMs: number, signal: AbortSignal): Promise<Duplex | SshFailure> => {
    const { env, unusedMs = UNUSED_MS } = this.#options
    const parcel = await remoteParcel().catch(messageOf)
    if (typeof parcel === 'string') return noPrograms(parcel)
    if (signal.aborted) return cancelled(this.#address)
    const { sha256, packed, bridge } = parcel
    const order: Order = { id: this.#id, sha256, packedBytes: packed.length, beatMs: stallMs / 3, unusedMs }
    const mayShare = this.#mayShare
    const argv = sshArgv(this.#address, { connectTimeoutMs: stallMs, mayShare }, env)
    // BatchMode does not reach the ssh of a ProxyJump. That has no terminal, and must not open a window instead.
    const ssh = startProcess(argv, { env: { ...env, SSH_ASKPASS_REQUIRE: 'never' }, staysInGroup: true })
    ssh.stdin.on('error', () => {}).write(startScript(['--input-type=module', '-e', bridge, JSON.stringify(order)]))

    const failure = await this.#logIn(ssh, parcel, stallMs, signal)
    if (failure) {
      void ssh.stop()
      if (mayShare || failure.reason !== 'ssh_refused') return failure
      // The shared connection may be this user's only way in without a prompt.
      this.#mayShare = true
      return this.dial(stallMs, signal)
    }
    return pipeTo(ssh).once('close', () => {
      this.#mayShare = false
    })
  }

  /** Resolves to undefined once the relay is at the other end. The remote side's keep-alives cover a slow copy. */
  async #logIn(
    ssh: RunningProcess,
    parcel: Parcel,
    stallMs: number,
    signal: AbortSignal,
  ): Promise<SshFailure | undefined> {
    const address = this.#address
    const { promise, resolve } = Promise.withResolvers<SshFailure | undefined>()
    const stderr = new Tail(STDERR_BYTES)
    const startedAt = performance.now()
    let timer: NodeJS.Timeout | undefined
    const allowSilence = (ms: number): void => {
      clearTimeout(timer)
      const mine = setTimeout(() => setImmediate(() => timer === mine && giveUp(ms)), ms)
      timer = mine
    }
    const giveUp = (ms: number): void => {
      this.#mayShare = false
      this.#lastLoginMs = Math.max(this.#lastLoginMs, ms)
      resolve(silent(address, ms, stderr.bytes().toString()))
    }
    const onAbort = (): void => resolve(cancelled(address))

    allowSilence(Math.min(LOGIN_MS.most, Math.max(LOGIN_MS.least, 2 * stallMs, 2 * this.#lastLoginMs)))
    signal.addEventListener('abort', onAbort)
    ssh.stderr.on('data', (chunk: Buffer) => stderr.push(chunk))
    void ssh.exited.then((exit) => resolve(whyEnded(address, exit, stderr.bytes().toString())))
    const lines = createInterface({ input: ssh.stdout }).on('line', (line) => {
      const [, word, detail = ''] = (LINE.exec(line) ?? []) as [string?, Word?, string?]
      if (!word) return
      allowSilence(stallMs)
      this.#options.onWord?.(word, detail)
      if (word === 'node') this.#lastLoginMs = performance.now() - startedAt
      else if (word === 'send') ssh.stdin.write(parcel.packed.subarray(Number(detail)))
      else if (word === 'no-node') resolve(noNode(address, detail))
      else if (word === 'failed') resolve(cannotStart(address, detail))
      else if (word === 'ready') resolve(undefined)
    })
    const failure = await promise
    lines.close()
    clearTimeout(timer)
    timer = undefined
    signal.removeEventListener('abort', onAbort)
    return failure
  }
}
