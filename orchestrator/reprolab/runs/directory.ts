import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import * as Schema from 'effect/Schema'
import { UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import { ifPresent, readDocument } from '../files.ts'
import type { Repository } from '../git/repository.ts'
import { runSays } from './messages.ts'

// Finds runs: by repository, through a file in its git directory, and by id, through BALLAST_HOME.

const RUN_ID = /^\d{8}-\d{6}-[0-9a-f]{6}$/

export const RunRef = Schema.Struct({
  version: Schema.Literal(1),
  id: Schema.String.check(Schema.isPattern(RUN_ID)),
  repo: Schema.String,
  commonDir: Schema.String,
  folder: Schema.String,
})
export type RunRef = typeof RunRef.Type

/** Sorts by time, to the millisecond. */
export function newRunId(now: Date): string {
  const [day = '', time = ''] = now.toISOString().replace(/[-:]/g, '').split(/[T.]/)
  return `${day}-${time}-${String(now.getMilliseconds()).padStart(3, '0')}${randomBytes(2).toString('hex').slice(1)}`
}

const currentPath = (commonDir: string): string => join(commonDir, 'reprolab', 'current.json')
const indexFolder = (home: string): string => join(home, 'reprolab', 'runs')
const exists = (ref: RunRef | undefined): ref is RunRef => ref !== undefined && existsSync(join(ref.folder, 'run.json'))

export function makeCurrent(ref: RunRef): Promise<void> {
  return writeAtomically(currentPath(ref.commonDir), toJson(ref))
}

export function addToIndex(home: string, ref: RunRef): Promise<void> {
  return writeAtomically(join(indexFolder(home), `${ref.id}.json`), toJson(ref))
}

/** The run that was last started or advanced in a repository. */
export async function currentRun({ commonDir }: Pick<Repository, 'commonDir'>): Promise<RunRef | undefined> {
  const ref = await readDocument(RunRef, currentPath(commonDir))
  // A copy of a repository inherits the file, but not the run.
  return exists(ref) && ref.commonDir === commonDir ? ref : undefined
}

async function indexed(home: string | undefined, id: string): Promise<RunRef | undefined> {
  const ref = home && RUN_ID.test(id) ? await readDocument(RunRef, join(indexFolder(home), `${id}.json`)) : undefined
  return exists(ref) ? ref : undefined
}

/** `neighbour` is another run of the same repository, beside which to look for a run that is not in the index. */
export async function findRun(home: string | undefined, id: string, neighbour?: RunRef): Promise<RunRef> {
  const beside =
    neighbour && RUN_ID.test(id) ? { ...neighbour, id, folder: join(dirname(neighbour.folder), id) } : undefined
  const ref = exists(beside) ? beside : await indexed(home, id)
  if (ref) return ref
  throw new UserError(runSays.unknown({ id: JSON.stringify(id) }), { code: 'no_run', status: 404 })
}

/** Newest first. A damaged entry hides only itself. */
export async function* indexedRuns(home: string): AsyncGenerator<RunRef> {
  const names = (await ifPresent(readdir(indexFolder(home)))) ?? []
  for (const name of names.sort().reverse()) {
    const ref = await indexed(home, name.replace(/\.json$/, '')).catch(() => undefined)
    if (ref) yield ref
  }
}
