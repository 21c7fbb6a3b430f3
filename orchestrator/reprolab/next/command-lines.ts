// Commands that can be pasted into a POSIX shell, in any folder. Names and paths in them are quoted.
import { joinWords } from '../../process/words.ts'
import { DEFAULT_CONFIG } from '../config.ts'
import type { Plan } from '../records.ts'
import type { RunRef } from '../runs/directory.ts'
import type { Run, Step } from '../runs/run.ts'
import { RunStore } from '../runs/store.ts'

type Flags = Record<string, boolean | string | readonly string[] | undefined>

function commandLine(start: string[], flags: Flags, target?: readonly string[]): string {
  const words = Object.entries(flags).flatMap(([name, values = false]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === 'boolean') return value ? `--${name}` : []
      // As a word of its own, such a value would be read as a flag.
      return value.startsWith('-') ? `--${name}=${value}` : [`--${name}`, value]
    }),
  )
  return joinWords(['ballast', 'reprolab', ...start, ...words, ...(target ? ['--', ...target] : [])])
}

/** What was inferred is left out, so that it is inferred again from the mended change. */
function given(plan: Plan | undefined, name: 'setup' | 'target' | 'suite'): readonly string[] | undefined {
  return plan?.inferred?.includes(name) ? undefined : plan?.[name]
}

function planFlags({ plan, asked }: Run): Flags {
  const [suite, setup] = [given(plan, 'suite'), asked?.noSetup ? [] : given(plan, 'setup')]
  return {
    suite: suite && joinWords(suite),
    setup: setup && joinWords(setup),
    cwd: plan?.cwd || undefined,
    junit: plan?.junit,
    'test-path': plan?.testPaths,
    'source-path': plan?.sourcePaths,
  }
}

function settings({ config }: Run): string[] {
  const assignments = (values: object): string[] => Object.entries(values).map(([key, value]) => `${key}=${value}`)
  return assignments(config).filter((word) => !assignments(DEFAULT_CONFIG).includes(word))
}

const acceptedNames = ({ accepted }: Run): string[] => [...accepted.tests, ...(accepted.suspicions ?? [])]

function checkFlags(run: Run): Flags {
  const { ablate, mutate, out } = run.asked ?? {}
  return { strict: run.strict, ablate, mutate, out, set: settings(run) }
}

export function proveCommand({ repo }: RunRef, run: Run): string {
  // By its id, since a name such as HEAD~1 means another commit once the mended fix is committed.
  const base = run.asked?.inferredBase ? undefined : run.baseline.slice(0, 12)
  const allowances = { accept: acceptedNames(run), 'accept-exit-code': run.accepted.exitCode }
  const flags = { repo, base, head: run.asked?.head, ...planFlags(run), ...checkFlags(run), ...allowances }
  return commandLine(['prove'], flags, given(run.plan, 'target'))
}

/** The first release kept no copy of the report that it replayed. Its own report has the same inputs. */
export function replayCommand({ repo, folder }: RunRef, run: Run, head = run.asked?.head): string | undefined {
  const store = new RunStore(folder)
  const report = run.replay ? store.replayedJson : run.report && store.reportJson
  return report && commandLine(['replay', report], { repo, head, ...checkFlags(run) })
}

export function startCommand({ repo }: RunRef, run: Run): string {
  return commandLine(['start'], { repo, base: run.baseline.slice(0, 12), set: settings(run) })
}

/** `change` has what the steps are to add to the run, which keeps all else by itself. */
export function stepsCommand({ repo, id }: RunRef, run: Run, steps: Step[], change: Partial<Run> = {}): string {
  const changed = { ...run, ...change }
  const added = (list: (of: Run) => string[]): string[] => list(changed).filter((word) => !list(run).includes(word))
  const additions = {
    set: added(settings),
    accept: added(acceptedNames),
    'accept-exit-code': changed.accepted.exitCode && !run.accepted.exitCode,
  }
  const lines = steps.map((step) =>
    step === 'set-test'
      ? commandLine([step], { repo, run: id, ...planFlags(changed) }, given(run.plan, 'target'))
      : commandLine([step], { repo, run: id, ...additions }),
  )
  return lines.join(' && ')
}
