import { hash, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { isLoopback } from '../../proxy/index.ts'

export interface Denial {
  status: 401 | 403 | 407
  code: string
  message: string
}

/** Compares hashes, so that the time taken says nothing about the secret or its length. */
export function isSameSecret(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'))
}

export function bearerToken(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
}

/** Who may ask what. The server runs code, so a caller is trusted only as far as it has shown cause. */
export class Access {
  /** On loopback the proxy and the read-only routes need no token. */
  readonly isLocal: boolean
  readonly #token: string

  constructor(host: string, token: string) {
    this.isLocal = isLoopback(host)
    this.#token = token
  }

  /** Stops a web page whose name has been pointed at this machine. On other interfaces the token does that. */
  checkHost({ host = '' }: IncomingHttpHeaders): Denial | undefined {
    if (!this.isLocal || isLoopback(host.replace(/:\d+$/, ''))) return undefined
    return { status: 403, code: 'foreign_host', message: 'Ballast answers only to localhost and loopback addresses.' }
  }

  checkOrigin({ host = '', origin }: IncomingHttpHeaders): Denial | undefined {
    if (origin === undefined || URL.parse(origin)?.host === host.toLowerCase()) return undefined
    return { status: 403, code: 'foreign_origin', message: 'Ballast does not answer pages of another origin.' }
  }

  /** `how` tells the caller where the token goes. */
  checkToken(given: string | undefined, how: string): Denial | undefined {
    if (isSameSecret(given, this.#token)) return undefined
    const problem = given === undefined ? "This needs Ballast's token" : "That is not Ballast's token"
    return {
      status: 401,
      code: 'unauthorized',
      message: `${problem}. ${how} It is BALLAST_TOKEN, or else printed at launch.`,
    }
  }
}
