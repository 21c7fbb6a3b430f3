import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { joinWords } from '../../../orchestrator/process/words.ts'
import { ballastArgv, writeFiles } from '../../support/paths.ts'
import { BUGGY, needPytest, nodeTest, projects } from './projects.ts'
import { scratchRepo } from './scratch-repo.ts'

const proveArgs = ['--suite', 'node --test', '--set', 'repeats=1', '--', ...nodeTest.target]

test.for(projects)('prove shows an honest fix with $runner', async (project, context) => {
  if (project.runner === 'pytest') needPytest(context)
  const repo = scratchRepo(project)
  writeFiles(repo.folder, { ...project.test, ...project.fix })
  const head = repo.commit()
  const suite = project.runner === 'pytest' ? joinWords(project.suite) : 'npm test'
  const repeats = project === nodeTest ? [] : ['--set', 'repeats=1']
  const args = [
    'prove',
    '--base',
    'HEAD~',
    '--head',
    head,
    '--suite',
    suite,
    ...repeats,
    '--json',
    '--',
    ...project.target,
  ]
  const attempts = { length: project === nodeTest ? 3 : 1 }
  const { exitCode, stdout } = await repo.cli(args)

  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'proven',
    evidence: 'per-test',
    redStrength: 'strong',
    baseline: repo.baseline,
    patches: { test: { files: Object.keys(project.test) }, fix: { files: Object.keys(project.fix) } },
    versions: { runners: [expect.stringMatching(`^${project.runner} \\d`)] },
    gates: [
      { tests: [{ name: project.failing, message: expect.stringMatching(/3.*1|1.*3/s) }], attempts },
      { tests: [{ name: project.failing }], attempts },
      { attempts: [{ counts: { passed: 1 } }, { counts: { passed: 2 } }] },
    ],
  })
  expect([exitCode, repo.git('status', '--porcelain')]).toEqual([0, ''])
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
  expect(await said(['set-test', '--', ...nodeTest.target], trees.control)).toMatch(/^Next +Run verify-red/m)
  expect(await said(['verify-red'])).toMatch(/^RED +passed.*\n {2}test\/new.test.js > adds negatives\n.*AssertionError/)
  writeFiles(trees.candidate, nodeTest.fix)
  await said(['set-fix'], trees.candidate)
  expect(await said(['verify-green', '--ablate'])).toContain('needed: sum.js @@')
  await said(['verify-regression', '--suite', 'npm test'])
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
  [['set-test'], 'after --'],
  [['start', '--set', 'graceMs=10'], 'graceMs'],
  [['prove', ...proveArgs], '--base'],
  [['prove', '--base', 'HEAD', '--suite', 'a && b', '--', 'c'], 'No shell runs this command'],
  [['replay', 'package.json'], 'Cannot read package.json'],
])('%j is wrong usage', async ([args, message]) => {
  expect(await scratchRepo().cli(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) })
})
