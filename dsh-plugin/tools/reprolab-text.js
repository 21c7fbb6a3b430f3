/** @import { Gate, ReprolabRun } from '../types/api.d.ts' */
import { join } from 'node:path'
import { excerpt, firstOf } from './text.js'

/**
 * What an older server does not send.
 * @typedef {object} Additions
 * @property {{ kind: string, file: string, line: number, message: string }[]} [suspicions]
 * @property {{ message: string } | null} [stopped]
 * @property {string} [mode]
 * @property {string | null} [nextCommand]
 * @property {{ cwd: string, inferred?: ('setup' | 'target' | 'suite')[] } | null} commands
 */

const MOST_LISTED = 5
/** The server's advice names steps as the command line does. The plain words among them count only after "run". */
const STEP_NAME = /(?<= )(set-(test|fix)|verify-(red|green|regression)|(?<=[Rr]un )(report|abort))(?=[ ,]|\.( |$))/g

/**
 * @param {string} step
 * @returns {string}
 */
function toolFor(step) {
  return `reprolab_${step.replace('-', '_')}`
}

/**
 * @param {ReprolabRun} run
 * @returns {string}
 */
function nextLine({ next, allowed }) {
  const cleaning = allowed.includes('clean')
    ? ' There is no tool for clean: the user can run `ballast reprolab clean`.'
    : ''
  return `Next: ${next.replace(STEP_NAME, toolFor)}${cleaning}`
}

/**
 * @param {string} name
 * @param {Gate} gate
 * @param {string} folder
 * @returns {string[]}
 */
function gateLines(name, { outcome, summary, detail, tests, ablation = [], attempts }, folder) {
  const heading = `${name.toUpperCase()} ${outcome}: ${summary}`
  const unneeded = ablation.filter(({ result }) => result === 'unneeded')
  if (outcome === 'passed') {
    return [
      heading,
      ...firstOf(unneeded, MOST_LISTED, ({ file, hunk }) => [`  The test does not need ${file} ${hunk}`]),
    ]
  }
  return [
    heading,
    ...firstOf(tests, MOST_LISTED, (test) => [`  ${JSON.stringify(test.name)}`, ...excerpt(test.message)]),
    ...excerpt(detail),
    ...attempts.slice(-1).map(({ output }) => `  Output: ${join(folder, 'output', output)}`),
  ]
}

/**
 * @param {ReprolabRun & Additions} run
 * @returns {string}
 */
export function describeRun(run) {
  const { id, stage, running, stopped, commands, suspicions = [], test, fix, gates, report, verdict, folder } = run
  const stale = report?.staleBecause
  const lines = [
    `Reprolab run ${id}: ${stage}${running ? `, with ${running} under way` : ''}.`,
    stopped && `Stopped: ${JSON.stringify(stopped.message)}`,
    ...firstOf(suspicions, MOST_LISTED, ({ kind, file, line, message }) => [
      `Suspicion ${JSON.stringify(`${kind}:${file}:${line}`)}: ${JSON.stringify(message)}`,
    ]),
    ...(commands?.inferred ?? []).map((name) => `Inferred ${name}: ${JSON.stringify(commands?.[name])}`),
    test && `Test patch: ${JSON.stringify(test.files)}`,
    fix && `Fix patch: ${JSON.stringify(fix.files)}`,
    ...Object.entries(gates).flatMap(([name, gate]) => (gate ? gateLines(name, gate, folder) : [])),
    report && (stale ? `The report is stale: ${stale}.` : `Verdict: ${verdict}. Report: ${report.json}`),
    nextLine(run),
    // There is no tool for prove or replay.
    run.mode !== 'steps' && run.nextCommand && `Command: ${JSON.stringify(run.nextCommand)}`,
  ]
  return lines.filter(Boolean).join('\n')
}

/**
 * @param {ReprolabRun} run
 * @param {string} step
 * @returns {Error}
 */
export function outOfOrder(run, step) {
  return new Error(`${toolFor(step)} cannot be called at the stage ${run.stage}. ${nextLine(run)}`)
}
