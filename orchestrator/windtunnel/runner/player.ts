import { setTimeout as sleep } from 'node:timers/promises'
import { messageIn } from '../../../common/message.ts'
import type { CallResult, Step } from '../cases/case.ts'
import { type Exchange, isBrowserStep } from '../cases/steps.ts'
import { check, fail, isFailure } from '../check.ts'
import { checkImport, checkMount } from '../checks/loading.ts'
import type { Playback } from '../script/playback.ts'
import { show } from '../support/text.ts'
import { activity, ending } from './messages.ts'
import { WebPage } from './page.ts'
import type { Trial } from './trial.ts'
import { httpRequest, rpcCall } from './web-requests.ts'

/** A plugin may send a side request, or start a subagent, some time after the step that causes it. */
const BACKGROUND_WAIT_MS = 5000
const POLL_MS = 20

/** Plays the user's steps of a case's script, one after another. The provider plays the model's. */
export class Player {
  readonly #trial: Trial
  readonly #playback: Playback
  /** The ids of the sessions, by their names in the script. */
  readonly #ids = new Map<string, string>()
  #session: string
  #page: WebPage | undefined

  constructor(trial: Trial, playback: Playback) {
    this.#trial = trial
    this.#playback = playback
    this.#session = playback.id
    this.#ids.set('main', playback.id)
    trial.dsh.recorder.playing.set(playback.id, playback)
  }

  /** `atEnd` runs while the sessions are still open. */
  async play(atEnd?: (player: Player) => Promise<void>): Promise<void> {
    const playback = this.#playback
    await this.#open()
    for (const exchange of playback.exchanges) {
      playback.begin(exchange)
      if ((await this.#take(exchange)) && !playback.broken) {
        await this.#awaitBackground()
        continue
      }
      // The failure is reported already, and the steps that it cuts off need no report of their own.
      for (const step of playback.script) if (!playback.played.has(step)) playback.played.set(step, undefined)
      break
    }
    await atEnd?.(this)
    await this.#close()
    this.#trial.dsh.recorder.playing.clear()
    this.#trial.notePlayed([playback])
  }

  async page(): Promise<WebPage> {
    this.#trial.activity = activity.page()
    return (this.#page ??= await WebPage.open(this.#trial.dsh, this.#session))
  }

  async #awaitBackground(): Promise<void> {
    const isWaiting = (): boolean => this.#playback.waiting.some((step) => step.for)
    for (let waited = 0; waited < BACKGROUND_WAIT_MS && isWaiting(); waited += POLL_MS) await sleep(POLL_MS)
  }

  /** Resolves to whether the script can go on. */
  async #take(exchange: Exchange): Promise<boolean> {
    const { step } = exchange
    const { dsh } = this.#trial
    if (step.restart) return this.#restart()
    if (isBrowserStep(step)) {
      const page = await this.page()
      const checks = page.hasBooted ? await page.play(step) : []
      this.#trial.record(checks)
      return page.hasBooted && !checks.some(isFailure)
    }
    if (step.session) {
      await this.#closePage()
      this.#session = this.#ids.get(step.session) ?? dsh.newSessionId()
      this.#ids.set(step.session, this.#session)
      dsh.recorder.playing.set(this.#session, this.#playback)
      return true
    }
    const name = step.prompt ?? step.command ?? step.http ?? step.rpc ?? `settings ${step.settings}`
    this.#trial.activity = step.prompt ? activity.turn() : activity.running({ name: show(name) })
    const args = this.#playback.argumentsOf(step, step)
    if (this.#playback.broken) return false
    const result = await this.#act(step, args)
    if (result) this.#playback.calls.push({ id: '', name, arguments: JSON.stringify(args) ?? '', result, step })
    else if (!this.#playback.turns.has(exchange)) this.#playback.turnEnded({ kind: 'nothing' })
    return true
  }

  /** A prompt has no result, unless it is a command. */
  async #act({ prompt, command, http, rpc, settings }: Step, args: unknown): Promise<CallResult | undefined> {
    const { probe, recorder, web } = this.#trial.dsh
    if (settings) {
      recorder.coverage.raise('settings', 'ran', (name) => name === settings)
      return probe.changeSettings({ namespace: settings, changes: args })
    }
    const path = rpc ?? http?.split(/[ ?]/)[1]
    if (path) {
      recorder.coverage.routeRan(path)
      return http ? httpRequest(await web, http, args) : rpcCall(await web, path, args)
    }
    const text = prompt ?? command ?? ''
    const result = await probe.type({ session: this.#session, text, as: command ? 'command' : 'either' })
    if (result) recorder.coverage.raise('command', 'ran', (name) => name === text.split(/\s/)[0])
    return result ?? (command ? { isError: true, code: 'UNKNOWN_COMMAND', text: 'DSH has no such command' } : undefined)
  }

  async #restart(): Promise<boolean> {
    const trial = this.#trial
    await this.#close()
    await trial.restartDsh()
    const { error } = await trial.load()
    const checks = error
      ? checkImport(error, trial.dsh.job.subject)
      : checkMount(await trial.mount(), trial.case, false)
    for (const one of checks.filter(isFailure)) {
      trial.record(check(one.id, [fail(ending.afterRestart({ finding: messageIn(one, 'message') }), one.evidence)]))
    }
    await this.#open([...this.#ids.values()])
    return !checks.some(isFailure) && !this.#playback.reloads.some(Boolean)
  }

  async #open(stored: string[] = []): Promise<void> {
    const { dsh, stopWithinMs, model } = this.#trial
    await dsh.probe.open({ sessions: [], stored, stopWithinMs, model, reload: true })
  }

  async #closePage(): Promise<void> {
    this.#trial.record((await this.#page?.close()) ?? [])
    this.#page = undefined
  }

  async #close(): Promise<void> {
    await this.#closePage()
    this.#trial.catalogue = await this.#trial.dsh.probe.close()
  }
}
