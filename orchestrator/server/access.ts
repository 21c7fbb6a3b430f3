import { hash, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import type { Context } from 'hono'
import { isLoopback } from '../../proxy/index.ts'
import { spendFiledCode } from './sign-in-files.ts'
import { SignIns } from './sign-ins.ts'

const PROVIDER_PATH = /\/(completions|responses|messages|models|embeddings|files)(\/|$)/

export interface Denial {
  status: 401 | 403 | 404 | 407
  code: string
  message: string
}

export function deny(c: Context, { status, code, message }: Denial): Response {
  if (status === 401) c.header('www-authenticate', 'Bearer')
  if (status === 407) c.header('proxy-authenticate', 'Basic realm="Ballast"')
  return c.json({ error: { message, type: 'invalid_request_error', code } }, status)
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
  readonly signIns = new SignIns()
  readonly #token: string
  readonly #codeFolder: string | undefined

  /** `codeFolder` is for a server in the background: see sign-in-files.ts. */
  constructor(host: string, token: string, codeFolder?: string) {
    this.isLocal = isLoopback(host)
    this.#token = token
    this.#codeFolder = codeFolder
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
    if (isSameSecret(given, this.#token) || this.signIns.isKey(given ?? '')) return undefined
    const problem = given === undefined ? "This needs Ballast's token" : "That is not Ballast's token"
    return {
      status: 401,
      code: 'unauthorized',
      message: `${problem}. ${how} It is BALLAST_TOKEN, or else printed at launch.`,
    }
  }

  /** A mistyped route of our own would otherwise go to the provider, and the token with it. */
  checkMeantForProvider(headers: IncomingHttpHeaders, path: string): Denial | undefined {
    if (PROVIDER_PATH.test(path) || !isSameSecret(bearerToken(headers), this.#token)) return undefined
    const message = 'Ballast has no such route, and does not send its token to a provider. See /openapi.json.'
    return { status: 404, code: 'not_found', message }
  }

  /** A new key for the token, or for a code or a key, which is spent. */
  signIn(secret: string): string | undefined {
    const isAccepted =
      isSameSecret(secret, this.#token) ||
      this.signIns.spend(secret) ||
      (this.#codeFolder !== undefined && spendFiledCode(this.#codeFolder, secret))
    return isAccepted ? this.signIns.newKey() : undefined
  }

  /** An address that signs one browser in. It does not expire, since the page is wanted only once a task stalls. */
  signInUrl(origin: string): string {
    return `${origin}/#code=${this.signIns.newCode(Number.POSITIVE_INFINITY)}`
  }
}
