/** @import { Commands, GateName, ReprolabRun } from '../types/api.d.ts' */
/** @import { Caller } from '../types/tool.d.ts' */
import { ask } from '../host/http.js'
import { quoted } from './approval.js'
import { outOfOrder } from './reprolab-text.js'
import { checkoutIn, isWithin, noCheckoutIn } from './workspace.js'

const RUNS = '/api/reprolab/runs'

/**
 * @typedef {object} GateOptions
 * @property {string[]} [suite]
 * @property {string[]} [accept]
 * @property {boolean} [acceptExitCode]
 * @property {boolean} [ablate]
 * @property {boolean} [mutate]
 */

/**
 * A step lasts as long as its request, so the caller's signal cancels it at the server.
 * @param {Caller} caller
 * @param {string} path
 * @param {object} body
 * @returns {Promise<ReprolabRun>}
 */
function post({ server, signal }, path, body) {
  return ask(server, RUNS + path, { body, signal })
}

/**
 * @param {Caller} caller
 * @returns {Promise<string>}
 */
async function latestRunId({ server, signal, workspace }) {
  /** @type {{ runs: Pick<ReprolabRun, 'id' | 'repo'>[] }} */
  const { runs } = await ask(server, RUNS, { signal })
  const latest = runs.find(({ repo }) => isWithin(workspace, repo))
  if (!latest) throw new Error('This workspace has no run. Call reprolab_start.')
  return latest.id
}

/**
 * @param {Caller} caller
 * @param {string | undefined} id By default, that of the workspace's latest run.
 * @returns {Promise<ReprolabRun>}
 */
export async function findRun(caller, id) {
  const { server, signal, workspace } = caller
  /** @type {ReprolabRun} */
  const run = await ask(server, `${RUNS}/${encodeURIComponent(id ?? (await latestRunId(caller)))}/status`, { signal })
  if (isWithin(workspace, run.repo)) return run
  throw new Error(`Run ${run.id} belongs to another workspace. Call reprolab_start for one of your own.`)
}

/**
 * @param {Caller} caller
 * @param {{ repo?: string, base?: string }} options
 * @returns {Promise<ReprolabRun>}
 */
export async function start(caller, { repo: given = '.', base }) {
  const repo = await checkoutIn(caller.workspace, given)
  // Hooks and filters are switched off, but git still follows settings and links that an agent may have written.
  await caller.permit('run', `use git on ${repo} for each step of a new run`)
  const run = await post(caller, '', { repo, base })
  if (isWithin(caller.workspace, run.repo)) return run
  // Git has the last word on where a checkout begins, and passes over a .git that is not valid.
  for (const step of ['abort', 'clean']) await post(caller, `/${run.id}/${step}`, {})
  throw noCheckoutIn(caller.workspace)
}

/**
 * Takes a step that runs none of the project's commands.
 * @param {Caller} caller
 * @param {'set-test' | 'set-fix' | 'report' | 'abort'} step
 * @param {{ run?: string }} args The others go to the route.
 * @returns {Promise<ReprolabRun>}
 */
export async function record(caller, step, { run: id, ...body }) {
  const run = await findRun(caller, id)
  await caller.permit('write', `record the step ${step} in ${run.folder}`)
  return post(caller, `/${run.id}/${step}`, body)
}

/**
 * Everything that the user agrees to by approving a gate.
 * @param {GateName} gate
 * @param {Commands} commands
 * @param {GateOptions} options
 * @returns {string[]}
 */
function termsOf(gate, commands, { suite = commands.suite, accept = [], acceptExitCode = false }) {
  const { setup, target, cwd, allowEnv } = commands
  const command = gate === 'regression' ? suite : target
  if (!command) throw new Error('The run has no command for the whole suite. Call again with "suite".')
  return [
    ...(setup ? [`Set-up: ${quoted(setup)}`] : []),
    `Command: ${quoted(command)}`,
    ...(cwd ? [`Folder: ${quoted([cwd])}`] : []),
    ...(allowEnv.length > 0 ? [`Credentials passed on: ${quoted(allowEnv)}`] : []),
    ...(acceptExitCode ? ['An exit code alone will count as evidence'] : []),
    ...(accept.length > 0 ? [`Old tests that may go, and suspicions to overlook: ${quoted(accept)}`] : []),
  ]
}

/**
 * @param {Caller} caller
 * @param {GateName} gate
 * @param {GateOptions & { run?: string }} args
 * @returns {Promise<ReprolabRun>}
 */
export async function verify(caller, gate, { run: id, ...options }) {
  const run = await findRun(caller, id)
  const step = `verify-${gate}`
  // Nobody should be asked to approve what the server will refuse.
  if (!run.commands || !run.allowed.includes(step)) throw outOfOrder(run, step)
  const terms = termsOf(gate, run.commands, options)
  await caller.permit('run', [`run the ${gate.toUpperCase()} gate on ${run.repo}`, ...terms].join(' · '))
  // The run's files are in the workspace, so its commands could be swapped while the user reads.
  return post(caller, `/${run.id}/${step}`, { ...options, commandsHash: run.commands.hash })
}
