/** Has a runner read the case files. With a precheck, what they import is scanned before it is loaded. */

import { realpathSync } from 'node:fs'
import { dirname } from 'node:path'
import * as Effect from 'effect/Effect'
import { causeOf, UserError } from '../../../common/errors.ts'
import { lines, type Message } from '../../../common/message.ts'
import type { Runner } from '../runner/client.ts'
import type { Job, Listing } from '../runner/protocol.ts'
import { portablePath } from '../support/files.ts'
import { planning } from './messages.ts'
import { type Precheck, packageToScan } from './precheck.ts'

const IMPORT_LIMIT_MS = 30_000

export interface FoundCase extends Listing {
  /** The name in both languages, if it is ours. */
  title?: Message
  /** Its file, as the report names it. */
  label: string
  /** What its paths are relative to. */
  folder: string
  source: Job['source']
}

/** A case file that was not read, because the scanner refused this `path`: the file's package, or one of its imports. */
export interface RefusedFile {
  file: string
  label: string
  path: string
}

const listFile = Effect.fnUntraced(function* (file: string, label: string, runner: Runner, precheck?: Precheck) {
  const real = realpathSync(file)
  // A case file that comes with a plugin is that author's code too.
  let unscanned = precheck && (precheck.knownRefusalOf(real) || packageToScan(real)) ? [real] : []
  for (;;) {
    for (const path of unscanned) if (precheck && (yield* precheck.refusalOf(path))) return { file, label, path }
    const listed = yield* runner.call(IMPORT_LIMIT_MS, (rpc) => rpc.list({ file, label, scanned: precheck?.accepted }))
    if (Array.isArray(listed)) return listed
    unscanned = listed.unscanned
    // Node caches a failed import, so the next try needs a new process.
    yield* runner.stop()
  }
})

/** Every broken file is reported, so that one run shows all that needs mending. */
export const listCases = Effect.fnUntraced(function* (
  files: string[],
  cwd: string,
  runner: Runner,
  precheck?: Precheck,
) {
  const cases: FoundCase[] = []
  const refused: RefusedFile[] = []
  const problems: Message[] = []
  for (const file of files) {
    const label = portablePath(cwd, file)
    const listed = yield* Effect.result(listFile(file, label, runner, precheck))
    if (listed._tag === 'Failure') {
      const { failure } = listed
      problems.push(
        failure instanceof UserError ? causeOf(failure) : planning.runnerLost({ file: label, how: failure.how }),
      )
    } else if (Array.isArray(listed.success)) {
      const folder = dirname(file)
      cases.push(...listed.success.map((one, index) => ({ ...one, label, folder, source: { file, label, index } })))
    } else refused.push(listed.success)
  }
  // This runner's import guard would block what a case imports while it runs.
  if (precheck) yield* runner.stop()
  if (problems.length > 0) return yield* Effect.fail(new UserError(lines(problems), { code: 'broken_case' }))
  return { cases, refused }
})
