import { fork } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'

export interface DetachedOptions {
  cwd: string
  /** Gets the program's standard error, and so the trace of a crash. */
  errorFile: string
}

/**
 * Starts one of our modules as a process that outlives this one and its terminal.
 * Resolves to the first message that it sends, or to undefined if it ends without one.
 */
export function startDetached<Message>(
  module: string,
  args: readonly string[],
  { cwd, errorFile }: DetachedOptions,
): Promise<Message | undefined> {
  const errors = openSync(errorFile, 'a')
  const child = fork(module, args, { cwd, detached: true, execArgv: [], stdio: ['ignore', 'ignore', errors, 'ipc'] })
  closeSync(errors)
  return new Promise((resolve, reject) => {
    child.once('error', reject)
    child.once('disconnect', () => resolve(undefined))
    child.once('message', (message) => {
      resolve(message as Message)
      child.unref()
      if (child.connected) child.disconnect()
    })
  })
}
