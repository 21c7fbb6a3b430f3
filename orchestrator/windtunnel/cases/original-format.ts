/** Reads a case that was written for dsh-windtunnel. What is not in its format is left for the schema to judge. */
import { fieldsOf, isObject } from '../../../common/json.ts'

const MODULE_PATH = /^(file:|[./\\]|[a-z]:[\\/])/i

function step(given: unknown): unknown {
  if (!isObject(given)) return given
  const { toolCalls, text, ...rest } = given
  const call = ({ name, arguments: args, ...others }: Record<string, unknown>) => ({ call: name, args, ...others })
  return {
    ...rest,
    ...(text !== undefined && { say: text }),
    ...(toolCalls !== undefined && { calls: [toolCalls].flat().map(fieldsOf).map(call) }),
  }
}

/** In DSH's own overlays, an entry with a `name` changes the row of that package. There it stands beside an `insert`. */
function patch(entries: unknown[]): unknown[] {
  const hasInsert = entries.some((entry) => fieldsOf(entry).insert)
  return entries.map((entry) => {
    const { name, insert } = fieldsOf(entry)
    const isRow = typeof name === 'string' && !insert && (!hasInsert || MODULE_PATH.test(name))
    return isRow ? { insert: [entry] } : entry
  })
}

export function fromOriginalFormat(definition: unknown): unknown {
  if (!isObject(definition)) return definition
  const { script, expect, sutPatch } = definition
  return {
    ...definition,
    ...(Array.isArray(script) && { script: script.map(step) }),
    ...(Array.isArray(expect) && { expect: { events: expect } }),
    ...(Array.isArray(sutPatch) && { sutPatch: patch(sutPatch) }),
  }
}
