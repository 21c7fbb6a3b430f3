/** Begins each line that the remote side says before the pipe opens. A login script may print others. */
export const MARK = 'ballast-relay:'

/**
 * - `no-node`: there is no Node that will do; the version that was found, if any.
 * - `node`: the bridge runs, on this version.
 * - `send`: the relay is not there; how many bytes of its copy are.
 * - `busy`: a keep-alive.
 * - `failed`: why the relay cannot be installed or started.
 * - `ready`: the relay's folder. From here on, all bytes are the relay's.
 */
export type Word = 'no-node' | 'node' | 'send' | 'busy' | 'failed' | 'ready'

/** What the bridge is told, as JSON. */
export interface Order {
  /** Names the socket. Each local server has a relay of its own. */
  id: string
  /** Of the relay's program. */
  sha256: string
  /** The length of the program as it is sent, compressed. */
  packedBytes: number
  beatMs: number
  unusedMs: number
}
