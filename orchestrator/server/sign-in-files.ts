/**
 * A server lets in whoever can write in its folder, as `ballast open` does. An agent in DSH's sandbox can only read
 * there, and all that it finds is the hash of a code. dsh-plugin/host/sign-in.js writes the same files.
 */
import { hash, randomBytes } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ServerRecord } from './registry.ts'
import type { Scope } from './sign-ins.ts'

/** Time enough for a person to copy a code. */
export const FILED_CODE_LIFETIME_MS = 600_000

const EXTENSIONS: Record<Scope, string> = { full: 'code', limited: 'limited-code' }

export interface CodeFolder {
  path: string
  scopes: Scope[]
}

/**
 * Nobody sees the token of a server in the background, so a filed code must stand for it. Other servers run code only
 * for their token, which keeps them safe even with a BALLAST_HOME that an agent can write in.
 */
export function filedScopes(command: ServerRecord['command']): Scope[] {
  return command === 'start' ? ['full', 'limited'] : ['limited']
}

function fileOf(folder: string, code: string, scope: Scope): string {
  return join(folder, `${hash('sha256', code)}.${EXTENSIONS[scope]}`)
}

export function fileCode(folder: string, scope: Scope): string {
  const code = randomBytes(24).toString('base64url')
  writeFileSync(fileOf(folder, code, scope), '')
  return code
}

/** Ends a code, and gives its scope if it was still good. */
export function spendFiledCode({ path, scopes }: CodeFolder, code: string): Scope | undefined {
  return scopes.find((scope) => {
    const file = fileOf(path, code, scope)
    const stats = statSync(file, { throwIfNoEntry: false })
    if (stats) rmSync(file, { force: true })
    return stats !== undefined && Date.now() - stats.mtimeMs < FILED_CODE_LIFETIME_MS
  })
}
