/** @import { Case, Check, WindtunnelRun } from '../types/api.d.ts' */
/** @import { Caller } from '../types/tool.d.ts' */
import { relative } from 'node:path'
import { ask, exchange } from '../host/http.js'
import { ASKS, quoted } from './approval.js'
import { defineTool } from './register.js'
import { excerpt, firstOf } from './text.js'
import { pathIn } from './workspace.js'

const RUNS = '/api/windtunnel/runs'
const ANSWER_MS = 30_000
const MOST_LISTED = 8

/** @type {Record<string, string>} */
const NEXT_BY_STATUS = {
  passed: 'Nothing is left to mend but the warnings, if any. Calls are tested only as far as the cases script them.',
  failed: 'Mend the plugin, or the case if it expects the wrong thing, and call windtunnel_run again.',
  error: 'Some cases could not be judged. Mend their set-up and call windtunnel_run again.',
  cancelled: 'The run was cancelled at the server. Ask the user before you start another.',
  interrupted: 'Ballast stopped before the run was over. Ask the user to start it again.',
}

/**
 * @param {Caller} caller
 * @param {object} options
 * @returns {Promise<WindtunnelRun>}
 */
async function runToEnd({ server, signal }, options) {
  signal.throwIfAborted()
  // Starting and cancelling outlast the caller's signal: a run whose id was never read could not be cancelled.
  /** @type {(path: string, body: object) => Promise<WindtunnelRun>} */
  const post = (path, body) => ask(server, path, { body, signal: AbortSignal.timeout(ANSWER_MS) })
  const run = `${RUNS}/${(await post(RUNS, options)).id}`
  try {
    // The stream of events ends when the run does.
    await exchange(server, `${run}/events`, { signal })
    return await ask(server, run, { signal })
  } finally {
    if (signal.aborted) await post(`${run}/cancel`, {})
  }
}

/**
 * Failures first. A case that failed as it was meant to has nothing to mend.
 * @param {Case} one
 * @returns {Check[]}
 */
function findingsOf({ layers, status, expectFail }) {
  const checks = expectFail && status === 'passed' ? [] : Object.values(layers).flat()
  return ['fail', 'warn'].flatMap((wanted) => checks.filter((check) => check.status === wanted))
}

/**
 * @param {Case} one
 * @returns {string[]}
 */
function caseLines(one) {
  return [
    `${one.status}: ${JSON.stringify(one.name)} in ${one.file}`,
    ...excerpt(one.reason),
    ...firstOf(findingsOf(one), MOST_LISTED, ({ status, id, message, evidence }) => [
      `  ${status} ${id}: ${message}`,
      ...excerpt(evidence),
    ]),
  ]
}

/**
 * What the plugins contribute and no case has run.
 * @param {(Case & { coverage?: { kind: string, name: string, exercised: string }[] })[]} cases
 * @returns {string[]}
 */
function coverageLines(cases) {
  const all = cases.flatMap(({ coverage = [], expectFail }) => (expectFail ? [] : coverage))
  const titles = (/** @type {typeof all} */ some) => new Set(some.map(({ kind, name }) => `${kind} ${name}`))
  const ran = titles(all.filter(({ exercised }) => exercised === 'ran'))
  const untested = [...titles(all)].filter((title) => !ran.has(title))
  return untested.length > 0 ? ['No case has run:', ...firstOf(untested, MOST_LISTED, (title) => [`  ${title}`])] : []
}

/**
 * @param {WindtunnelRun} run
 * @returns {string}
 */
function describeRun({ id, status, report, error }) {
  if (!report) throw new Error(`Nothing was judged. ${error?.message ?? `The run was ${status}.`}`)
  const { passed, total, warnings } = report.summary
  const troubled = report.cases.filter((one) => one.status === 'failed' || one.status === 'error')
  const warned = report.cases.filter((one) => one.status === 'passed' && findingsOf(one).length > 0)
  return [
    `Windtunnel run ${id}: ${status}. Cases passed: ${passed} of ${total}. Warnings: ${warnings}.`,
    ...firstOf([...troubled, ...warned], MOST_LISTED, caseLines),
    ...coverageLines(report.cases),
    `Next: ${NEXT_BY_STATUS[status]}`,
  ].join('\n')
}

/**
 * @param {string} json
 * @returns {unknown}
 */
function parseConfig(json) {
  try {
    return JSON.parse(json)
  } catch (cause) {
    throw new Error(`"config" must be JSON. ${String(cause)}`, { cause })
  }
}

export const windtunnelTool = defineTool({
  name: 'windtunnel_run',
  description:
    'Test a DSH plugin on the real DSH with a scripted model: loading, tool contracts, behaviour and bad input. ' +
    'Call it after you write or change a plugin. Give "plugin" alone for the checks that need no case, or "paths" ' +
    "to run *.case.mjs files such as: export default { name: 'shouts', plugin: './shout.mjs', tools: ['shout'], " +
    "script: [{ call: 'shout', args: { text: 'hi' } }, { say: 'done' }], expect: { results: [{ text: 'HI' }] } }. " +
    "A script may also hold { prompt }, { command: '/name input', result: { text } }, { http: 'GET /path' }, " +
    '{ restart: true }, and { see } or { click } for the page of dsh web. ' +
    ASKS,
  parameters: {
    paths: { type: 'array', description: 'Case files, or folders to search for them. Default: the workspace.' },
    plugin: { type: 'string', description: 'A plugin file, package folder or tarball in the workspace.' },
    config: { type: 'string', description: 'The config of "plugin", as JSON.' },
    filter: { type: 'string', description: 'Run only the cases whose file or name contains this.' },
    timeoutMs: { type: 'integer', description: 'The time limit for each case.' },
  },
  async run({ paths: givenPaths = [], plugin: givenPlugin, config: json, ...options }, caller) {
    const config = json === undefined ? undefined : parseConfig(json)
    const { workspace } = caller
    // The server would search its own working folder.
    const wanted = givenPaths.length > 0 || givenPlugin ? givenPaths : ['.']
    const paths = await Promise.all(wanted.map((path) => pathIn(workspace, path)))
    const plugin = givenPlugin && (await pathIn(workspace, givenPlugin))
    const code = [...paths, ...(plugin ? [plugin] : [])].map((path) => relative(workspace, path) || '.')
    const withConfig = json === undefined ? '' : `, with the config ${quoted([JSON.stringify(config)])}`
    await caller.permit('run', `run the plugins and case files at ${quoted(code)} in ${workspace}${withConfig}`)
    return describeRun(await runToEnd(caller, { ...options, paths, plugin, config }))
  },
})
