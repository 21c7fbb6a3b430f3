import { join } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { closest } from 'fastest-levenshtein'
import { decodeText, readInput, writeAtomically } from '../reprolab/files.ts'
import { openRepository } from '../reprolab/git/repository.ts'
import { type Proof, prove } from '../reprolab/prove.ts'
import type { GateName } from '../reprolab/records.ts'
import { replay } from '../reprolab/replay.ts'
import { oneLine } from '../reprolab/report/wording.ts'
import * as requests from '../reprolab/requests.ts'
import type { Caller } from '../reprolab/runs/session.ts'
import { readStatus, type Status } from '../reprolab/status.ts'
import * as steps from '../reprolab/steps.ts'
import { UserError } from '../user-error.ts'
import { parseCommandLine, printJson } from './command.ts'
import {
  fieldsOf,
  type Line,
  OPTIONS,
  type Option,
  patchOf,
  repoOf,
  runOf,
  terminalCaller,
} from './reprolab-options.ts'
import { describeProof, describeStatus, describeStep } from './reprolab-print.ts'

export const help = `Usage: ballast reprolab STEP [options]

Proves that a fix fixes a bug: a test fails without it, passes with it, and no other test gets worse.

All at once
  prove --base REV [--head REV] --suite "ARGV" [TEST OPTIONS] [--accept NAME]... [--ablate] [--out DIR] -- TARGET...
  replay REPORT.json [--yes] [--ablate] [--out DIR]

Step by step
  start [--base REV]                     Freeze the baseline, create the control and candidate worktrees
  set-test [--patch FILE] [--suite "ARGV"] [TEST OPTIONS] -- TARGET...
                                         Freeze the test, from the control tree unless a patch is given
  verify-red [--accept-exit-code]        The test must fail on the baseline
  set-fix [--patch FILE]                 Freeze the fix, from the candidate tree unless a patch is given
  verify-green [--ablate]                The same test must pass with the fix
  verify-regression [--suite "ARGV"] [--accept NAME]... [--accept-exit-code]
                                         No test of the suite may get worse
  report                                 Write report.json and report.md
  status | abort | clean                 Show the run, end it, remove its worktrees

Test options
  --setup "ARGV"       Prepares each clean tree, such as a build or an install
  --cwd DIR            Where the commands run, from the top of the repository (default: where you are)
  --junit GLOB         JUnit XML that the commands write, for a runner that reprolab does not know
  --test-path GLOB     These files are tests, whatever their names suggest
  --source-path GLOB   These files are production code, whatever their names suggest
  --accept-exit-code   Accept an exit code as evidence where a command gives no test results

Other options
  --accept NAME        An old test that the test patch may remove, rename or skip
  --ablate             Revert each hunk of the fix in turn, and list those that the test does not need
  --out DIR            Copy report.json and report.md there
  --set KEY=VALUE      repeats, timeoutMs, allowEnv, runDir, graceMs, maxOutputBytes, spillMaxBytes, lockStaleMs
  --repo DIR  --run ID  --json

Exit: 0 proven or passed, 1 refuted, 2 wrong usage or set-up, 3 inconclusive.`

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

function ofGate(name: GateName, status: Status): Outcome {
  const gate = status.gates[name]
  if (!gate) return ofStatus(status, EXIT_CODES.inconclusive)
  return { document: status, text: describeStep(status, gate), exitCode: EXIT_CODES[gate.outcome] }
}

async function ofProof(proof: Proof, { flags: { out } }: Line, differences: string[] = []): Promise<Outcome> {
  if (out !== undefined) {
    await writeAtomically(join(out, 'report.json'), await readInput(proof.run.json))
    await writeAtomically(join(out, 'report.md'), await readInput(proof.run.markdown))
  }
  const exitCode = differences.length > 0 ? EXIT_CODES.refuted : EXIT_CODES[proof.verdict]
  return { document: proof, text: describeProof(proof, differences), exitCode }
}

async function confirmReplay(terms: string[], { flags }: Line, { signal }: Caller): Promise<void> {
  console.error(
    ["This runs the report's commands and code as you, with no sandbox.", ...terms].map(oneLine).join('\n  '),
  )
  if (flags.yes) return
  const prompt = createInterface({ input: process.stdin, output: process.stderr })
  const closed = new Promise<string>((resolve) => prompt.once('close', () => resolve('')))
  const answer = await Promise.race([prompt.question('Run them? [y/N] ', { signal }).catch(() => ''), closed])
  prompt.close()
  if (/^y(es)?$/i.test(answer.trim())) return
  throw new UserError('Nothing was run. To agree without being asked, pass --yes.', {
    code: 'confirmation_required',
    details: { terms },
  })
}

