import { createCipheriv, createHash, hash } from 'node:crypto'
import type { WireRequest } from '../upstream/exchange.ts'
import { decisiveHeaders, holdsSecret } from '../upstream/headers.ts'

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

/** The credential is one of the decisive headers, so it is in the hash and nowhere else. */
export function requestKey({ url, path, headers, body }: WireRequest, scope: string): string {
  const head = `${scope}${url.origin}${path}\n${decisiveHeaders(headers)}\n`
  const content = body && body.length >= MIN_GMAC_BYTES && holdsSecret(headers) ? gmac(head, body) : body
  return createHash('sha256')
    .update(head)
    .update(content ?? '')
    .digest('hex')
}
