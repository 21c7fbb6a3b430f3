import * as Schema from 'effect/Schema'
import { packageVersion } from '../installation.ts'
import { needsToken } from './open-routes.ts'
import type { Route } from './route.ts'

function operation({ method, path, summary, query = {}, body }: Route): object {
  const text = { type: 'string' }
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text }))
  const inQuery = Object.entries(query).map(([name, description]) => ({ name, in: 'query', description, schema: text }))
  const schema = body && Schema.toJsonSchemaDocument(body).schema
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: schema && { content: { 'application/json': { schema } } },
    security: needsToken(method, path) ? [{ token: [] }] : [],
    responses: {
      '2XX': { description: summary },
      '4XX': { description: 'An error, as `{"error": {"message", "code"}}`' },
    },
  }
}

export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)(\{.*?\})?/g, '{$1}')
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Ballast',
      version: packageVersion(),
      description: "Ballast's own routes. /v1/* and /u/{name}/* are the proxy, and speak the provider's API.",
    },
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  }
}
