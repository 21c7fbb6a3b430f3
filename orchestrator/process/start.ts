import { randomBytes } from 'node:crypto'
import type { Duplex, Readable, Writable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'
import { channelPath, listenForChild } from './channel.ts'
import { killTree, type ProcessTree, treeMark } from './tree.ts'

const DEFAULT_GRACE_MS = 5000
const PIPE_WAIT_MS = 1000

export interface StartOptions {
  cwd?: string
  /** The whole environment: nothing is inherited. */
  env: NodeJS.ProcessEnv
  /** Time between SIGTERM and SIGKILL. */
  graceMs?: number
  /** Opens a two-way pipe, whose other end the child gets from `parentChannel`. */
  channel?: boolean
  /** Letters and digits. Store it to end the tree with `killTree` after this process has itself been killed. */
  treeId?: string
  /** For a program whose children keep to its process group. Looking for others reads every process on the machine. */
  staysInGroup?: boolean
}

export interface Exit {
  code: number | undefined
  signal: string | undefined
  /** Why the program never started, such as ENOENT. */
  startError: string | undefined
}

export interface RunningProcess {
  pid: number | undefined
  stdin: Writable
  /** Attach listeners before the next await: output that nobody listens to is dropped. */
  stdout: Readable
  stderr: Readable
  channel: Duplex | undefined
  /** Resolves once the program has exited, what it left running has been ended and its output has been read. */
  exited: Promise<Exit>
  /** Ends the whole tree. */
  stop(): Promise<Exit>
}

/** Starts a program, with no shell, as the root of a tree that does not outlive it. */
export function startProcess(argv: readonly string[], options: StartOptions): RunningProcess {
  const [file = '', ...args] = argv
  const id = options.treeId ?? randomBytes(8).toString('hex')
  const path = options.channel && channelPath(id)
  const named = path ? listenForChild(path) : undefined
  const hasDescriptor = options.channel && !named
  const startedAt = Date.now()
  const subprocess = execa(file, args, {
    cwd: options.cwd ?? process.cwd(),
    env: { ...options.env, ...named?.env, [treeMark(id)]: '1' },
    extendEnv: false,
    stdio: hasDescriptor ? ['pipe', 'pipe', 'pipe', 'pipe'] : ['pipe', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    buffer: false,
    reject: false,
  })
  const { pid, stdin, stdout, stderr } = subprocess
  const channel = hasDescriptor ? ((subprocess.stdio as unknown[])[3] as Duplex) : named?.channel
  const outputs: Readable[] = channel ? [stdout, stderr, channel] : [stdout, stderr]

  const tree: ProcessTree = { id: options.staysInGroup ? undefined : id, pid, startedAt }
  let ending: Promise<void> | undefined
  const endTree = (): Promise<void> => (ending ??= killTree(tree, options.graceMs ?? DEFAULT_GRACE_MS))

  async function waitForExit(): Promise<Exit> {
    if (pid === undefined) {
      const failure = await subprocess
      named?.channel.destroy()
      return { code: undefined, signal: undefined, startError: failure.originalMessage ?? 'could not start' }
    }
    // Not execa's promise, which also waits for descendants that hold the pipes.
    const exit = await new Promise<Exit>((resolve) => {
      subprocess.nodeChildProcess.once('exit', (code, signal) =>
        resolve({ code: code ?? undefined, signal: signal ?? undefined, startError: undefined }),
      )
    })
    tree.exitedAt = Date.now()
    await endTree()
    const drained = Promise.allSettled(outputs.map((output) => finished(output, { writable: false })))
    await Promise.race([drained, sleep(PIPE_WAIT_MS, undefined, { ref: false })])
    for (const stream of [stdin, ...outputs]) stream.destroy()
    return exit
  }

  const exited = waitForExit()
  return { pid, stdin, stdout, stderr, channel, exited, stop: () => endTree().then(() => exited) }
}
