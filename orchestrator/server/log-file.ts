/** One log for all the servers of a home. It holds Ballast's own words, and no token, key or prompt. */
import { appendFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'

const MAX_BYTES = 2 * 2 ** 20

export function logFiles(home: string): { current: string; previous: string } {
  return { current: join(home, 'server.log'), previous: join(home, 'server.log.1') }
}

function localTime(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ')
}

/** Opens the file for each line, since another server may have rotated it. */
export function appendToLog(home: string, port: string, line: string): void {
  const { current, previous } = logFiles(home)
  try {
    appendFileSync(current, `${localTime()} [${port}] ${line}\n`)
    if (statSync(current).size > MAX_BYTES) renameSync(current, previous)
  } catch {
    // A full disk ends the log, not the requests.
  }
}
