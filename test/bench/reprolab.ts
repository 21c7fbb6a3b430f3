// reprolab's own time on a small repository: the wall time of `ballast reprolab prove`, less that of its test runs.
// Run with `npm run bench -- reprolab`. Exits with 1 if the median for the repository without packages is over target.

import { cpSync } from 'node:fs'
import { loadavg } from 'node:os'
import { join } from 'node:path'
import { joinWords } from '../../orchestrator/process/words.ts'
import { nodeTest, runnerModules } from '../e2e/reprolab/projects.ts'
import { scratchRepo } from '../e2e/reprolab/scratch-repo.ts'
import { writeFiles } from '../support/paths.ts'

const TARGET_MS = 2000
const ROUNDS = 7

const sources = Object.fromEntries(
  Array.from({ length: 100 }, (_, n) => [`lib/${n}.js`, `exports.n = ${n}\n`.repeat(50)]),
)

async function ownTime(repo) {
  const args = ['prove', '--json', '--base', 'HEAD', '--suite', joinWords(nodeTest.suite), '--', ...nodeTest.target]
  const { stdout, stderr, exitCode, durationMs } = await repo.cli(args)
  if (exitCode !== 0) throw new Error(`The fix was not proven: ${stderr}`)
  const attempts = JSON.parse(stdout).gates.flatMap((gate) => gate.attempts)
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

const median = await measure('no packages')
await measure('jest, mocha and vitest installed', (folder) =>
  cpSync(runnerModules, join(folder, 'node_modules'), { recursive: true, verbatimSymlinks: true }),
)
console.log(`Without packages, the target of ${TARGET_MS} ms is ${median < TARGET_MS ? 'met' : 'missed'}.`)
process.exitCode = median < TARGET_MS ? 0 : 1
