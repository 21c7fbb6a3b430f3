import { Ajv2020 } from 'ajv/dist/2020.js'

/** The description leaves objects open to later fields. A test must notice a field that it lacks. */
function closed(_key, value) {
  return value?.properties && value.additionalProperties === true ? { ...value, additionalProperties: false } : value
}

/** Every server has the same one, and describing its routes makes it load them all. */
let document

/** A function that throws unless an answer is as the server's /openapi.json describes it. */
export async function answerChecker(url) {
  document ??= JSON.parse(await (await fetch(`${url}/openapi.json`)).text(), closed)
  const ajv = new Ajv2020({ strict: false })
  const templates = Object.keys(document.paths).map((path) => [
    path,
    new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
  ])
  return (method, path, { status, headers }, body) => {
    const [template] = templates.find(([, pattern]) => pattern.test(path.split('?')[0])) ?? []
    const responses = document.paths[template]?.[method.toLowerCase()]?.responses ?? {}
    const type = headers.get('content-type').split(';')[0]
    const content = (responses[status] ?? (status >= 400 ? responses.default : undefined))?.content[type]
    if (!content) throw new Error(`${method} ${path}: a ${status} of ${type} is not described`)
    if (content.schema && !ajv.validate({ ...content.schema, components: document.components }, body)) {
      throw new Error(`${method} ${path} differs from its description: ${JSON.stringify(ajv.errors)}`)
    }
  }
}
