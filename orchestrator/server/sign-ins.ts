import { hash, randomBytes } from 'node:crypto'

/** Time enough for a page to load. */
export const CODE_LIFETIME_MS = 60_000
/** A tab that closes says nothing, so the oldest keys make room. */
const MAX_KEYS = 1000

const newSecret = (): string => randomBytes(24).toString('base64url')
/** Secrets are looked up by their hash, so that the time taken says nothing about them. */
const digest = (secret: string): string => hash('sha256', secret)

/**
 * What browsers hold instead of the token. A code signs one page in. A key is what that page then sends.
 * Both live in memory and end with the server, even where BALLAST_TOKEN stays the same.
 */
export class SignIns {
  readonly #codeExpiries = new Map<string, number>()
  readonly #keys = new Set<string>()

  newCode(lifetimeMs = CODE_LIFETIME_MS): string {
    for (const [id, expiry] of this.#codeExpiries) if (expiry <= Date.now()) this.#codeExpiries.delete(id)
    const code = newSecret()
    this.#codeExpiries.set(digest(code), Date.now() + lifetimeMs)
    return code
  }

  newKey(): string {
    const [oldest = ''] = this.#keys
    if (this.#keys.size >= MAX_KEYS) this.#keys.delete(oldest)
    const key = newSecret()
    this.#keys.add(digest(key))
    return key
  }

  isKey(secret: string): boolean {
    return this.#keys.has(digest(secret))
  }

  /** Ends a code or a key, and says whether it was still good. */
  spend(secret: string): boolean {
    const id = digest(secret)
    const expiry = this.#codeExpiries.get(id) ?? 0
    this.#codeExpiries.delete(id)
    return this.#keys.delete(id) || expiry > Date.now()
  }
}
