/**
 * Nobody sees the token of a server in the background, so that server trusts whoever can write in its folder.
 * An agent in DSH's sandbox can only read there, and all that it finds is the hash of a code.
 * dsh-plugin/host/sign-in.js writes the same files.
 */
import { hash, randomBytes } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Time enough for a person to copy a code. */
export const FILED_CODE_LIFETIME_MS = 600_000

const fileOf = (folder: string, code: string): string => join(folder, `${hash('sha256', code)}.code`)

export function fileCode(folder: string): string {
  const code = randomBytes(24).toString('base64url')
  writeFileSync(fileOf(folder, code), '')
  return code
}

/** Ends a code, and says whether it was still good. */
export function spendFiledCode(folder: string, code: string): boolean {
  const file = fileOf(folder, code)
  const stats = statSync(file, { throwIfNoEntry: false })
  if (stats) rmSync(file, { force: true })
  return stats !== undefined && Date.now() - stats.mtimeMs < FILED_CODE_LIFETIME_MS
}
