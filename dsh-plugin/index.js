/** @import { Context } from './types/dsh.d.ts' */
import { findServer } from './host/address.js'
import { labelReader } from './host/label.js'
import { registerTools } from './tools/register.js'
import { reprolabTools } from './tools/reprolab.js'
import { windtunnelTool } from './tools/windtunnel.js'

export const name = 'ballast'
export const inject = ['tools']

/**
 * Only registers things. Nothing here waits for the server or fails without it, so DSH always starts.
 * @param {Context} ctx
 * @param {{ tools?: boolean } | null} [config]
 * @returns {void}
 */
export function apply(ctx, config) {
  const server = findServer(ctx)
  if (config?.tools !== false) registerTools(ctx, server, [windtunnelTool, ...reprolabTools])

  // Nested, because only the web profile has a connection.
  ctx.inject(['connection'], ({ connection }) => {
    const readLabel = labelReader(ctx, server)
    // An agent inside DSH's sandbox can call this channel too, so all that it does is to describe the link.
    connection.rpc.handle(
      '/ballast',
      async (_endpoint, payload) => ({ ok: true, value: await readLabel(payload?.provider) }),
      { authority: 'loopback' },
    )
  })
}
