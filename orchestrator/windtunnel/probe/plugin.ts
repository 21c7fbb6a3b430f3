/** The probe: a DSH plugin that mounts the plugin under test, drives sessions and reports what it sees. */

import { rmSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { messageOf } from '../../../common/errors.ts'
import { parentChannel } from '../../process/channel.ts'
import type { CallResult } from '../cases/case.ts'
import { linkHostPackages } from '../releases/packages.ts'
import { connect } from '../support/rpc.ts'
import { Contributions } from './contributions.ts'
import { type Context, importFromHost } from './dsh-api.ts'
import { Footprint } from './footprint.ts'
import { PluginModules } from './modules.ts'
import { markedStream, redirect, steerNetwork } from './network.ts'
import type { ProbeListener, ProbeMethods } from './protocol.ts'
import { Rows } from './rows.ts'
import { Sessions } from './sessions.ts'
import { Registry } from './tools.ts'

export const name = 'windtunnel-probe'
export const inject = ['loader', 'tools', 'agents', 'sessions', 'agentDefaultModel']

async function changeSettings(ctx: Context, namespace: string, changes: unknown): Promise<CallResult> {
  try {
    const settings = ctx.get('settings')
    if (changes !== undefined) await settings?.update(namespace, changes)
    const section = settings?.describe().find(({ ns }) => ns === namespace)
    if (!section) throw new Error(`settings namespace "${namespace}" is not registered`)
    return { isError: false, text: JSON.stringify(section.value), value: section.value }
  } catch (error) {
    return { isError: true, text: messageOf(error) }
  }
}

async function models(ctx: Context, providers: string[]): ReturnType<ProbeMethods['models']> {
  const usual = ctx.agentDefaultModel.currentSelection()
  const others = providers.map(async (provider) => {
    const listed = await ctx
      .get('llm')
      ?.listModels(provider)
      .catch(() => undefined)
    return { provider, model: listed?.[0]?.id ?? usual.model }
  })
  return { usual, others: await Promise.all(others) }
}

export function apply(ctx: Context): void {
  // After booting, DSH watches this empty file, and on first sight of it resets every row, ours included.
  rmSync(new URL('cordis.patch.yml', ctx.baseUrl), { force: true })

  const modules = new PluginModules(ctx.baseUrl)
  const registry = new Registry(ctx)
  const rows = { plugin: new Rows(ctx, registry, modules), known: new Rows(ctx, registry, modules) }
  const footprint = new Footprint(ctx, modules)
  const contributions = new Contributions(ctx, rows.plugin, {
    contributed: (contribution) => void runner.contributed.asEvent(contribution),
    listenerFailed: (fault) => void runner.listenerFailed.asEvent(fault),
  })
  let sessions: Sessions
  let stopMarking = (): void => {}

  /** Ours must be the outermost listener, so it is added again after each mount. */
  async function markStreams(): Promise<void> {
    const { isAgentLoopRequest } = await importFromHost(ctx, '@deepseek-ai/dsh-llm')
    stopMarking()
    stopMarking = ctx.on(
      'llm/stream',
      (options, next) =>
        markedStream(options, isAgentLoopRequest(options), next, () => void runner.streamed.asEvent(options.provider)),
      { prepend: true },
    )
  }

  const methods: ProbeMethods = {
    async start(setup) {
      await ctx.loader.await()
      const packages = linkHostPackages(process.argv[1] ?? '', setup.hostPackages)
      modules.install(setup)
      contributions.install(modules)
      steerNetwork()
      await rows.known.adopt({ rows: [{ id: setup.knownRow, disabled: false }], packages: [] })
      return { rowIds: await rows.plugin.adopt(setup), packages }
    },
    endBoot() {
      registry.markBuiltIns()
      // Node writes NODE_COMPILE_CACHE at exit, and this process will be killed.
      flushCompileCache()
    },
    beginCase() {
      contributions.reset()
      footprint.mark()
    },
    redirect,
    load: (which) => (which === 'known' ? rows.known.load() : footprint.duringImport(() => rows.plugin.load())),
    async mount(which, { config }) {
      const mounted = await rows[which].mount(config)
      contributions.survey()
      await markStreams()
      return mounted
    },
    unmount: (which) => rows[which].unmount(),
    open(request) {
      sessions = new Sessions(ctx, registry, runner, request)
    },
    type: ({ session, text, as }) => sessions.type(session, text, as),
    changeSettings: ({ namespace, changes }) => changeSettings(ctx, namespace, changes),
    showInPage: (session) => sessions.showInPage(session),
    close: () => sessions.close(),
    models: (providers) => models(ctx, providers),
    leaks: () => footprint.leaks(),
    ping() {},
  }
  const channel = parentChannel()
  const runner = connect<ProbeListener>(channel, methods)

  // After an unhandled rejection DSH takes a while to shut down. What it reports meanwhile must not count.
  process.prependListener('unhandledRejection', () => channel.end())
  ctx.effect(() => () => {
    void runner.exiting.asEvent({})
    channel.end()
  })
  channel.on('close', () => process.exit(1))
  process.on('exit', () => {
    const from = modules.caller()
    if (from) void runner.exiting.asEvent({ from: from.location })
  })
}
