import { STATUS_CODES } from 'node:http'
import { toMultiDocumentOpenApi3_1 } from 'effect/JsonSchema'
import * as Schema from 'effect/Schema'
import { toJsonSchemaMultiDocument, toRepresentations } from 'effect/SchemaRepresentation'
import { packageVersion } from '../installation.ts'
import { needsToken } from './open-routes.ts'
import type { Answer, Route } from './route.ts'

const JSON_TYPE = 'application/json'

const Failure = Schema.Struct({
  error: Schema.StructWithRest(Schema.Struct({ message: Schema.String, code: Schema.String }), [
    Schema.Record(Schema.String, Schema.Json),
  ]),
}).annotate({ identifier: 'Error' })

/** Turns schemas into JSON Schema. Those with an identifier are collected, to be written once. */
class Components {
  readonly schemas: Record<string, unknown> = {}

  describe(schema: Schema.Top): unknown {
    const { ast } = Schema.toEncoded(Schema.toCodecJson(schema as Schema.Codec<unknown>))
    const { schemas, definitions } = toMultiDocumentOpenApi3_1(toJsonSchemaMultiDocument(toRepresentations([ast])))
    Object.assign(this.schemas, definitions)
    return schemas[0]
  }

  content(answers: Answer | Answer[]): object {
    const entries = [answers]
      .flat()
      .map((answer) => (typeof answer === 'string' ? [answer, {}] : [JSON_TYPE, { schema: this.describe(answer) }]))
    return Object.fromEntries(entries)
  }
}

function operation({ method, path, summary, query = {}, body, answers }: Route, components: Components): object {
  const text = { type: 'string' }
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text }))
  const inQuery = Object.entries(query).map(([name, description]) => ({ name, in: 'query', description, schema: text }))
  const responses = Object.entries({ ...answers, default: Failure }).map(([status, answer]) => [
    status,
    { description: STATUS_CODES[status] ?? 'An error', content: components.content(answer) },
  ])
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: body && { content: components.content(body) },
    security: needsToken(method, path) ? [{ token: [] }] : [],
    responses: Object.fromEntries(responses),
  }
}

export function openApiDocument(routes: Route[]): object {
  const components = new Components()
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)(\{.*?\})?/g, '{$1}')
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route, components) }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Ballast',
      version: packageVersion(),
      description: "Ballast's own routes. /v1/* and /u/{name}/* are the proxy, and speak the provider's API.",
    },
    paths,
    components: { schemas: components.schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  }
}
