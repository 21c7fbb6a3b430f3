import { createInterface } from 'node:readline/promises'
import type * as Schema from 'effect/Schema'
import { closest } from 'fastest-levenshtein'
import { UserError } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'
import { type Message } from '../../common/message.ts'
import type { Proof, Replay, Status } from '../reprolab/api.ts'
import * as api from '../reprolab/api.ts'
import { readDocument, readInput } from '../reprolab/files.ts'
import { openRepository } from '../reprolab/git/repository.ts'
import { prove } from '../reprolab/prove.ts'
import type { GateName } from '../reprolab/records.ts'
import { replay } from '../reprolab/replay.ts'
import { Report } from '../reprolab/report/format.ts'
import { renderSummary } from '../reprolab/report/summary.ts'
import type { RunRef } from '../reprolab/runs/directory.ts'
import type { Caller } from '../reprolab/runs/session.ts'
import { readStatus } from '../reprolab/status.ts'
import * as steps from '../reprolab/steps.ts'
import { say } from '../text/language.ts'
import { oneLine } from '../text/printable.ts'
import { parseCommandLine, printJson } from './command.ts'
import { help } from './reprolab-help.ts'
import { printed } from './reprolab-messages.ts'
import {
  type Line,
  OPTIONS,
  type Option,
  patchOf,
  placesOf,
  repoOf,
  requestOf,
  runOf,
  terminalCaller,
} from './reprolab-options.ts'
import { describeProof, describeStatus, describeStep } from './reprolab-print.ts'
import { addToJobSummary, publish } from './reprolab-publish.ts'

export { help }

const EXIT_CODES = { proven: 0, passed: 0, refuted: 1, inconclusive: 3 }
const TEST_OPTIONS: Option[] = ['suite', 'setup', 'cwd', 'junit', 'test-path', 'source-path', 'accept-exit-code']

interface Outcome {
  document: unknown
  text: string
  exitCode: number
}

interface Subcommand {
  options: Option[]
  takes?: { rest: true } | { positionals: true }
  run(caller: Caller, line: Line): Promise<Outcome>
}

function ofStatus(status: Status, exitCode = 0): Outcome {
  return { document: status, text: describeStatus(status), exitCode }
}

function runCommand(take: (caller: Caller, ref: RunRef) => Promise<Status>): Subcommand {
  return { options: ['run'], run: async (caller, line) => ofStatus(await take(caller, await runOf(caller, line))) }
}

function gateCommand(name: GateName, options: Option[], schema: Schema.Decoder<steps.GateRequest>): Subcommand {
  async function run(caller: Caller, line: Line): Promise<Outcome> {
    const request = requestOf(schema, line)
    const status = await steps.gateStep(name)(caller, await runOf(caller, line), request)
    const gate = status.gates[name]
    // Another process may have voided the gate since.
    if (!gate) return ofStatus(status, EXIT_CODES.inconclusive)
    return { document: status, text: describeStep(status, gate), exitCode: EXIT_CODES[gate.outcome] }
  }
  return { options: ['run', 'set', ...options], run }
}

async function ofProof(proof: Proof | Replay, line: Line): Promise<Outcome> {
  await publish(proof, line.flags.out)
  const exitCode =
    'differences' in proof && proof.differences.length > 0 ? EXIT_CODES.refuted : EXIT_CODES[proof.verdict]
  return { document: proof, text: describeProof(proof), exitCode }
}

async function confirmReplay(terms: Message[], { flags }: Line, { signal }: Caller): Promise<void> {
  console.error([printed.noSandbox(), ...terms].map(say).map(oneLine).join('\n  '))
  if (flags.yes) return
  const prompt = createInterface({ input: process.stdin, output: process.stderr })
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')))
  const answer = await Promise.race([prompt.question(say(printed.confirm()), { signal }).catch(() => ''), closed])
  prompt.close()
  if (/^y(es)?$/i.test(answer.trim())) return
  throw new UserError(printed.declined(), {
    code: 'confirmation_required',
    details: { terms: terms.map(({ en }) => en) },
  })
}

const subcommands: Record<string, Subcommand> = {
  start: {
    options: ['base', 'set'],
    async run(caller, line) {
      const request = requestOf(api.StartRequest, line)
      return ofStatus(await steps.start(caller, { ...request, repo: repoOf(line) }))
    },
  },
  'set-test': {
    options: ['run', 'set', 'patch', ...TEST_OPTIONS],
    takes: { rest: true },
    async run(caller, line) {
      const request = requestOf(api.SetTestRequest, line)
      const ref = await runOf(caller, line)
      const here = (await openRepository(repoOf(line), caller.env)).prefix
      return ofStatus(await steps.setTest(caller, ref, { ...request, here, patch: await patchOf(line) }))
    },
  },
  'verify-red': gateCommand('red', ['accept-exit-code'], api.VerifyRedRequest),
  'set-fix': {
    options: ['run', 'patch'],
    async run(caller, line) {
      return ofStatus(await steps.setFix(caller, await runOf(caller, line), { patch: await patchOf(line) }))
    },
  },
  'verify-green': gateCommand('green', ['ablate', 'mutate'], api.VerifyGreenRequest),
  'verify-regression': gateCommand(
    'regression',
    ['suite', 'accept', 'accept-exit-code', 'strict'],
    api.VerifyRegressionRequest,
  ),
  report: {
    options: ['run', 'accept', 'strict'],
    async run(caller, line) {
      const status = await steps.report(caller, await runOf(caller, line), requestOf(api.ReportRequest, line))
      const report = status.report && (await readDocument(Report, status.report.json))
      if (report) await addToJobSummary(renderSummary(report, [], process.env))
      return ofStatus(status, EXIT_CODES[status.verdict ?? 'inconclusive'])
    },
  },
  status: runCommand((caller, ref) => readStatus(ref, caller.env)),
  abort: runCommand(steps.abort),
  clean: runCommand(steps.clean),
  prove: {
    options: ['base', 'head', 'set', 'accept', 'strict', 'ablate', 'mutate', 'out', ...TEST_OPTIONS],
    takes: { rest: true },
    async run(caller, line) {
      const request = requestOf(api.ProveRequest, line)
      return ofProof(await prove(caller, { ...request, ...placesOf(line) }), line)
    },
  },
  replay: {
    options: ['yes', 'head', 'set', 'strict', 'ablate', 'mutate', 'out'],
    takes: { positionals: true },
    async run(caller, line) {
      const [source, ...extra] = line.positionals
      if (source === undefined || extra.length > 0) throw new UserError(printed.oneReport())
      const options = requestOf(api.ReplayOptions, line)
      const request = { ...options, ...placesOf(line), source, text: decodeText(await readInput(source)) }
      const found = await replay(caller, request, (terms) => confirmReplay(terms, line, caller))
      return ofProof(found, line)
    },
  },
}

export async function main([name = '', ...argv]: string[]): Promise<number> {
  const names = Object.keys(subcommands)
  const subcommand = names.includes(name) ? subcommands[name] : undefined
  if (!subcommand) {
    if (!/^\w/.test(name)) throw new UserError(printed.noStep({ help }))
    throw new UserError(printed.unknownStep({ name: JSON.stringify(name), guess: closest(name, names) }))
  }
  const own = Object.fromEntries([...subcommand.options, 'json', 'repo'].map((key) => [key, OPTIONS[key as Option]]))
  const line = parseCommandLine(argv, own as typeof OPTIONS, subcommand.takes)
  const { document, text, exitCode } = await subcommand.run(terminalCaller(), line)
  if (line.flags.json) printJson(document)
  else console.log(text)
  return exitCode
}
