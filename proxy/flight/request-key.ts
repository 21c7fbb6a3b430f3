import { createCipheriv, createHash, hash } from 'node:crypto'
import { decisiveHeaders, holdsSecret } from '../upstream/headers.ts'
import { pathUnder, type Resource } from '../upstream/paths.ts'

const NONCE = Buffer.alloc(12)
/** Below this, setting up a cipher takes longer than hashing. */
const MIN_GMAC_BYTES = 64 * 1024

/**
 * GMAC (NIST SP 800-38D) is many times quicker than SHA-256. Without its key, nobody can find two bodies with one tag.
 * One nonce will do, as no tag is ever shown or stored.
 */
function gmac(secret: string, body: Buffer): Buffer {
  const cipher = createCipheriv('aes-256-gcm', hash('sha256', secret, 'buffer'), NONCE).setAAD(body)
  cipher.final()
  return cipher.getAuthTag()
}

/**
 * Identifies a request by what can change its reply. This is a stored format.
 * The credential is one of the decisive headers, so it is in the hash and nowhere else.
 */
export function requestKey(base: URL, { path, search, headers }: Resource, body: Buffer, scope: string): string {
  const head = `${scope}${base.origin}${pathUnder(base, path, search)}\n${decisiveHeaders(headers)}\n`
  const content = body.length >= MIN_GMAC_BYTES && holdsSecret(headers) ? gmac(head, body) : body
  return createHash('sha256').update(head).update(content).digest('hex')
}

/** What DSH and Codex report about themselves. It cannot change the reply, and differs between repeats of a request. */
const BOOKKEEPING = ['dsh_session_log', 'dsh_plugin_packages', 'client_metadata']

/** `fields` has the JSON text of each of a request's fields. */
export function hasBookkeeping(fields: Map<string, Buffer>): boolean {
  return BOOKKEEPING.some((name) => fields.has(name))
}

export function withoutBookkeeping(fields: Map<string, Buffer>): Buffer {
  const members = [...fields]
    .filter(([name]) => !BOOKKEEPING.includes(name))
    .flatMap(([name, json], index) => [Buffer.from(`${index > 0 ? ',' : ''}${JSON.stringify(name)}:`), json])
  return Buffer.concat([Buffer.from('{'), ...members, Buffer.from('}')])
}