const subcommands: Record<string, Subcommand> = {
  start: {
    options: ['base', 'set'],
    async run(caller, line) {
      const request = requests.checkRequest(requests.StartRequest, fieldsOf(line))
      return ofStatus(await steps.start(caller, { ...request, repo: repoOf(line) }))
    },
  },
  'set-test': {
    options: ['run', 'set', 'patch', ...TEST_OPTIONS],
    takes: { rest: true },
    async run(caller, line) {
      const request = requests.checkRequest(requests.SetTestRequest, fieldsOf(line))
      const ref = await runOf(caller, line)
      const cwd = request.cwd ?? (await openRepository(repoOf(line), caller.env)).prefix
      return ofStatus(await steps.setTest(caller, ref, { ...request, cwd, patch: await patchOf(line) }))
    },
  },
  'verify-red': {
    options: ['run', 'set', 'accept-exit-code'],
    async run(caller, line) {
      const request = requests.checkRequest(requests.VerifyRedRequest, fieldsOf(line))
      return ofGate('red', await steps.verifyRed(caller, await runOf(caller, line), request))
    },
  },
  'set-fix': {
    options: ['run', 'patch'],
    async run(caller, line) {
      return ofStatus(await steps.setFix(caller, await runOf(caller, line), { patch: await patchOf(line) }))
    },
  },
  'verify-green': {
    options: ['run', 'set', 'ablate'],
    async run(caller, line) {
      const request = requests.checkRequest(requests.VerifyGreenRequest, fieldsOf(line))
      return ofGate('green', await steps.verifyGreen(caller, await runOf(caller, line), request))
    },
  },
  'verify-regression': {
    options: ['run', 'set', 'suite', 'accept', 'accept-exit-code'],
    async run(caller, line) {
      const request = requests.checkRequest(requests.VerifyRegressionRequest, fieldsOf(line))
      return ofGate('regression', await steps.verifyRegression(caller, await runOf(caller, line), request))
    },
  },
  report: {
    options: ['run'],
    async run(caller, line) {
      const status = await steps.report(caller, await runOf(caller, line))
      return ofStatus(status, EXIT_CODES[status.verdict ?? 'inconclusive'])
    },
  },
  status: {
    options: ['run'],
    run: async (caller, line) => ofStatus(await readStatus(await runOf(caller, line), caller.env)),
  },
  abort: {
    options: ['run'],
    run: async (caller, line) => ofStatus(await steps.abort(caller, await runOf(caller, line))),
  },
  clean: {
    options: ['run'],
    run: async (caller, line) => ofStatus(await steps.clean(caller, await runOf(caller, line))),
  },
  prove: {
    options: ['base', 'head', 'set', 'accept', 'ablate', 'out', ...TEST_OPTIONS],
    takes: { rest: true },
    async run(caller, line) {
      if (!line.flags.base) throw new UserError('Name the commit that has the bug with --base.')
      if (!line.flags.suite) throw new UserError('Name the command for the whole suite, such as --suite "npm test".')
      const request = requests.checkRequest(requests.ProveRequest, fieldsOf(line))
      return ofProof(await prove(caller, { ...request, repo: repoOf(line) }), line)
    },
  },
  replay: {
    options: ['yes', 'set', 'ablate', 'out'],
    takes: { positionals: true },
    async run(caller, line) {
      const [source, ...extra] = line.positionals
      if (source === undefined || extra.length > 0) throw new UserError('Name one report: replay REPORT.json')
      const options = requests.checkRequest(requests.ReplayOptions, fieldsOf(line))
      const request = { ...options, repo: repoOf(line), source, text: decodeText(await readInput(source)) }
      const found = await replay(caller, request, (terms) => confirmReplay(terms, line, caller))
      return ofProof(found, line, found.differences)
    },
  },
}

export async function main([name = '', ...argv]: string[]): Promise<number> {
  const names = Object.keys(subcommands)
  const subcommand = names.includes(name) ? subcommands[name] : undefined
  if (!subcommand) {
    const guess = /^\w/.test(name)
      ? `There is no step ${JSON.stringify(name)}. Did you mean ${closest(name, names)}?`
      : ''
    throw new UserError(guess || `Name a step first.\n\n${help}`)
  }
  const own = Object.fromEntries([...subcommand.options, 'json', 'repo'].map((key) => [key, OPTIONS[key as Option]]))
  const line = parseCommandLine(argv, own as typeof OPTIONS, subcommand.takes)
  if (subcommand.takes && 'rest' in subcommand.takes && line.rest.length === 0) {
    throw new UserError(
      `Put the command that runs the test after --, as in: ${name} ... -- node --test test/bug.test.js`,
    )
  }
  const { document, text, exitCode } = await subcommand.run(terminalCaller(), line)
  if (line.flags.json) printJson(document)
  else console.log(text)
  return exitCode
}
