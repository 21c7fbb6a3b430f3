// Gates and sorting without a process: trees are objects of files, and runs are written down.
import { verifyGreen } from '../../../orchestrator/reprolab/gates/green.ts'
import { verifyRed } from '../../../orchestrator/reprolab/gates/red.ts'
import { verifyRegression } from '../../../orchestrator/reprolab/gates/regression.ts'

export const PLAN = { target: ['target'], suite: ['suite'], cwd: '', testPaths: [], sourcePaths: [] }

/** Stands in for a `TreeReader`. Each tree is the one before it with its own files laid over. */
export function cannedTrees(layers) {
  const trees = {}
  let below = {}
  for (const [name, files] of Object.entries(layers)) below = trees[name] = { ...below, ...files }
  const text = async (tree, path) => trees[tree][path] ?? ''
  const pathsOf = (tree) => Object.keys(trees[tree]).filter((path) => trees[tree][path] !== null)
  return {
    text,
    sources: async (tree) => ({ paths: pathsOf(tree), text: (path) => text(tree, path) }),
    async addedLines(from, to) {
      const added = (path) => {
        const old = (trees[from][path] ?? '').split('\n')
        return trees[to][path].split('\n').flatMap((line, at) => (old.includes(line) ? [] : at + 1))
      }
      return new Map(pathsOf(to).map((path) => [path, added(path)]))
    },
    search: async (tree, texts) =>
      pathsOf(tree).flatMap((path) =>
        trees[tree][path].split('\n').flatMap((line) => (texts.some((it) => line.includes(it)) ? { path, line } : [])),
      ),
    changes: async (from, to) =>
      [...new Set([...pathsOf(from), ...pathsOf(to)])]
        .filter((path) => trees[from][path] !== trees[to][path])
        .map((path) => ({
          path,
          kind: path in trees[from] ? (trees[to][path] === null ? 'deleted' : 'modified') : 'added',
        })),
  }
}

const result =
  (status) =>
  (name, message = '') => {
    const [file, ...titles] = name.includes(' > ') ? name.split(' > ') : ['', name]
    return { file, titles, status, message }
  }
export const pass = result('passed')
export const fail = result('failed')
export const skip = result('skipped')
export const hang = result('timed-out')
export const crash = result('crashed')
export const error = result('errored')

/** One run of a command. Without `tests` it gave only an exit code. */
export function ran(tests?, { exitCode, timedOut = false, excerpt = '', startError, ...results } = {}) {
  const failing = tests?.some(({ status }) => status !== 'passed' && status !== 'skipped') || results.errors?.length
  return {
    attempt: { exitCode: exitCode ?? (failing ? 1 : 0), signal: null, timedOut },
    results: tests && { runners: [], tests, errors: [], unfinished: [], complete: true, leaks: [], ...results },
    startError,
    excerpt,
  }
}

/** `runs` has a run or a list of runs for each side, of which the last is repeated. `sides` records their order. */
export function cannedContext(runs, { files = {}, accepted = {}, plan = {}, repeats = 1 } = {}) {
  const sides = []
  const inCleanTree = (side, _content, work) =>
    work({
      async run() {
        const list = [runs[side] ?? runs.baseline].flat()
        const earlier = sides.filter((it) => it === side).length
        sides.push(side)
        return list[Math.min(earlier, list.length - 1)]
      },
    })
  return {
    baseline: 'baseline',
    control: 'control',
    candidate: 'candidate',
    sides,
    withOldTests: async () => 'old-tests',
    inCleanTree,
    repeats,
    trees: cannedTrees({ baseline: {}, control: {}, candidate: {}, ...files }),
    plan: { ...PLAN, ...plan },
    accepted: { exitCode: false, tests: [], ...accepted },
  }
}

export const red = (control, options?) => verifyRed(cannedContext({ control }, options))

export async function green(control, candidate, options?) {
  const evidence = [control].flat()[0].results ? 'per-test' : 'exit-code'
  return verifyGreen(
    cannedContext({ candidate, ...options?.runs }, options),
    { ...(await red(control, options)), evidence },
    [],
  )
}

export const regression = (runs, options?) => verifyRegression(cannedContext(runs, options), PLAN.suite)

/** The outcome, its cause and the tests that it names, as in `refuted not-run: adds`. */
export function brief({ outcome, cause, tests }) {
  const names = tests.map(({ name }) => name).join(', ')
  return [outcome, cause].filter(Boolean).join(' ') + (names && `: ${names}`)
}
