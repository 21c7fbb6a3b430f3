import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { causeOf, UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { isObject, toJson } from '../../../common/json.ts'
import type { Message } from '../../../common/message.ts'
import { type Check, check, fail } from '../check.ts'
import { option } from '../messages.ts'
import type { ToolSchema } from '../probe/protocol.ts'
import { readDocument } from '../support/files.ts'
import { show } from '../support/text.ts'
import { snapshots } from './contract-messages.ts'

const VERSION = 1

function drift(recorded: unknown, actual: unknown, path: string[]): Message[] {
  if (isDeepStrictEqual(recorded, actual)) return []
  if (isObject(recorded) && isObject(actual)) {
    return Object.keys({ ...recorded, ...actual }).flatMap((key) => drift(recorded[key], actual[key], [...path, key]))
  }
  const change = { field: path.join('.'), option: option.update() }
  if (recorded === undefined) return [snapshots.added(change)]
  if (actual === undefined) return [snapshots.removed(change)]
  return [snapshots.changed({ ...change, before: show(recorded), after: show(actual) })]
}

function readSnapshot(file: string): unknown {
  const unusable = (problem: Message) => new UserError(snapshots.damaged({ problem, option: option.update() }))
  let snapshot: unknown
  try {
    snapshot = readDocument(file)
  } catch (error) {
    throw unusable(causeOf(error))
  }
  if (isObject(snapshot) && snapshot.version === VERSION && isObject(snapshot.tools)) return snapshot.tools
  throw unusable(snapshots.foreign({ file, version: VERSION }))
}

/** Compares the tools with the committed record of them. `update` makes the record agree. */
export async function checkSnapshot(file: string, schemas: readonly ToolSchema[], update: boolean): Promise<Check[]> {
  const sorted = schemas.toSorted((a, b) => (a.name < b.name ? -1 : 1))
  const tools = Object.fromEntries(
    sorted.map(({ name, description, parameters, output }) => [name, { description, parameters, output }]),
  )
  const exists = existsSync(file)
  if (!exists && !update) throw new UserError(snapshots.absent({ file, option: option.update() }))
  const changes = exists ? drift(readSnapshot(file), tools, []) : []
  if (update && (!exists || changes.length > 0)) await writeAtomically(file, toJson({ version: VERSION, tools }))
  return check('L1.snapshot', update ? [] : changes.map((change) => fail(change)))
}
