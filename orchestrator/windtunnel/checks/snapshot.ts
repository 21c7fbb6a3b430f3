import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { messageOf, UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { isObject, toJson } from '../../../common/json.ts'
import { type Check, check, fail } from '../check.ts'
import type { ToolSchema } from '../probe/protocol.ts'
import { readDocument } from '../support/files.ts'
import { show } from '../support/text.ts'

const VERSION = 1

function drift(recorded: unknown, actual: unknown, path: string[]): string[] {
  if (isDeepStrictEqual(recorded, actual)) return []
  if (isObject(recorded) && isObject(actual)) {
    return Object.keys({ ...recorded, ...actual }).flatMap((key) => drift(recorded[key], actual[key], [...path, key]))
  }
  const field = path.join('.')
  if (recorded === undefined) return [`${field} is new`]
  if (actual === undefined) return [`${field} is gone`]
  return [`${field} was ${show(recorded)} and is now ${show(actual)}`]
}

function readSnapshot(file: string): unknown {
  const remedy = 'If it is a damaged snapshot, delete it and write it again with --update.'
  let snapshot: unknown
  try {
    snapshot = readDocument(file)
  } catch (error) {
    throw new UserError(`${messageOf(error)}. ${remedy}`)
  }
  if (isObject(snapshot) && snapshot.version === VERSION && isObject(snapshot.tools)) return snapshot.tools
  throw new UserError(
    `${file} is not a snapshot of version ${VERSION}. Upgrade Ballast, or name another file. ${remedy}`,
  )
}

/** Compares the tools with the committed record of them. `update` makes the record agree. */
export async function checkSnapshot(file: string, schemas: readonly ToolSchema[], update: boolean): Promise<Check[]> {
  const sorted = schemas.toSorted((a, b) => (a.name < b.name ? -1 : 1))
  const tools = Object.fromEntries(
    sorted.map(({ name, description, parameters, output }) => [name, { description, parameters, output }]),
  )
  const exists = existsSync(file)
  if (!exists && !update) throw new UserError(`The snapshot ${file} does not exist. Write it with --update.`)
  const changes = exists ? drift(readSnapshot(file), tools, []) : []
  if (update && (!exists || changes.length > 0)) await writeAtomically(file, toJson({ version: VERSION, tools }))
  return check(
    'L1.snapshot',
    update ? [] : changes.map((change) => fail(`${change}. Undo that, or accept it with --update.`)),
  )
}
