import { createWriteStream } from 'node:fs'
import type { Writable } from 'node:stream'

const MAX_WAITING_BYTES = 2 ** 20

/**
 * Prints lines without ever holding up the server. Node writes to a terminal synchronously, so Ctrl-S would stop every
 * request; a file stream writes from another thread. A Windows console needs Node's own stream for its encoding.
 */
export function lineWriter(standard: NodeJS.WriteStream & { fd: number }): (line: string) => void {
  const mayBlock = standard.isTTY && process.platform !== 'win32'
  const stream: Writable = mayBlock ? createWriteStream('', { fd: standard.fd, autoClose: false }) : standard
  let skipped = 0
  // A closed terminal or pipe ends the log, not the requests.
  for (const one of new Set([standard, stream])) one.on('error', () => {})
  stream.on('drain', () => {
    if (skipped > 0) stream.write(`(${skipped} lines were left out while nothing read them)\n`)
    skipped = 0
  })
  return (line) => {
    if (stream.writableLength > MAX_WAITING_BYTES) skipped++
    else if (stream.writable) stream.write(`${line}\n`)
  }
}
