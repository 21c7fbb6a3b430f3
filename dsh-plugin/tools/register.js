/** @import { Server } from '../host/address.js' */
/** @import { Autostart } from '../host/autostart.js' */
/** @import { Context, Execution, ToolDefinition, ToolsContext } from '../types/dsh.d.ts' */
/** @import { Caller, Parameters, Tool } from '../types/tool.d.ts' */
import { realpath } from 'node:fs/promises'
import { ServerError } from '../host/http.js'
import { signedIn } from '../host/sign-in.js'
import { permitFor } from './approval.js'
import { jsonSchemaOf, mistakesIn } from './parameters.js'

const RESTART = 'Ask the user to start DSH with `ballast run -- dsh web`'
const GET_TOKEN = `${RESTART}, or with BALLAST_TOKEN set to the token that \`ballast serve\` prints. After \`ballast setup --tools\`, it is enough to run \`ballast stop\`.`

/** @type {Record<string, string>} */
const ADVICE_BY_ERROR = {
  bad_address: `${RESTART}, which sets it.`,
  not_running: `${RESTART}, or to run \`ballast doctor\`.`,
  not_ballast: `${RESTART}, or to correct BALLAST_URL.`,
  unauthorized: GET_TOKEN,
  dsh_not_found: 'Ask the user to start Ballast with dsh on its PATH.',
  commands_changed: 'Nothing was run. Call the tool again to have the new commands approved.',
}

/**
 * Infers the type of a tool's arguments from its parameters.
 * @template {Parameters} const Spec
 * @param {Tool<Spec>} tool
 * @returns {Tool}
 */
export function defineTool(tool) {
  return tool
}

/**
 * @param {Context} ctx
 * @param {Server} server
 * @param {Execution} execution
 * @returns {Promise<Caller>}
 */
async function callerOf(ctx, server, execution) {
  if (server.namedByProject) {
    throw new Error(
      `BALLAST_URL comes from the project's .env, so no token is sent there. ${RESTART}, which sets both.`,
    )
  }
  if (!server.token) throw new Error(`This tool needs Ballast's token, and BALLAST_TOKEN is not set. ${GET_TOKEN}`)
  const { agent, signal } = execution
  const folder = agent?.session.header.cwd
  if (!agent || !folder) throw new Error('This tool acts only within a workspace, and this session has none.')
  return { server, signal, workspace: await realpath(folder), permit: permitFor(ctx, execution, agent) }
}

/**
 * @param {Context} ctx
 * @param {Server} server
 * @param {Tool} tool
 * @param {Autostart} [autostart]
 * @returns {ToolDefinition}
 */
function definitionOf(ctx, server, tool, autostart) {
  return {
    name: tool.name,
    description: tool.description,
    parameters: jsonSchemaOf(tool.parameters),
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(args, execution) {
      try {
        const ready = autostart ? await signedIn(server, autostart) : server
        return await tool.run(args, await callerOf(ctx, ready, execution))
      } catch (error) {
        if (execution.signal.aborted) throw new Error(`${tool.name} was cancelled.`)
        const advice = error instanceof ServerError && ADVICE_BY_ERROR[error.code]
        throw advice ? new Error(`${error.message} ${advice}`) : error
      }
    },
  }
}

/**
 * @param {ToolsContext} ctx
 * @param {Server} server
 * @param {Tool[]} tools
 * @param {Autostart} [autostart]
 * @returns {void}
 */
export function registerTools(ctx, server, tools, autostart) {
  for (const tool of tools) {
    const definition = definitionOf(ctx, server, tool, autostart)
    ctx.tools.register(definition)
    // DSH checks arguments only for tools that were made with its own package, which we do not depend on.
    ctx.tools.guard(({ name, agent, arguments: args }) => {
      const mistakes = ctx.tools.get(name, agent) === definition ? mistakesIn(tool.parameters, args) : []
      return mistakes.length > 0 ? `Invalid arguments: ${mistakes.join('; ')}.` : undefined
    })
  }
}
