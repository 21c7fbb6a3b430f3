/** The runner: a child process that imports case files, hosts the scripted model and keeps one DSH warm. */

import { realpathSync } from 'node:fs'
import { UserError } from '../../../common/errors.ts'
import { parentChannel } from '../../process/channel.ts'
import type { Case } from '../cases/case.ts'
import { ImportGuard, prepareImports, readCases } from '../cases/case-files.ts'
import { isBrowserStep, needsWeb } from '../cases/steps.ts'
import { connect } from '../support/rpc.ts'
import { closeBrowser, closePages } from './browser.ts'
import { Dsh } from './dsh.ts'
import { ending } from './messages.ts'
import { type Job, type Listing, type RunnerMethods, warmKey } from './protocol.ts'
import { runCase } from './run-case.ts'

/** Each case leaves a copy of the plugin's modules in memory. */
const MAX_CASES_PER_PROCESS = 100

/** A DSH that cannot boot is not tried again for every case. */
const bootFailures = new Map<string, unknown>()
let guard: ImportGuard | undefined
let warm: { key: string; dsh: Dsh; cases: number } | undefined

function listingOf(definition: Case): Listing {
  const { name, plugin, sutPatch, expectFail, timeoutMs, wire, disableRows = [], env = {}, script = [] } = definition
  const profile = definition.profile ?? (needsWeb(definition) ? 'web' : 'headless')
  const shortIdleTimeout = script.some(({ fault }) => fault === 'silence' || fault === 'stall')
  const boot = { profile, disableRows, env, wire, shortIdleTimeout }
  const restarts = script.filter(({ restart }) => restart).length
  const slowSteps = restarts + Number(script.some(isBrowserStep))
  return { name, plugin, sutPatch, expectFail, timeoutMs, boot, fresh: restarts > 0, slowSteps }
}

async function caseOf({ source }: Job): Promise<Case> {
  if ('automatic' in source) return source.automatic
  const definition = (await readCases(source.file, source.label))[source.index]
  if (!definition) throw new UserError(ending.lostCase({ file: source.label }))
  return definition
}

async function retire(): Promise<void> {
  const dsh = warm?.dsh
  warm = undefined
  await Promise.all([dsh?.stop(), closePages()])
}

const methods: RunnerMethods = {
  async list({ file, label, scanned }) {
    if (scanned) (guard ??= new ImportGuard()).allowed = [...scanned, realpathSync(file)]
    const [read] = await Promise.allSettled([readCases(file, label)])
    // Asked first, since a case file may catch the guard's error.
    if (guard?.stopped.size) return { unscanned: [...guard.stopped] }
    if (read.status === 'rejected') throw read.reason
    return read.value.map(listingOf)
  },

  async prepare({ job, fresh }) {
    const key = warmKey(job)
    if (!fresh && warm?.key === key && warm.dsh.alive) return { reused: true, packages: warm.dsh.packages }
    if (bootFailures.has(key)) throw bootFailures.get(key)
    await retire()
    warm = { key, dsh: await Dsh.launch(job), cases: 0 }
    await warm.dsh.boot().catch(async (error: unknown) => {
      bootFailures.set(key, error)
      await retire()
      throw error
    })
    return { reused: false, packages: warm.dsh.packages }
  },

  async run(job) {
    if (!warm) throw new Error('No DSH has been prepared.')
    const { outcome, clean } = await runCase(warm.dsh, await caseOf(job), job)
    if (!clean || ++warm.cases >= MAX_CASES_PER_PROCESS) await retire()
    return outcome
  },
}

const leave = (): void => void Promise.allSettled([retire(), closeBrowser()]).then(() => process.exit())
const channel = parentChannel().on('close', leave)
process.on('SIGTERM', leave)
prepareImports()
connect(channel, methods)
