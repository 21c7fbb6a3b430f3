import { type Exit, type StartOptions, startProcess } from './start.ts'
import { Tail } from './tail.ts'

const DEFAULT_MAX_OUTPUT_BYTES = 2 ** 20

export interface RunOptions extends Omit<StartOptions, 'channel'> {
  input?: string | Buffer
  timeoutMs?: number
  signal?: AbortSignal | undefined
  /** How much of the end of each stream to keep. */
  maxOutputBytes?: number
  /** Sees all output, whatever is kept. */
  onOutput?(chunk: Buffer, stream: 'stdout' | 'stderr'): void
}

export interface RunResult extends Exit {
  stdout: Buffer
  stderr: Buffer
  truncated: boolean
  timedOut: boolean
  cancelled: boolean
  durationMs: number
}

/** Runs a program to its end. A failure of the program is a result, never a rejection. */
export async function runProcess(argv: readonly string[], options: RunOptions): Promise<RunResult> {
  const startedAt = performance.now()
  const child = startProcess(argv, options)
  const collect = (stream: 'stdout' | 'stderr'): Tail => {
    const tail = new Tail(options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES)
    child[stream].on('data', (chunk: Buffer) => {
      tail.push(chunk)
      options.onOutput?.(chunk, stream)
    })
    return tail
  }
  const stdout = collect('stdout')
  const stderr = collect('stderr')
  // A program may exit without reading its input.
  child.stdin.on('error', () => {}).end(options.input)

  let stoppedBy: 'timeout' | 'signal' | undefined
  const stop = (cause: 'timeout' | 'signal'): void => {
    stoppedBy ??= cause
    void child.stop()
  }
  const cancel = (): void => stop('signal')
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(stop, options.timeoutMs, 'timeout')
  if (options.signal?.aborted) cancel()
  options.signal?.addEventListener('abort', cancel)

  const exit = await child.exited
  clearTimeout(timer)
  options.signal?.removeEventListener('abort', cancel)
  return {
    ...exit,
    stdout: stdout.bytes(),
    stderr: stderr.bytes(),
    truncated: stdout.truncated || stderr.truncated,
    timedOut: stoppedBy === 'timeout',
    cancelled: stoppedBy === 'signal',
    durationMs: Math.round(performance.now() - startedAt),
  }
}
