/** @import { Config, Context } from './types/dsh.d.ts' */
import { findServer } from './host/address.js'
import { Autostart, startBeforeRequests } from './host/autostart.js'
import { serveLabel } from './host/channel.js'
import { labelReader } from './host/label.js'
import { registerTools } from './tools/register.js'
import { reprolabTools } from './tools/reprolab.js'
import { windtunnelTool } from './tools/windtunnel.js'

export const name = 'ballast'

/**
 * Before 0.1.6, DSH does not start if a plugin throws or waits for a service. So every service is injected in a
 * nested plugin, and a part that meets an unknown DSH fails alone.
 * @param {string} what
 * @param {() => void} start
 * @returns {void}
 */
function guarded(what, start) {
  try {
    start()
  } catch (error) {
    console.error(`Ballast's plugin goes on without ${what}: ${String(error)}`)
  }
}

/**
 * @param {Context} ctx
 * @param {Config | null} [config]
 * @returns {void}
 */
export function apply(ctx, config) {
  guarded('any of its parts', () => {
    const server = findServer(ctx, config)
    const autostart = server.launch && new Autostart(ctx, server, server.launch)
    if (autostart) guarded('starting the server', () => startBeforeRequests(ctx, server, autostart))
    if (config?.tools !== false) {
      const tools = [windtunnelTool, ...reprolabTools]
      ctx.inject(['tools'], (child) => guarded('its tools', () => registerTools(child, server, tools, autostart)))
    }
    ctx.inject(['connection'], ({ connection }) =>
      guarded('its label', () => serveLabel(connection, labelReader(ctx, server, autostart))),
    )
  })
}
