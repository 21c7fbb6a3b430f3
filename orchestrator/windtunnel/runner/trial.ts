import picomatch from 'picomatch'
import { UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import type { Case, ModelChoice, Step } from '../cases/case.ts'
import { type Check, isFailure } from '../check.ts'
import type { Catalogue, Interference, Leak, Loaded, Mounted, Unmounted } from '../probe/protocol.ts'
import type { Playback } from '../script/playback.ts'
import type { Dsh } from './dsh.ts'
import { activity } from './messages.ts'
import { Recorder } from './recorder.ts'
import { changedPaths, type FileState } from './sandbox.ts'

const DEFAULT_STOP_WITHIN_MS = 1000

/** One case under way in one DSH: the moves that can be made, and the checks so far. */
export class Trial {
  readonly dsh: Dsh
  readonly case: Case
  readonly checks: Check[] = []
  /** What DSH is doing, in case it hangs or dies. */
  activity = activity.starting()
  catalogue: Catalogue = { tools: [] }
  /** A call that would not stop is still running in the process. */
  abandoned = false
  /** Why the case cannot be judged, should no check fail. */
  doubt: Message | undefined
  /** The model of its sessions. Default: DSH's. */
  model: ModelChoice | undefined
  #hasRestarted = false
  #cleanFiles: FileState = new Map()
  /** Paths that changed while the plugin was being loaded or unloaded. What a call writes is its product. */
  readonly #touched = new Set<string>()

  constructor(dsh: Dsh, definition: Case) {
    this.dsh = dsh
    this.case = definition
    this.model = definition.model
    dsh.recorder = new Recorder(definition.mocks)
  }

  get stopWithinMs(): number {
    return this.case.inject?.stopWithinMs ?? DEFAULT_STOP_WITHIN_MS
  }

  record(...checks: Check[][]): void {
    this.checks.push(...checks.flat())
  }

  /** For an injection that had nothing to work on. That is a mistake in the case, unless a failure explains it. */
  untestable(message: Message): void {
    if (!this.checks.some(isFailure)) throw new UserError(message)
  }

  async begin(): Promise<void> {
    this.dsh.takeStderr()
    this.dsh.sandbox.resetWorkspace(this.case.files)
    this.#cleanFiles = this.dsh.sandbox.files()
    await this.#beginInProbe()
  }

  /** Unmounts the plugin, ends DSH and starts it again. The files stay. */
  async restartDsh(): Promise<void> {
    await this.unmount()
    this.activity = activity.restarting()
    this.#hasRestarted = true
    await this.dsh.process.stop()
    await this.dsh.boot()
    await this.#beginInProbe()
  }

  load(): Promise<Loaded> {
    return this.#watchingFiles(activity.importing(), () => this.dsh.probe.load('plugin'))
  }

  mount(): Promise<Mounted> {
    return this.#watchingFiles(activity.applying(), () => this.dsh.probe.mount('plugin', { config: this.case.config }))
  }

  unmount(): Promise<Unmounted> {
    return this.#watchingFiles(activity.unmounting(), () => this.dsh.probe.unmount('plugin'))
  }

  /** Starts over, with fresh modules and a fresh workspace. */
  async startOver(): Promise<void> {
    await this.unmount()
    this.dsh.sandbox.resetWorkspace(this.case.files)
    await this.load()
    await this.mount()
  }

  async play(script: readonly Step[], interference?: Interference): Promise<Playback> {
    const playback = this.dsh.newPlayback(script, this.case.prompt)
    await this.playTogether([playback], interference)
    return playback
  }

  async playTogether(playbacks: Playback[], interference?: Interference): Promise<void> {
    this.activity = activity.turn()
    const { stopWithinMs, model } = this
    this.catalogue = await this.dsh.play(playbacks, { stopWithinMs, model, interference })
    this.notePlayed(playbacks)
  }

  notePlayed(playbacks: Playback[]): void {
    this.abandoned ||= playbacks.some(({ calls }) => calls.some(({ result }) => result?.stoppedInTime === false))
  }

  /** The difference from the state before mounting, and whether the process is fit for another case. */
  async footprint(): Promise<{ leaks: Leak[]; clean: boolean }> {
    this.activity = activity.idle()
    const inProcess = await this.dsh.probe.leaks()
    const now = this.dsh.sandbox.files()
    const changed = changedPaths(this.#cleanFiles, now)
    const files = changed
      .filter((path) => this.#touched.has(path) && !this.#isAllowed(path))
      .map((name): Leak => {
        const change = !now.has(name) ? 'removed' : this.#cleanFiles.has(name) ? 'changed' : 'added'
        // A home folder, or a hidden folder in the workspace, is where a plugin is meant to keep its data.
        return { kind: 'files', name, change, harmless: /^((dsh-)?home|workspace\/\.[^/]+)\//.test(name) }
      })
    const clean = inProcess.clean && !this.#hasRestarted && changed.every((path) => path.startsWith('workspace/'))
    return { leaks: [...inProcess.leaks, ...files], clean }
  }

  async #beginInProbe(): Promise<void> {
    const { probe, recorder, provider } = this.dsh
    await probe.redirect({ hosts: recorder.mocks.hosts, port: provider.port })
    await probe.beginCase()
  }

  #isAllowed(path: string): boolean {
    const { allowFiles = [], expect } = this.case
    const inWorkspace = /^workspace\/(.*)/s.exec(path)?.[1]
    if (!inWorkspace) return false
    const isExpected = Object.entries(expect?.files ?? {}).some(([name, text]) => name === inWorkspace && text !== null)
    return isExpected || picomatch.isMatch(inWorkspace, [...allowFiles], { dot: true })
  }

  async #watchingFiles<Result>(doing: Message, move: () => Promise<Result>): Promise<Result> {
    this.activity = doing
    const before = this.dsh.sandbox.files()
    const result = await move()
    for (const path of changedPaths(before, this.dsh.sandbox.files())) this.#touched.add(path)
    return result
  }
}
