import { UserError } from '../../../common/errors.ts'
import type { Case, Step } from '../cases/case.ts'
import { type Check, isFailure } from '../check.ts'
import type { Catalogue, Interference, Leak, Loaded, Mounted, Unmounted } from '../probe/protocol.ts'
import type { Session } from '../script/session.ts'
import type { Dsh } from './dsh.ts'
import { changedPaths, type FileState } from './sandbox.ts'

const DEFAULT_PROMPT = 'Follow the script.'
const DEFAULT_STOP_WITHIN_MS = 1000

/** One case under way in one DSH: the moves that can be made, and the checks so far. */
export class Trial {
  readonly dsh: Dsh
  readonly case: Case
  readonly checks: Check[] = []
  /** Completes the sentence "DSH died while…". */
  activity = 'starting the case'
  catalogue: Catalogue = { tools: [] }
  /** A call that would not stop is still running in the process. */
  abandoned = false
  #cleanFiles: FileState = new Map()
  /** Paths that changed while the plugin was being loaded or unloaded. What a call writes is its product. */
  readonly #touched = new Set<string>()

  constructor(dsh: Dsh, definition: Case) {
    this.dsh = dsh
    this.case = definition
  }

  get stopWithinMs(): number {
    return this.case.inject?.stopWithinMs ?? DEFAULT_STOP_WITHIN_MS
  }

  record(...checks: Check[][]): void {
    this.checks.push(...checks.flat())
  }

  /** For an injection that had nothing to work on. That is a mistake in the case, unless a failure explains it. */
  untestable(message: string): void {
    if (!this.checks.some(isFailure)) throw new UserError(message)
  }

  async begin(): Promise<void> {
    this.dsh.takeStderr()
    this.dsh.sandbox.resetWorkspace(this.case.files)
    this.#cleanFiles = this.dsh.sandbox.files()
    await this.dsh.probe.beginCase()
  }

  load(): Promise<Loaded> {
    return this.#watchingFiles('importing the plugin', () => this.dsh.probe.load())
  }

  mount(): Promise<Mounted> {
    return this.#watchingFiles('applying the plugin', () => this.dsh.probe.mount({ config: this.case.config }))
  }

  unmount(): Promise<Unmounted> {
    return this.#watchingFiles('unmounting the plugin', () => this.dsh.probe.unmount())
  }

  /** Starts over, with fresh modules and a fresh workspace. */
  async restart(): Promise<void> {
    await this.unmount()
    this.dsh.sandbox.resetWorkspace(this.case.files)
    await this.load()
    await this.mount()
  }

  async play(script: readonly Step[], interference?: Interference): Promise<Session> {
    const session = this.dsh.newSession(script)
    await this.playTogether([session], interference)
    return session
  }

  async playTogether(sessions: Session[], interference?: Interference): Promise<void> {
    this.activity = 'playing a turn'
    const { stopWithinMs } = this
    const prompt = this.case.prompt ?? DEFAULT_PROMPT
    this.catalogue = await this.dsh.play(sessions, { prompt, stopWithinMs, interference })
    this.abandoned ||= sessions.some(({ calls }) => calls.some(({ result }) => result?.stoppedInTime === false))
  }

  /** The difference from the state before mounting, and whether the process is fit for another case. */
  async footprint(): Promise<{ leaks: Leak[]; clean: boolean }> {
    this.activity = 'idle after unmounting'
    const inProcess = await this.dsh.probe.leaks()
    const now = this.dsh.sandbox.files()
    const changed = changedPaths(this.#cleanFiles, now)
    const files = changed
      .filter((path) => this.#touched.has(path))
      .map((name): Leak => {
        const change = !now.has(name) ? 'removed' : this.#cleanFiles.has(name) ? 'changed' : 'added'
        // A home folder is where a plugin is meant to keep its settings.
        return { kind: 'files', name, change, harmless: /^(dsh-)?home\//.test(name) }
      })
    const clean = inProcess.clean && changed.every((path) => path.startsWith('workspace/'))
    return { leaks: [...inProcess.leaks, ...files], clean }
  }

  async #watchingFiles<Result>(activity: string, move: () => Promise<Result>): Promise<Result> {
    this.activity = activity
    const before = this.dsh.sandbox.files()
    const result = await move()
    for (const path of changedPaths(before, this.dsh.sandbox.files())) this.#touched.add(path)
    return result
  }
}
