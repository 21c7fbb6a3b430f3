// reprolab's own time on a small repository: the wall time of `ballast reprolab prove`, less that of its test runs.
// Run with `npm run bench -- reprolab`. Exits with 1 if either median is over the target.

import { cpSync, globSync, realpathSync } from 'node:fs'
import { loadavg } from 'node:os'
import { join, relative } from 'node:path'
import { execaSync } from 'execa'
import { nodeTest, runnerModules } from '../e2e/reprolab/projects.ts'
import { scratchRepo } from '../e2e/reprolab/scratch-repo.ts'
import { writeFiles } from '../support/paths.ts'

const TARGET_MS = 2000
const ROUNDS = 7

const sources = Object.fromEntries(
  Array.from({ length: 100 }, (_, n) => [`lib/${n}.js`, `exports.n = ${n}\n`.repeat(50)]),
)

async function ownTime(repo) {
  const args = ['prove', '--json']
  const { stdout, stderr, exitCode, durationMs } = await repo.cli(args)
  if (exitCode !== 0) throw new Error(`The fix was not proven: ${stderr}`)
  const attempts = JSON.parse(stdout).gates.flatMap((gate) => [...gate.attempts, ...(gate.probes ?? [])])
  return Math.round(attempts.reduce((rest, attempt) => rest - attempt.durationMs, durationMs))
}

async function measure(label, prepare) {
  const cleanUps = []
  try {
    const repo = scratchRepo(nodeTest, { files: sources, onFinished: (cleanUp) => cleanUps.push(cleanUp) })
    writeFiles(repo.folder, { ...nodeTest.test, ...nodeTest.fix })
    prepare?.(repo.folder)
    const times = []
    while (times.length < ROUNDS) times.push(await ownTime(repo))
    const median = times.sort((a, b) => a - b)[(ROUNDS - 1) / 2]
    console.log(`${label}: median ${median} ms (${times[0]} to ${times.at(-1)}), load ${loadavg()[0].toFixed(1)}`)
    return median
  } finally {
    for (const cleanUp of cleanUps) cleanUp()
  }
}

/** Copies these packages of the toolchain, and all that they depend on, as pnpm lays them out. */
function installPackages(folder, names) {
  const links = new Set(names.map((name) => join(runnerModules, name)))
  const stores = new Set()
  for (const link of links) {
    const store = realpathSync(link).replace(/(.*\/node_modules)\/.*/, '$1')
    if (stores.has(store)) continue
    stores.add(store)
    // vitest's coverage is an optional peer, which a plain install lacks.
    const inner = globSync(['[!@]*', '@*/*'], { cwd: store }).filter((name) => !name.startsWith('@vitest/coverage'))
    for (const name of inner) links.add(join(store, name))
  }
  for (const path of [...stores, ...names.map((name) => join(runnerModules, name))]) {
    cpSync(path, join(folder, 'node_modules', relative(runnerModules, path)), {
      recursive: true,
      verbatimSymlinks: true,
    })
  }
  const files = execaSync('find', ['node_modules', '-type', 'f'], { cwd: folder, lines: true }).stdout.length
  const megabytes = Number.parseInt(execaSync('du', ['-sm', 'node_modules'], { cwd: folder }).stdout, 10)
  console.log(`node_modules: ${files} files, ${megabytes} MB`)
}

const medians = [
  await measure('no packages'),
  await measure('jest, mocha and vitest installed', (folder) => installPackages(folder, ['jest', 'mocha', 'vitest'])),
]
const isMet = medians.every((median) => median < TARGET_MS)
console.log(`The target of ${TARGET_MS} ms is ${isMet ? 'met' : 'missed'}.`)
process.exitCode = isMet ? 0 : 1
