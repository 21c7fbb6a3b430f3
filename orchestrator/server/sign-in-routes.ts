import * as Schema from 'effect/Schema'
import type { Context } from 'hono'
import { type Access, bearerToken, type Denial, deny } from './access.ts'
import { type Route, route } from './route.ts'
import { CODE_LIFETIME_MS } from './sign-ins.ts'

const SIGN_IN = '/api/sign-in'
const TABS = `${SIGN_IN}/tabs/`

const Session = Schema.Struct({ key: Schema.String, scope: Schema.Literals(['full', 'limited']) })

const NOT_ACCEPTED: Denial = {
  status: 401,
  code: 'unauthorized',
  message: "Signing in needs Ballast's token, or a code that has not been used. Send Authorization: Bearer <either>.",
}

const secretOf = (c: Context): string => bearerToken(c.req.header()) ?? ''

function basicPassword(c: Context): string | undefined {
  const encoded = /^Basic +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1]
  return encoded && Buffer.from(encoded, 'base64').toString().split(':')[1]
}

/** These take more than a bearer token, and a code must be checked and spent in a single step. */
export function checksItself(method: string, path: string): boolean {
  return method === 'POST' && (path === SIGN_IN || path.startsWith(TABS))
}

export function signInRoutes(access: Access): Route[] {
  return [
    route({
      method: 'POST',
      path: `${SIGN_IN}/codes`,
      summary: `Make a code; opening /#code=<code> within ${CODE_LIFETIME_MS / 1000} s signs a browser in, once`,
      answers: { 200: Schema.Struct({ code: Schema.String }) },
      handle: (c) => c.json({ code: access.signIns.newCode() }),
    }),
    route({
      method: 'POST',
      path: SIGN_IN,
      summary: 'Trade the bearer (the token, or a code or key, which is spent) for a key that stands for the token',
      answers: { 200: Session },
      handle(c) {
        const session = access.signIn(secretOf(c))
        return session ? c.json(session) : deny(c, NOT_ACCEPTED)
      },
    }),
    // web/api/kept-key.ts says how a tab uses this.
    route({
      method: 'POST',
      path: `${TABS}:id/key`,
      summary: 'Give a page back the key that its browser sends as the password of Basic authentication',
      query: { challenge: 'If present, a request without credentials is asked for them, so that a browser keeps them' },
      answers: { 200: Session },
      handle(c) {
        const key = basicPassword(c) ?? secretOf(c)
        const scope = access.scopeOf(key)
        if (scope) return c.json({ key, scope }, 200, { 'cache-control': 'no-store' })
        const refusal = deny(c, NOT_ACCEPTED)
        // After a wrong password, a challenge would make the browser prompt the user.
        if (!key && c.req.query('challenge') !== undefined)
          refusal.headers.set('www-authenticate', `Basic realm="${encodeURIComponent(c.req.path)}"`)
        return refusal
      },
    }),
    route({
      method: 'GET',
      path: SIGN_IN,
      summary: 'Check that the bearer is still accepted',
      answers: { 200: Schema.Struct({ signedIn: Schema.Boolean }) },
      handle: (c) => c.json({ signedIn: true }),
    }),
    route({
      method: 'DELETE',
      path: SIGN_IN,
      summary: 'End the key that is the bearer',
      answers: { 200: Schema.Struct({ ended: Schema.Boolean }) },
      handle: (c) => c.json({ ended: access.signIns.spend(secretOf(c)) !== undefined }),
    }),
  ]
}
