import type * as Schema from 'effect/Schema'
import { type Context, Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { messageOf, refusal, UserError } from '../../common/errors.ts'
import { validate } from '../../common/validate.ts'
import { serverErrors } from './messages.ts'

const MAX_BODY_MIB = 32

/** What the server gives to each part of the API. */
export interface ApiContext {
  /** `BALLAST_HOME`. */
  home: string
  /** The server's working folder, against which relative paths resolve. */
  cwd: string
  env: NodeJS.ProcessEnv
}

/** One part of the API, such as /api/weaknet. */
export interface Api {
  routes: Route[]
  /** Ends whatever the routes started. */
  close?(): Promise<void>
}

/** JSON of this schema, or a media type. */
export type Answer = Schema.Top | string

export interface Route<Body = unknown> {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  /** The full path, in Hono's syntax. */
  path: string
  summary: string
  /** Query parameters and what each means. */
  query?: Record<string, string>
  /** Validates the JSON body and describes it in /openapi.json. A missing body counts as `{}`. */
  body?: Schema.Decoder<Body>
  /** By status, for /openapi.json. Any other status comes with an error. */
  answers: Record<number, Answer | Answer[]>
  handle(c: Context, body: Body): Response | Promise<Response>
}

/** Infers the handler's body type from the schema. */
export function route<Body = undefined>(definition: Route<Body>): Route {
  return definition
}

async function readBody<Body>(c: Context, schema: Schema.Decoder<Body>): Promise<Body> {
  const text = (await c.req.text()).trim()
  let json: unknown
  try {
    json = JSON.parse(text || '{}')
  } catch (error) {
    throw new UserError(serverErrors.notJson({ cause: messageOf(error) }), { code: 'invalid_json' })
  }
  return validate(schema, json, serverErrors.invalidBody())
}

export function answerError(error: Error, c: Context): Response {
  if (error instanceof UserError) return c.json(error.toJSON(), error.status)
  console.error('ballast:', error)
  return c.json(refusal(500, 'internal', serverErrors.internal()).toJSON(), 500)
}

export function apiApp(routes: Route[]): Hono {
  const app = new Hono()
  const tooLarge = refusal(413, 'request_too_large', serverErrors.tooLarge({ mebibytes: MAX_BODY_MIB }))
  const limit = bodyLimit({ maxSize: MAX_BODY_MIB * 2 ** 20, onError: (c) => answerError(tooLarge, c) })
  for (const entry of routes) {
    app.on(entry.method, entry.path, limit, async (c) => entry.handle(c, entry.body && (await readBody(c, entry.body))))
  }
  app.notFound((c) =>
    answerError(refusal(404, 'not_found', serverErrors.noRoute({ method: c.req.method, path: c.req.path })), c),
  )
  return app.onError(answerError)
}
