import pTimeout from 'p-timeout'
import { UserError } from '../../../common/errors.ts'
import type { Case } from '../cases/case.ts'
import { check, isFailure, tidy } from '../check.ts'
import { checkBehaviour } from '../checks/behaviour.ts'
import { checkContract } from '../checks/contract.ts'
import { checkImport, checkMount } from '../checks/loading.ts'
import { checkSnapshot } from '../checks/snapshot.ts'
import { checkFootprint, checkRemount, checkUnmount } from '../checks/unloading.ts'
import type { Leak } from '../probe/protocol.ts'
import type { CallSummary, Outcome } from '../reports/report.ts'
import type { CallRecord, Session } from '../script/session.ts'
import { locateError } from '../support/locate.ts'
import { ChannelClosed } from '../support/rpc.ts'
import { scrub } from '../support/scrub.ts'
import { clip } from '../support/text.ts'
import type { Dsh } from './dsh.ts'
import { diagnoseCrash, diagnoseHang } from './endings.ts'
import { checkStopped, inject } from './injections.ts'
import type { Job } from './protocol.ts'
import { Trial } from './trial.ts'

const MAX_TEXT = 2000
const MAX_LEAKS = 100

/** Filled in as the case goes, so that a crash keeps what came before it. */
interface Observed {
  session: Session
  awaitedServices: string[]
  footprint: Leak[]
  clean: boolean
}

async function exercise(trial: Trial, job: Job, session: Session): Promise<void> {
  await trial.playTogether([session])
  const { catalogue, case: definition } = trial
  trial.record(checkContract(definition, catalogue, session), checkStopped('L3.timeout', trial, session))
  if (definition.snapshot && !catalogue.error) {
    // A description may name the workspace, which is another folder in each run.
    const tools = scrub(catalogue.tools, trial.dsh.placeholders)
    trial.record(await checkSnapshot(definition.snapshot, tools, job.update && !definition.expectFail))
  }
  trial.record(checkBehaviour(definition, session, (path) => trial.dsh.sandbox.readWorkspaceFile(path)))
  // The injections replay the script, so they would only fail in the same way.
  if (session.turn?.kind !== 'error' || definition.expect?.turn === 'error') {
    await inject(trial, session, 'automatic' in job.source)
  }
}

async function lifeCycle(trial: Trial, job: Job, observed: Observed): Promise<void> {
  const automatic = 'automatic' in job.source
  await trial.begin()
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

  await exercise(trial, job, observed.session)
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
  const session = dsh.newSession(definition.script ?? [])
  const observed: Observed = { session, awaitedServices: [], footprint: [], clean: false }
  let error: string | undefined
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
    else error = thrown instanceof UserError ? thrown.message : `Windtunnel failed: ${(thrown as Error).stack}`
  }
  const outcome: Outcome = {
    checks: tidy(trial.checks),
    error,
    tools: trial.catalogue.tools.map(({ hooks: _hooks, hasBody: _hasBody, ...schema }) => schema),
    awaitedServices: observed.awaitedServices,
    calls: session.calls.map(summarise),
    events: session.events,
    footprint: observed.footprint.slice(0, MAX_LEAKS),
  }
  const folders = { ...dsh.placeholders, '.': process.cwd() }
  return { outcome: scrub(outcome, folders), clean: finished && observed.clean }
}
