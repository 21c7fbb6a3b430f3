import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'

/** Starts a Node program that outlives this one and its login. Without execa, which is too large to send with each login. */
export function startInOwnSession(args: string[]): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, args, { detached: true })
}
