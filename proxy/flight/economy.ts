import { type JsonObject, objectsIn } from '../../common/json.ts'
import type { Dialect } from '../dialects/dialect.ts'
import type { Params } from '../params/definitions.ts'

// In code points. These are the sizes that DSH itself prunes to when its context window fills.
const PRUNE_ABOVE = 8192
const KEEP_FIRST = 4096
const KEEP_LAST = 1024

function prune(holder: JsonObject, field: string): boolean {
  const text = holder[field]
  if (Array.isArray(text)) return objectsIn(text).filter((part) => prune(part, 'text')).length > 0
  if (typeof text !== 'string' || text.length <= PRUNE_ABOVE) return false
  const points = Array.from(text)
  if (points.length <= PRUNE_ABOVE) return false
  const gap = `\n\n[${points.length - KEEP_FIRST - KEEP_LAST} characters left out to save bandwidth]\n\n`
  holder[field] = points.slice(0, KEEP_FIRST).join('') + gap + points.slice(-KEEP_LAST).join('')
  return true
}

export function wantsEconomy({ reduceMaxTokens, pruneToolResults }: Params): boolean {
  return reduceMaxTokens !== null || pruneToolResults
}

/** Changes the request in place, the same way every time, and says whether anything changed. */
export function economise(
  request: JsonObject,
  dialect: Dialect,
  { reduceMaxTokens, pruneToolResults }: Params,
): boolean {
  const lowered = reduceMaxTokens !== null && dialect.lowerLimit(request, reduceMaxTokens)
  const pruned = pruneToolResults ? dialect.toolResults(request).filter(([holder, field]) => prune(holder, field)) : []
  return lowered || pruned.length > 0
}
