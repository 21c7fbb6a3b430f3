/** What stands in for a script where there is none. No tool body and no command of the plugin's runs. */

import { causeOf, UserError } from '../../../common/errors.ts'
import { browserHalves } from '../cases/subject.ts'
import { check, isFailure, warn } from '../check.ts'
import { describeTurn } from '../checks/behaviour.ts'
import { ECHO, ECHO_TEXT } from '../checks/self-check.ts'
import { checkOtherTool, checkReloads } from '../checks/side-effects.ts'
import { option } from '../messages.ts'
import { scriptedModel } from '../releases/overlay.ts'
import { cite, show } from '../support/text.ts'
import { activity, automatic } from './messages.ts'
import type { Player } from './player.ts'
import type { Trial } from './trial.ts'
import { httpRequest } from './web-requests.ts'

const MAX_ROUTES = 30
const ROUTE_LIMIT_MS = 5000
const MAX_ADAPTERS = 3
const ADAPTER_LIMIT_MS = 5000

/** The plugin's patch may have made its own adapter the default, which could need a key and the network. */
export async function keepToScriptedModel(trial: Trial): Promise<void> {
  const scripted = scriptedModel(trial.dsh.job.boot)
  if ((await trial.dsh.probe.models([])).usual.provider !== scripted.provider) trial.model = scripted
}

/** A GET is meant to change nothing. A refusal is no fault, since the route may want more than its path. */
async function tryRoutes(trial: Trial): Promise<void> {
  const { recorder, web } = trial.dsh
  const signal = AbortSignal.timeout(ROUTE_LIMIT_MS)
  trial.activity = activity.routes()
  for (const path of recorder.coverage.namesOf('route').slice(0, MAX_ROUTES)) {
    const { isError, code, text } = await httpRequest(await web, `GET ${path}`, undefined, signal)
    if (!isError) recorder.coverage.routeRan(path)
    if (isError && !code?.startsWith('5')) continue
    trial.record(
      check('L2.error', [isError && warn(automatic.routeFails({ path, status: code ?? '', text: cite(text) }))]),
    )
  }
}

export async function visitWeb(trial: Trial, player: Player): Promise<void> {
  const { subject, boot } = trial.dsh.job
  if (boot.profile === 'web') await tryRoutes(trial)
  if (browserHalves(subject).length === 0 || trial.checks.some((one) => one.id === 'L0.client' && isFailure(one)))
    return
  try {
    if (boot.profile !== 'web') throw new UserError(automatic.needsWeb({ option: option.profile() }))
    const page = await player.page()
    if (page.hasBooted) await page.visitSettings()
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    trial.record(check('L0.coverage', [warn(automatic.browserIdle({ why: causeOf(error) }))]))
  }
}

export async function tryOtherTool(trial: Trial): Promise<void> {
  const { probe, recorder } = trial.dsh
  const { stopWithinMs } = trial
  const model = scriptedModel(trial.dsh.job.boot)
  const earlier = recorder.listenerFaults.length
  const playback = trial.dsh.newPlayback([{ ...ECHO, approve: true }])
  await probe.mount('known', { config: {} })
  trial.activity = activity.otherTool()
  await trial.dsh.play([playback], { stopWithinMs, model, reload: true })
  await probe.unmount('known')
  const wasRefused = recorder.listenerFaults.slice(earlier).some(({ error }) => !error)
  trial.record(checkOtherTool(playback, ECHO_TEXT, wasRefused), checkReloads(playback))
}

/** Plays a turn through each of the plugin's adapters. Without a key or the network, most of them cannot answer. */
export async function tryAdapters(trial: Trial): Promise<void> {
  const { dsh, stopWithinMs } = trial
  const { usual, others } = await dsh.probe.models(dsh.recorder.coverage.namesOf('adapter').slice(0, MAX_ADAPTERS))
  const rerouted = trial.model ? [usual] : []
  for (const model of [...rerouted, ...others.filter(({ provider }) => provider !== usual.provider)]) {
    const playback = dsh.newPlayback([])
    trial.activity = activity.turnThrough({ provider: show(model.provider) })
    await dsh.play([playback], { stopWithinMs, model, giveUpMs: ADAPTER_LIMIT_MS })
    if (playback.turn?.kind === 'completed') continue
    const problem = automatic.adapterFails({ provider: show(model.provider), ending: describeTurn(playback) })
    if (model === usual) trial.doubt = automatic.defaultModelFails({ problem })
    else trial.record(check('L0.coverage', [warn(problem)]))
  }
}
