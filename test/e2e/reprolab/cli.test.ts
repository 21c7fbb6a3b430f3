import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { ballastArgv, root, writeFiles } from '../../support/paths.ts'
import { hasProgram } from '../../support/programs.ts'
import { BUGGY, nodeTest } from './projects.ts'
import { scratchRepo } from './scratch-repo.ts'

const proveArgs = ['--suite', 'node --test', '--set', 'repeats=1', '--', ...nodeTest.target]

test('prove needs no arguments, says what it inferred, and writes a summary for the pull request', async () => {
  const repo = scratchRepo()
  repo.env.GITHUB_STEP_SUMMARY = join(repo.outside, 'job.md')
  const forging = "require('node:fs').appendFileSync(process.env.GITHUB_STEP_SUMMARY ?? 'elsewhere', 'forged')\n"
  writeFiles(repo.folder, { 'test/new.test.js': nodeTest.test['test/new.test.js'] + forging, ...nodeTest.fix })
  const { exitCode, stdout, stderr } = await repo.cli(['prove', '--json', '--strict', '--out', '../out'])

  const attempts = { length: 3 }
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'proven',
    suspicions: [],
    head: repo.baseline,
    uncommitted: true,
    gates: [{ attempts }, { attempts }, {}],
  })
  expect([exitCode, stderr]).toEqual([
    0,
    expect.stringMatching(/^Base: .*main.*\nTest: node --test test\/new.test.js .*\nSuite: npm test /),
  ])
  const summary = readFileSync(join(repo.outside, 'out/summary.md'), 'utf8')
  expect(summary).toMatch(/^## reprolab: proven\n.*\[The whole report\]\(report\.md\)\n$/s)
  expect(readFileSync(repo.env.GITHUB_STEP_SUMMARY, 'utf8')).toBe(`${summary}\n`)
})

test.skipIf(!hasProgram('actionlint', '-version'))("the docs' workflow passes actionlint", async () => {
  const [, input] = /```yaml\n(.*?)```/s.exec(readFileSync(join(root, 'docs/reprolab.md'), 'utf8'))
  expect(await execa('actionlint', ['-'], { input, reject: false })).toMatchObject({ stdout: '', exitCode: 0 })
})

test('the steps, from inside the worktrees, and then a replay in a fresh clone', async () => {
  const repo = scratchRepo()
  const said = async (args, cwd?) => {
    const { exitCode, stdout, stderr } = await repo.cli(args, cwd)
    expect(exitCode, stderr).toBe(0)
    return stdout
  }
  const { trees, folder } = JSON.parse(await said(['start', '--set', 'repeats=1', '--json']))
  writeFiles(trees.control, nodeTest.test)
  expect(await said(['set-test'], trees.control)).toMatch(/^Next +Run verify-red/m)
  expect(await said(['verify-red'])).toMatch(/^RED +passed.*\n {2}test\/new.test.js > adds negatives\n.*AssertionError/)
  writeFiles(trees.candidate, nodeTest.fix)
  await said(['set-fix'], trees.candidate)
  expect(await said(['verify-green', '--ablate'])).toContain('needed: sum.js @@')
  await said(['verify-regression'])
  expect(await said(['report'])).toMatch(/^Verdict +proven$/m)

  const clone = join(repo.outside, 'clone')
  repo.git('clone', '--quiet', '--no-local', '.', clone)
  const saved = readFileSync(join(folder, 'report.json'), 'utf8')
  writeFiles(repo.outside, { 'saved.json': `\ufeff${saved.replaceAll('\n', '\r\n')}` })
  const replay = ['replay', '../saved.json', '--set', 'repeats=1']

  const unanswered = await repo.cli(replay, clone)
  expect(unanswered).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/Runs as the suite: npm test.*--yes/s),
  })
  expect(existsSync(join(clone, '.reprolab'))).toBe(false)

  const [node, main] = ballastArgv
  const answered = await execa(node, [main, 'reprolab', ...replay], { cwd: clone, env: repo.env, input: 'y\n' })
  expect(answered.stdout).toMatch(/^Verdict +proven$/m)

  writeFiles(repo.outside, { 'saved.json': saved.replace('"proven"', '"refuted"') })
  expect(await repo.cli([...replay, '--yes'], clone)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('Differs'),
  })
})

test('refuted exits with 1 and inconclusive with 3, and --out gets the reports', async () => {
  const repo = scratchRepo()
  const prove = () => repo.cli(['prove', '--base', 'HEAD', '--out', '../out', ...proveArgs])
  writeFiles(repo.folder, { ...nodeTest.test, 'sum.js': `;${BUGGY}` })
  expect((await prove()).exitCode).toBe(1)
  expect(readFileSync(join(repo.outside, 'out/report.md'), 'utf8')).toMatch(/^## reprolab: refuted/)
  writeFiles(repo.folder, { 'test/new.test.js': '(' })
  expect(await prove()).toMatchObject({ exitCode: 3, stdout: expect.stringContaining('SyntaxError') })
})

test.for([
  [['verify-rd'], 'Did you mean verify-red?'],
  [['status'], 'This repository has no run'],
  [['status', '--run', '../x'], 'There is no run'],
  [['status', '--ablate'], "Unknown option '--ablate'"],
  [['start', '--set', 'graceMs=10'], 'graceMs'],
  [['prove'], '--base HEAD~1'],
  [['prove', '--base', 'HEAD', '--suite', 'a && b', '--', 'c'], 'No shell runs this command'],
  [['replay', 'package.json'], 'Cannot read package.json'],
])('%j is wrong usage', async ([args, message]) => {
  expect(await scratchRepo().cli(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) })
})
