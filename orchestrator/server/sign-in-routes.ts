import * as Schema from 'effect/Schema'
import type { Context } from 'hono'
import { type Access, bearerToken, type Denial, deny } from './access.ts'
import { type Route, route } from './route.ts'
import { CODE_LIFETIME_MS } from './sign-ins.ts'

export const SIGN_IN = '/api/sign-in'

const NOT_ACCEPTED: Denial = {
  status: 401,
  code: 'unauthorized',
  message: "Signing in needs Ballast's token, or a code that has not been used. Send Authorization: Bearer <either>.",
}

const secretOf = (c: Context): string => bearerToken(c.req.header()) ?? ''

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
      answers: { 200: Schema.Struct({ key: Schema.String }) },
      handle(c) {
        const key = access.signIn(secretOf(c))
        return key ? c.json({ key }) : deny(c, NOT_ACCEPTED)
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
      handle: (c) => c.json({ ended: access.signIns.spend(secretOf(c)) }),
    }),
  ]
}
