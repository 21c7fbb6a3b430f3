/** Decides which cases a run has, and gets their plugins ready. */

import { basename, isAbsolute, join, resolve } from 'node:path'
import * as Effect from 'effect/Effect'
import { causeOf, UserError } from '../../../common/errors.ts'
import { select } from '../cases/selection.ts'
import { browserHalves } from '../cases/subject.ts'
import { option } from '../messages.ts'
import { DEFAULT_TIMEOUT_MS, type RunOptions } from '../options.ts'
import type { Runner } from '../runner/client.ts'
import type { Job } from '../runner/protocol.ts'
import { portablePath } from '../support/files.ts'
import { show } from '../support/text.ts'
import { type FoundCase, listCases, type RefusedFile } from './listing.ts'
import { planning } from './messages.ts'
import { joinPlugins, type Plugin, pluginAt, pluginOfPatch } from './plugin.ts'
import type { Precheck } from './precheck.ts'

/** Added to a case's limit for each start of DSH or of the browser, which is not the plugin's time. */
const SLOW_STEP_MS = 60_000

export interface PlannedCase extends Pick<FoundCase, 'name' | 'title' | 'label' | 'expectFail' | 'fresh'> {
  plugin: Plugin
  /** The plugin, as the report names it. */
  pluginLabel: string
  /** Which DSH, if the run has several. */
  dshLabel: string | undefined
  job: Job
}

interface Setting {
  options: RunOptions
  cwd: string
  scratch: string
  /** The programs, by the names that were given for them. */
  dsh: Map<string, string>
  precheck: Precheck | undefined
}

/** Gets each plugin ready once, however many cases name it. */
class Plugins {
  readonly #setting: Setting
  readonly #ready = new Map<string, Plugin>()

  constructor(setting: Setting) {
    this.#setting = setting
  }

  async at(path: string): Promise<Plugin> {
    const plugin =
      this.#ready.get(path) ?? (await pluginAt(path, join(this.#setting.scratch, `plugin-${this.#ready.size + 1}`)))
    this.#ready.set(path, plugin)
    return plugin
  }

  async of({ name, label, plugin, sutPatch, folder }: FoundCase): Promise<Plugin> {
    const { options, cwd } = this.#setting
    try {
      if (sutPatch) return joinPlugins([pluginOfPatch(sutPatch, folder)])
      const parts: Plugin[] = []
      for (const path of [plugin ?? []].flat()) parts.push(await this.at(resolve(folder, path)))
      if (!plugin && options.plugin) parts.push(await this.at(resolve(cwd, options.plugin)))
      if (parts.length > 0) return joinPlugins(parts)
      throw new UserError(planning.noPlugin({ option: option.plugin() }))
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      const broken = planning.brokenCase({ file: label, name: show(name), problem: causeOf(error) })
      throw new UserError(broken, { code: 'broken_case' })
    }
  }
}

function automaticCase({ options, cwd }: Setting): FoundCase[] {
  const { plugin, config, profile, disableRows, snapshot } = options
  if (!plugin) return []
  const path = resolve(cwd, plugin)
  const title = planning.automaticName({ plugin: basename(path) })
  const name = title.en
  const automatic = { name, config, snapshot: snapshot && resolve(cwd, snapshot), inject: { arguments: true } }
  return [
    { name, title, label: portablePath(cwd, path), folder: cwd, boot: { profile, disableRows }, source: { automatic } },
  ]
}

function planCase(found: FoundCase, plugin: Plugin, { options, cwd, scratch, dsh }: Setting): PlannedCase[] {
  const { name, title, label, expectFail, source, fresh } = found
  const hasBrowserHalf = browserHalves(plugin).length > 0
  // A case file names its profile. Without one, a browser half needs the web profile.
  const boot = { ...found.boot, profile: found.boot.profile ?? (hasBrowserHalf ? 'web' : undefined) }
  const slowSteps = found.slowSteps ?? Number(hasBrowserHalf)
  const timeoutMs = (found.timeoutMs ?? options.timeoutMs ?? DEFAULT_TIMEOUT_MS) + slowSteps * SLOW_STEP_MS
  const job = { source, subject: plugin, boot, scratch, timeoutMs, update: options.update ?? false }
  const names = plugin.code.map(
    (path) =>
      plugin.packages.find(({ source }) => source === path)?.name ??
      (isAbsolute(path) ? portablePath(cwd, path) : path),
  )
  const planned = { name, title, label, expectFail, fresh, plugin, pluginLabel: names.join(' + ') }
  return [...dsh].map(([given, path]) => ({
    ...planned,
    dshLabel: dsh.size > 1 ? given : undefined,
    job: { ...job, dsh: path },
  }))
}

/** Stands for the file's unknown cases. It fails the precheck, so its job never runs. */
function planRefusal({ file, label, path }: RefusedFile, setting: Setting): PlannedCase[] {
  const title = planning.refusedName()
  const found = {
    name: title.en,
    title,
    label,
    folder: setting.cwd,
    boot: {},
    source: { file, label, index: 0 },
  }
  return planCase(
    found,
    { patch: [], packages: [], neighbours: [], dependencies: [], code: [path], sources: [path] },
    setting,
  )
}

export const plan = Effect.fnUntraced(function* (files: string[], setting: Setting, runner: Runner) {
  const { options, cwd, precheck } = setting
  const plugins = new Plugins(setting)
  if (options.plugin) {
    const path = resolve(cwd, options.plugin)
    const given = yield* Effect.promise(() => plugins.at(path))
    // Before any case file, which may lie inside it or import it.
    if (precheck) yield* precheck.check(given)
  }
  const { cases, refused } = yield* listCases(files, cwd, runner, precheck)
  const planned: PlannedCase[] = []
  // The cases that a filter or shard asks for may be in a refused file.
  for (const found of select([...automaticCase(setting), ...cases], options, refused.length > 0)) {
    planned.push(...planCase(found, yield* Effect.promise(() => plugins.of(found)), setting))
  }
  return [...planned, ...refused.flatMap((one) => planRefusal(one, setting))]
})
