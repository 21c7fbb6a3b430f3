import { hash, timingSafeEqual } from 'node:crypto'
import type { IncomingHttpHeaders } from 'node:http'
import { unescape as unescapeUrl } from 'node:querystring'
import type { Context } from 'hono'
import { type Localized, localize } from '../../common/message.ts'
import { type Destination, isLoopback } from '../../proxy/index.ts'
import { allowedHost, allowedOrigin, hostnameOf } from './allow-list.ts'
import { runningMessages } from './running-messages.ts'
import { type CodeFolder, spendFiledCode } from './sign-in-files.ts'
import { type Scope, SignIns } from './sign-ins.ts'

const PROVIDER_PATH = /\/(completions|responses|messages|models|embeddings|files)(\/|$)/

/** Headers that carry a provider's key. Proxy-Authorization is for Ballast, and goes no further. */
const CREDENTIAL_HEADER = /^(?!proxy-|x-ballast-).*(auth|key|token|secret)/

export interface AccessOptions {
  /** Treats loopback like any other interface, as it must be behind a reverse proxy. */
  requireToken?: boolean | undefined
  allowHosts?: string[] | undefined
  allowOrigins?: string[] | undefined
}

export interface Denial extends Localized<'message'> {
  status: 401 | 403 | 404 | 407
  code: string
  message: string
}

export function deny(c: Context, { status, code, message, localized }: Denial): Response {
  if (status === 401) c.header('www-authenticate', 'Bearer')
  if (status === 407) c.header('proxy-authenticate', 'Basic realm="Ballast"')
  return c.json({ error: { message, type: 'invalid_request_error', code, localized } }, status)
}

/** Compares hashes, so that the time taken says nothing about the secret or its length. */
export function isSameSecret(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', secret, 'buffer'))
}

export function bearerToken(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
}

/** The parts of a request in which a client may have put a key, and which would reach the provider. */
function possibleKeys(headers: IncomingHttpHeaders, { path, search }: Destination): string[] {
  const inHeaders = Object.keys(headers)
    .filter((name) => CREDENTIAL_HEADER.test(name))
    .map((name) => String(headers[name]).replace(/^\w+ +/, ''))
  const misplaced = /\/t\/([^/]+)/.exec(path)?.slice(1).map(unescapeUrl) ?? []
  return [...inHeaders, ...misplaced, ...new URLSearchParams(search).values()]
}

/** Who may ask what. The server runs code, so a caller is trusted only as far as it has shown cause. */
export class Access {
  /** The proxy and the read-only routes need no token. That is so on loopback, unless the user demands it. */
  readonly isLocal: boolean
  readonly signIns = new SignIns()
  readonly #token: string
  readonly #codeFolder: CodeFolder | undefined
  readonly #hosts: string[]
  readonly #origins: string[]

  constructor(host: string, token: string, codeFolder?: CodeFolder, options: AccessOptions = {}) {
    this.isLocal = isLoopback(host) && !options.requireToken
    this.#hosts = (options.allowHosts ?? []).map(allowedHost)
    this.#origins = (options.allowOrigins ?? []).map(allowedOrigin)
    this.#token = token
    this.#codeFolder = codeFolder
  }

  /** Stops a web page whose name has been pointed at this machine. On other interfaces the token does that. */
  checkHost({ host = '' }: IncomingHttpHeaders): Denial | undefined {
    if (!this.isLocal || isLoopback(host.replace(/:\d+$/, ''))) return undefined
    const name = hostnameOf(host)
    if (name && this.#hosts.includes(name)) return undefined
    const remedy = `If the name is yours, start it with --allow-host ${name ?? 'NAME'}; behind a reverse proxy, with --require-token.`
    const message = `Ballast answers only to localhost and loopback addresses. ${remedy}`
    return { status: 403, code: 'foreign_host', message }
  }

  isAllowedOrigin({ origin = '' }: IncomingHttpHeaders): boolean {
    return this.#origins.includes(origin)
  }

  checkOrigin(headers: IncomingHttpHeaders): Denial | undefined {
    const { host = '', origin } = headers
    if (origin === undefined || URL.parse(origin)?.host === host.toLowerCase() || this.isAllowedOrigin(headers))
      return undefined
    const shown = /^[\w+.-]+:\/\/[\w.:[\]-]+$/.test(origin) ? origin : 'ORIGIN'
    const message = `Ballast does not answer pages of another origin. If you trust this one, start it with --allow-origin ${shown}.`
    return { status: 403, code: 'foreign_origin', message }
  }

  /** `how` tells the caller where the token goes. */
  checkToken(given: string | undefined, how: string, needed: Scope = 'full'): Denial | undefined {
    const scope = given === undefined ? undefined : this.scopeOf(given)
    if (scope === 'full' || scope === needed) return undefined
    if (scope)
      return { status: 403, code: 'limited_sign_in', ...localize({ message: runningMessages.limitedSignIn() }) }
    const problem = given === undefined ? "This needs Ballast's token" : "That is not Ballast's token"
    return {
      status: 401,
      code: 'unauthorized',
      message: `${problem}. ${how} It is BALLAST_TOKEN, or else printed at launch.`,
    }
  }

  /** Undefined unless the secret is the token or a key. */
  scopeOf(secret: string): Scope | undefined {
    return isSameSecret(secret, this.#token) ? 'full' : this.signIns.scopeOfKey(secret)
  }

  /** The token runs code here, so it must not reach a provider: neither as an API key, nor by a mistyped route of ours. */
  checkMeantForProvider(headers: IncomingHttpHeaders, destination: Destination): Denial | undefined {
    if (!possibleKeys(headers, destination).some((key) => this.scopeOf(key))) return undefined
    if (!PROVIDER_PATH.test(destination.path)) {
      const message = 'Ballast has no such route, and does not send its token to a provider. See /openapi.json.'
      return { status: 404, code: 'not_found', message }
    }
    const where = this.isLocal ? 'The proxy needs no token here.' : 'The token goes in the base URL: /t/<token>/v1.'
    const message = `Ballast does not send its own token to a provider. Use the provider's key as the API key. ${where}`
    return { status: 401, code: 'token_as_key', message }
  }

  /** A new key for the token, or for a code or a key, which is spent. */
  signIn(secret: string): { key: string; scope: Scope } | undefined {
    const scope = isSameSecret(secret, this.#token)
      ? 'full'
      : (this.signIns.spend(secret) ?? (this.#codeFolder && spendFiledCode(this.#codeFolder, secret)))
    return scope && { key: this.signIns.newKey(scope), scope }
  }

  /** An address that signs one browser in. It does not expire, since the page is wanted only once a task stalls. */
  signInUrl(origin: string): string {
    return `${origin}/#code=${this.signIns.newCode(Number.POSITIVE_INFINITY)}`
  }
}
