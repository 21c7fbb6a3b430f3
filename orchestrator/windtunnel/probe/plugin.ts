/** The probe: a DSH plugin that mounts the plugin under test, drives sessions and reports what it sees. */
import { rmSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { parentChannel } from '../../process/channel.ts'
import { connect } from '../support/rpc.ts'
import type { Context } from './dsh-api.ts'
import { Footprint } from './footprint.ts'
import { PluginModules } from './modules.ts'
import type { ProbeListener, ProbeMethods } from './protocol.ts'
import { Rows } from './rows.ts'
import { playSessions } from './sessions.ts'
import { Registry } from './tools.ts'

export const name = 'windtunnel-probe'
export const inject = ['loader', 'tools', 'agents', 'sessions', 'agentDefaultModel']

export function apply(ctx: Context): void {
  // After booting, DSH watches this empty file, and on first sight of it resets every row, ours included.
  rmSync(new URL('cordis.patch.yml', ctx.baseUrl), { force: true })

  const modules = new PluginModules(ctx.baseUrl)
  const registry = new Registry(ctx)
  const rows = new Rows(ctx, registry, modules)
  const footprint = new Footprint(ctx, modules)

  const methods: ProbeMethods = {
    async start(setup) {
      await ctx.loader.await()
      modules.install(setup.neighbours)
      return rows.adopt(setup)
    },
    endBoot() {
      registry.markBuiltIns()
      // Node writes NODE_COMPILE_CACHE at exit, and this process will be killed.
      flushCompileCache()
    },
    beginCase: () => footprint.mark(),
    load: () => footprint.duringImport(() => rows.load()),
    mount: ({ config }) => rows.mount(config),
    unmount: () => rows.unmount(),
    play: (request) => playSessions({ ctx, registry, runner }, request),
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
