import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import { ifPresent, readDocument, sha256 } from '../files.ts'
import type { Patch } from '../records.ts'
import { runSays } from './messages.ts'
import { Run } from './run.ts'

export const TREE_NAMES = ['control', 'candidate'] as const
export type TreeName = (typeof TREE_NAMES)[number]

/** The files of one run. */
export class RunStore {
  readonly folder: string
  readonly outputFolder: string
  readonly reportJson: string
  readonly reportMarkdown: string
  /** In a replay, a copy of the report that it checks. */
  readonly replayedJson: string

  constructor(folder: string) {
    this.folder = folder
    this.outputFolder = join(folder, 'output')
    this.reportJson = join(folder, 'report.json')
    this.reportMarkdown = join(folder, 'report.md')
    this.replayedJson = join(folder, 'replayed.json')
  }

  /** The folder ignores itself, so no ignore file of the user's has to change. */
  create(): Promise<void> {
    return writeAtomically(join(this.folder, '.gitignore'), '*\n')
  }

  worktree(name: TreeName): string {
    return join(this.folder, name)
  }

  find(): Promise<Run | undefined> {
    return readDocument(Run, join(this.folder, 'run.json'))
  }

  async load(): Promise<Run> {
    const run = await this.find()
    if (run) return run
    throw new UserError(runSays.deleted({ folder: this.folder }), { code: 'no_run', status: 404 })
  }

  save(run: Run): Promise<void> {
    return writeAtomically(join(this.folder, 'run.json'), toJson(run))
  }

  /** Patches are named by their hash so freezing a new one loses no earlier one. */
  #patchPath(hash: string): string {
    return join(this.folder, 'patches', `${hash}.patch`)
  }

  savePatch(bytes: Buffer): Promise<void> {
    return writeAtomically(this.#patchPath(sha256(bytes)), bytes)
  }

  async readPatch(patch: Patch | undefined): Promise<Buffer> {
    if (!patch) return Buffer.alloc(0)
    const path = this.#patchPath(patch.sha256)
    const bytes = await ifPresent(readFile(path))
    if (bytes && sha256(bytes) === patch.sha256) return bytes
    throw new UserError(runSays.patchChanged({ path }), {
      code: 'hash_mismatch',
      status: 409,
    })
  }
}
