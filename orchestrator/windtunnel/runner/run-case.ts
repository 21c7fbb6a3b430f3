import pTimeout from 'p-timeout'
import { causeOf, UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import type { Case } from '../cases/case.ts'
import { check, isFailure } from '../check.ts'
import { checkBehaviour } from '../checks/behaviour.ts'
import { conclude } from '../checks/conclusion.ts'
import { checkContract, toolsUnderTest } from '../checks/contract.ts'
import { checkImport, checkMount } from '../checks/loading.ts'
import { checkClients, checkDeclarations, checkPackages, excludingPeers } from '../checks/package.ts'
import { checkListeners, checkMocks, checkReloads } from '../checks/side-effects.ts'
import { checkSnapshot } from '../checks/snapshot.ts'
import { checkFootprint, checkRemount, checkUnmount } from '../checks/unloading.ts'
import type { Leak } from '../probe/protocol.ts'
import type { CallSummary, Outcome } from '../reports/report.ts'
import type { CallRecord, Playback } from '../script/playback.ts'
import { locateError } from '../support/locate.ts'
import { ChannelClosed } from '../support/rpc.ts'
import { scrub } from '../support/scrub.ts'
import { clip } from '../support/text.ts'
import { keepToScriptedModel, tryAdapters, tryOtherTool, visitWeb } from './automatic.ts'
import type { Dsh } from './dsh.ts'
import { diagnoseCrash, diagnoseHang } from './endings.ts'
import { checkStopped, inject } from './injections.ts'
import { ending } from './messages.ts'
import { Player } from './player.ts'
import type { Job } from './protocol.ts'
import { Trial } from './trial.ts'

const MAX_TEXT = 2000
const MAX_LEAKS = 100

/** Filled in as the case goes, so that a crash keeps what came before it. */
interface Observed {
  playback: Playback
  awaitedServices: string[]
  footprint: Leak[]
  clean: boolean
}

/** Adds to the coverage what only the runner knows. The probe reports the rest as it happens. */
function noteCoverage({ dsh, case: definition, catalogue }: Trial, playback: Playback): void {
  const { coverage } = dsh.recorder
  const ran = playback.toolCalls.filter(({ result }) => result?.dispatched && result.code !== 'INVALID_ARGS')
  for (const { name } of catalogue.tools) coverage.add({ kind: 'tool', name: String(name), exercised: 'none' })
  coverage.raise('tool', 'checked', (name) => toolsUnderTest(definition, catalogue).some((tool) => tool.name === name))
  coverage.raise('tool', 'ran', (name) => ran.some((call) => call.name === name))
  coverage.raise('command', 'checked', (name) => catalogue.commands?.includes(name))
  coverage.raise('prompt', 'ran', () => playback.requests.length > 0)
}

async function exercise(trial: Trial, job: Job, playback: Playback): Promise<void> {
  const automatic = 'automatic' in job.source
  if (automatic) await keepToScriptedModel(trial)
  await new Player(trial, playback).play(automatic ? (player) => visitWeb(trial, player) : undefined)
  const { catalogue, case: definition } = trial
  noteCoverage(trial, playback)
  trial.record(
    checkContract(definition, catalogue, playback),
    checkStopped('L3.timeout', trial, playback),
    checkReloads(playback),
  )
  if (definition.snapshot && !catalogue.error) {
    // A description may name the workspace, which is another folder in each run.
    const tools = scrub(catalogue.tools, trial.dsh.placeholders)
    trial.record(await checkSnapshot(definition.snapshot, tools, job.update && !definition.expectFail))
  }
  trial.record(checkBehaviour(definition, playback, (path) => trial.dsh.sandbox.readWorkspaceFile(path)))
  // These play more turns, which would only fail in the same way.
  if (playback.turn?.kind !== 'error' || definition.expect?.turn === 'error') {
    // In DSH's code mode, the model cannot call a tool directly.
    const canCallTools = playback.turn?.kind === 'completed' && !playback.offeredTools.includes('run_code')
    if (!definition.script && canCallTools) await tryOtherTool(trial)
    if (automatic) await tryAdapters(trial)
    await inject(trial, playback, automatic)
  }
  const { mocks, listenerFaults, coverage } = trial.dsh.recorder
  if (definition.mocks) trial.record(checkMocks(mocks))
  const hasListened = coverage.list().some(({ kind, exercised }) => kind === 'hook' && exercised === 'ran')
  if (hasListened) trial.record(checkListeners(listenerFaults))
}

async function lifeCycle(trial: Trial, job: Job, observed: Observed): Promise<void> {
  const automatic = 'automatic' in job.source
  await trial.begin()
  trial.record(checkDeclarations(job.subject, trial.dsh.packages))
  const { error, files } = await trial.load()
  trial.record(checkImport(error, job.subject, error && (await locateError(error.stack, files))))
  if (trial.checks.some(isFailure)) return

  const mounted = await trial.mount()
  observed.awaitedServices = mounted.awaitedServices
  trial.record(checkMount(mounted, trial.case, automatic))
  if (trial.checks.some(isFailure)) {
    await trial.unmount()
    observed.clean = (await trial.footprint()).clean
    return
  }

  trial.record(checkClients(job.subject))
  for (const { name, client, unbuilt } of job.subject.packages) {
    if (client) trial.dsh.recorder.coverage.add({ kind: 'browser', name, exercised: unbuilt ? 'none' : 'checked' })
  }
  await exercise(trial, job, observed.playback)
  if (trial.abandoned) return

  trial.record(checkUnmount(await trial.unmount()))
  const unmountsCleanly = !trial.checks.some((one) => one.id === 'L0.unmount' && isFailure(one))
  if (unmountsCleanly) {
    trial.record(checkRemount(mounted, await trial.mount()))
    await trial.unmount()
  }
  const { leaks, clean } = await trial.footprint()
  trial.record(checkFootprint(leaks))
  Object.assign(observed, { footprint: leaks, clean: clean && unmountsCleanly })
}

function summarise({ name, arguments: text, result }: CallRecord): CallSummary {
  const summary = result && { isError: result.isError, text: clip(result.text, MAX_TEXT), code: result.code }
  return { name, arguments: clip(text, MAX_TEXT), result: summary }
}

/** Takes a case through its layers. `clean` says whether the process may serve another. */
export async function runCase(dsh: Dsh, definition: Case, job: Job): Promise<{ outcome: Outcome; clean: boolean }> {
  const trial = new Trial(dsh, definition)
  const playback = dsh.newPlayback(definition.script ?? [], definition.prompt)
  const observed: Observed = { playback, awaitedServices: [], footprint: [], clean: false }
  let error: Message | undefined
  let finished = false
  try {
    finished = await pTimeout(
      lifeCycle(trial, job, observed).then(() => true),
      { milliseconds: job.timeoutMs, fallback: () => false },
    )
    if (finished) trial.record(check('L0.crash', []), check('L0.hang', []))
    else await diagnoseHang(trial, job.timeoutMs)
  } catch (thrown) {
    if (thrown instanceof ChannelClosed) await diagnoseCrash(trial)
    else
      error =
        thrown instanceof UserError ? causeOf(thrown) : ending.ownFault({ stack: String((thrown as Error).stack) })
  }
  const errors = [
    ...trial.checks.flatMap(({ message, evidence = '' }) => [message, evidence]),
    ...playback.calls.flatMap(({ result }) => (result?.isError ? [result.text] : [])),
  ]
  trial.record(checkPackages(job.subject, errors))
  const coverage = dsh.recorder.coverage.list()
  const excluding = excludingPeers(job.subject, dsh.packages)
  const conclusion = conclude({
    checks: trial.checks,
    coverage,
    doubt: error ?? trial.doubt,
    excluding,
    definition,
    automatic: 'automatic' in job.source,
  })
  const outcome: Outcome = {
    checks: conclusion.checks,
    error: error ?? conclusion.error,
    coverage,
    tools: trial.catalogue.tools.map(({ hooks: _hooks, hasBody: _hasBody, ...schema }) => schema),
    awaitedServices: observed.awaitedServices,
    calls: playback.calls.map(summarise),
    events: playback.events.map(({ type }) => type),
    footprint: observed.footprint.slice(0, MAX_LEAKS),
  }
  const folders = { ...dsh.placeholders, '.': process.cwd() }
  return { outcome: scrub(outcome, folders), clean: finished && observed.clean }
}
