import { hash, randomBytes } from 'node:crypto'

/** Time enough for a page to load. */
export const CODE_LIFETIME_MS = 60_000
/** A tab that closes says nothing, so the oldest keys make room. */
const MAX_KEYS = 1000

const newSecret = (): string => randomBytes(24).toString('base64url')
/** Secrets are looked up by their hash, so that the time taken says nothing about them. */
const digest = (secret: string): string => hash('sha256', secret)

/** A `limited` sign-in can do all but run code. It is for a code that an agent may have seen. */
export type Scope = 'full' | 'limited'

/**
 * What browsers hold instead of the token. A code signs one page in. A key is what that page then sends.
 * Both live in memory and end with the server, even where BALLAST_TOKEN stays the same.
 */
export class SignIns {
  readonly #codeExpiries = new Map<string, number>()
  readonly #keyScopes = new Map<string, Scope>()

  newCode(lifetimeMs = CODE_LIFETIME_MS): string {
    for (const [id, expiry] of this.#codeExpiries) if (expiry <= Date.now()) this.#codeExpiries.delete(id)
    const code = newSecret()
    this.#codeExpiries.set(digest(code), Date.now() + lifetimeMs)
    return code
  }

  newKey(scope: Scope): string {
    const [oldest = ''] = this.#keyScopes.keys()
    if (this.#keyScopes.size >= MAX_KEYS) this.#keyScopes.delete(oldest)
    const key = newSecret()
    this.#keyScopes.set(digest(key), scope)
    return key
  }

  scopeOfKey(secret: string): Scope | undefined {
    return this.#keyScopes.get(digest(secret))
  }

  /** Ends a code or a key, and gives its scope if it was still good. */
  spend(secret: string): Scope | undefined {
    const id = digest(secret)
    const scope = (this.#codeExpiries.get(id) ?? 0) > Date.now() ? 'full' : this.#keyScopes.get(id)
    this.#codeExpiries.delete(id)
    this.#keyScopes.delete(id)
    return scope
  }
}
