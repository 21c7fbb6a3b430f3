/** Decides which cases a run has, and gets their plugins ready. */
import { basename, dirname, join, resolve } from 'node:path'
import * as Effect from 'effect/Effect'
import { UserError } from '../user-error.ts'
import { portablePath } from './files.ts'
import { DEFAULT_TIMEOUT_MS, type RunOptions } from './options.ts'
import type { Job, Listing } from './runner/protocol.ts'
import type { Runner } from './runner-client.ts'
import { select } from './selection.ts'
import { type Plugin, pluginAt, pluginOfPatch } from './subject.ts'
import { show } from './text.ts'

const IMPORT_LIMIT_MS = 30_000

interface FoundCase extends Listing {
  /** Its file, as the report names it. */
  label: string
  /** What its paths are relative to. */
  folder: string
  source: Job['source']
}

export interface PlannedCase extends Pick<FoundCase, 'name' | 'label' | 'expectFail'> {
  plugin: Plugin
  job: Job
}

export interface Setting {
  options: RunOptions
  cwd: string
  scratch: string
  dsh: string
}

function automaticCase({ options, cwd }: Setting): FoundCase[] {
  const { plugin, config, profile, disableRows, snapshot } = options
  if (!plugin) return []
  const path = resolve(cwd, plugin)
  const name = `${basename(path)} keeps the contract`
  const automatic = { name, config, snapshot: snapshot && resolve(cwd, snapshot), inject: { arguments: true } }
  return [{ name, label: portablePath(cwd, path), folder: cwd, boot: { profile, disableRows }, source: { automatic } }]
}

/** Every broken file is reported, so that one run shows all that needs mending. */
const listCases = Effect.fnUntraced(function* (files: string[], cwd: string, runner: Runner) {
  const cases: FoundCase[] = []
  const problems: string[] = []
  for (const file of files) {
    const label = portablePath(cwd, file)
    const listed = yield* Effect.result(runner.call(IMPORT_LIMIT_MS, 'list', { file, label }))
    if (listed._tag === 'Success') {
      const folder = dirname(file)
      cases.push(...listed.success.map((one, index) => ({ ...one, label, folder, source: { file, label, index } })))
    } else {
      const { failure } = listed
      problems.push(
        failure instanceof UserError ? failure.message : `Importing ${label}, the runner ${failure.message}`,
      )
    }
  }
  return problems.length > 0 ? yield* Effect.fail(new UserError(problems.join('\n'), { code: 'broken_case' })) : cases
})

async function attachPlugins(cases: FoundCase[], { options, cwd, scratch, dsh }: Setting): Promise<PlannedCase[]> {
  const plugins = new Map<string, Plugin>()
  async function pluginOf({ plugin, sutPatch, folder }: FoundCase): Promise<Plugin> {
    const path = plugin ? resolve(folder, plugin) : options.plugin && resolve(cwd, options.plugin)
    const key = JSON.stringify(sutPatch ? [sutPatch, folder] : path)
    if (!sutPatch && !path) throw new UserError('It names no plugin. Give it "plugin" or "sutPatch", or use --plugin.')
    const own = join(scratch, `plugin-${plugins.size + 1}`)
    const ready = plugins.get(key) ?? (sutPatch ? pluginOfPatch(sutPatch, folder) : await pluginAt(path ?? '', own))
    plugins.set(key, ready)
    return ready
  }

  const planned: PlannedCase[] = []
  for (const found of cases) {
    const { name, label, expectFail, source, boot } = found
    const plugin = await pluginOf(found).catch((error: unknown) => {
      const inFile = error instanceof UserError && 'file' in source
      throw inFile ? new UserError(`${label}, case ${show(name)}: ${error.message}`, { code: 'broken_case' }) : error
    })
    const timeoutMs = found.timeoutMs ?? options.timeoutMs ?? DEFAULT_TIMEOUT_MS
    const job = { source, subject: plugin, boot, dsh, scratch, timeoutMs, update: options.update ?? false }
    planned.push({ name, label, expectFail, plugin, job })
  }
  return planned
}

export function plan(files: string[], setting: Setting, runner: Runner): Effect.Effect<PlannedCase[], UserError> {
  return Effect.flatMap(listCases(files, setting.cwd, runner), (listed) =>
    Effect.promise(async () => attachPlugins(select([...automaticCase(setting), ...listed], setting.options), setting)),
  )
}
