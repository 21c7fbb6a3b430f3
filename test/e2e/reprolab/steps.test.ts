import { appendFileSync, chmodSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readStatus } from '../../../orchestrator/reprolab/status.ts'
import * as steps from '../../../orchestrator/reprolab/steps.ts'
import { writeFiles } from '../../support/paths.ts'
import { BUGGY, FIXED, manifest, NEW_TEST, nodeTest, OLD_TEST } from './projects.ts'
import { nthRun, scratchRepo } from './scratch-repo.ts'

const { spec, target, suite } = nodeTest
const stepsByName = { ...steps }

/** A run that has been taken as far as `last`. */
async function runUpTo(last, repo = scratchRepo()) {
  const { ref, trees, folder } = await repo.start()
  const take = (step, request = {}) => stepsByName[step](repo.caller, ref, request)
  const order = ['start', 'setTest', 'verifyRed', 'setFix', 'verifyGreen', 'verifyRegression', 'report']
  for (const step of order.slice(1, order.indexOf(last) + 1)) {
    if (step === 'setTest') writeFiles(trees.control, nodeTest.test)
    if (step === 'setFix') writeFiles(trees.candidate, nodeTest.fix)
    await take(step, step === 'setTest' ? { target, suite } : {})
  }
  return { repo, trees, folder, take, status: () => readStatus(ref, repo.env) }
}

test("a whole run leaves the user's dirty checkout, index and branches alone, and runs no hook or filter", async () => {
  const repo = scratchRepo()
  writeFiles(repo.folder, { 'sum.js': '// staged\n', 'staged.txt': '' })
  repo.git('add', '--all')
  writeFiles(repo.folder, { 'sum.js': '// not staged\n', 'untracked.txt': '' })
  // The name could not be given to `git -c`.
  writeFiles(repo.folder, { '.git/info/attributes': '* filter=a=b\n' })
  for (const way of ['clean', 'smudge'])
    repo.git('config', `filter.a=b.${way}`, `touch '${repo.outside}/hook-ran'; cat`)
  repo.git('config', 'filter.a=b.required', 'true')
  const seen = () => [
    repo.git('ls-files', '--others', '--exclude-standard'),
    repo.git('for-each-ref'),
    ...['sum.js', '.git/index', '.git/HEAD', '.git/config'].map((name) =>
      readFileSync(join(repo.folder, name), 'latin1'),
    ),
  ]
  const before = seen()
  for (const hook of ['post-checkout', 'post-index-change', 'reference-transaction']) {
    writeFiles(repo.folder, { [`.git/hooks/${hook}`]: `#!/bin/sh\ntouch '${repo.outside}/hook-ran'\n` })
    chmodSync(join(repo.folder, '.git/hooks', hook), 0o755)
  }

  const run = await runUpTo('report', repo)
  expect(await run.status()).toMatchObject({ stage: 'reported', verdict: 'proven', baseline: repo.baseline })
  expect(seen()).toEqual(before)
  expect(await run.take('clean')).toMatchObject({ stage: 'cleaned', trees: null, report: { fresh: true } })
  expect(existsSync(run.trees.control)).toBe(false)
  expect(repo.git('worktree', 'list').split('\n')).toHaveLength(1)
  expect(existsSync(join(repo.outside, 'hook-ran'))).toBe(false)
})

test('a step out of order is refused with the steps that are allowed', async () => {
  const run = await runUpTo('setTest')
  for (const step of ['setFix', 'verifyGreen', 'verifyRegression', 'report', 'clean']) {
    await expect(run.take(step)).rejects.toMatchObject({
      code: 'out_of_order',
      message: expect.stringContaining('Allowed now: set-test, verify-red, abort.'),
      details: { stage: 'test-set', allowed: ['set-test', 'verify-red', 'abort'] },
    })
  }
})

test('changing a frozen input voids the gates after it, and only those', async () => {
  const run = await runUpTo('report')
  const standing = ({ gates }) => Object.keys(gates).filter((name) => gates[name])
  expect(await run.take('setTest', { target, suite })).toMatchObject({ stage: 'reported', report: { fresh: true } })

  const newSuite = await run.take('setTest', { target, suite: ['npm', 'test'] })
  expect([standing(newSuite), newSuite.report.fresh]).toEqual([['red', 'green'], false])

  writeFiles(run.trees.candidate, { 'sum.js': `// Better.\n${FIXED}` })
  expect(standing(await run.take('setFix'))).toEqual(['red'])
  await expect(run.take('verifyGreen', { config: { allowEnv: ['API_KEY'] } })).rejects.toThrow('not allowed')

  writeFiles(run.trees.control, { 'test/new.test.js': spec(NEW_TEST + OLD_TEST) })
  const newTest = await run.take('setTest', { target })
  expect([standing(newTest), newTest.stage, newTest.fix]).toEqual([[], 'test-set', null])
  expect(readFileSync(join(run.trees.candidate, 'test/new.test.js'), 'utf8')).toBe(spec(NEW_TEST + OLD_TEST))
  expect(readFileSync(join(run.trees.candidate, 'sum.js'), 'utf8')).toContain('Better')

  await run.take('verifyRed')
  const report = JSON.parse(readFileSync((await run.take('report')).report.json, 'utf8'))
  expect([report.verdict, ...report.voided.map(({ name }) => name)]).toEqual([
    'inconclusive',
    'regression',
    'green',
    'red',
  ])
})

test('a report goes stale when a worktree or the report itself is edited, but not over a cache', async () => {
  const run = await runUpTo('report')
  writeFiles(run.trees.candidate, { '__pycache__/a.pyc': '', '.pytest_cache/v': '', 'node_modules/.cache/a': '' })
  expect((await run.status()).report.fresh).toBe(true)
  writeFiles(run.trees.candidate, { 'sum.js': BUGGY })
  expect((await run.status()).report.staleBecause).toBe('the candidate tree has been edited since')
  appendFileSync(join(run.folder, 'report.json'), ' ')
  expect((await run.status()).report.staleBecause).toBe('report.json has been changed or deleted')
})

test('set-fix refuses tests, fixtures, snapshots and runner configuration by name, and takes the rest', async () => {
  const run = await runUpTo('verifyRed')
  await expect(run.take('setFix')).rejects.toMatchObject({ code: 'empty_fix' })
  const added = { 'a/__snapshots__/a.snap': '', 'conftest.py': '', 'fixtures/in.txt': '', 'pytest.py': '' }
  writeFiles(run.trees.candidate, {
    ...nodeTest.fix,
    ...added,
    'package.json': manifest({ scripts: { test: 'true' } }),
    'test/new.test.js': spec(''),
    'test/old.test.js': null,
  })
  const refusal = await run.take('setFix').catch((error) => error)
  expect(refusal.details.files).toEqual(
    [...Object.keys(added), 'package.json', 'test/new.test.js', 'test/old.test.js'].sort(),
  )
  expect(refusal.message).toContain('package.json (runner configuration: scripts.test)')

  writeFiles(run.trees.candidate, {
    ...Object.fromEntries(Object.keys(added).map((name) => [name, null])),
    'test/old.test.js': nodeTest.baseline['test/old.test.js'],
    'test/new.test.js': null,
    'package.json': manifest({ version: '1.0.1', scripts: { test: 'node --test' }, dependencies: { a: '1' } }),
    'CHANGELOG.md': 'Fixed.\n',
  })
  expect((await run.take('setFix')).fix.files).toEqual(['CHANGELOG.md', 'package.json', 'sum.js'])
})

test('set-test refuses production code, which could plant the bug', async () => {
  const run = await runUpTo('start')
  writeFiles(run.trees.control, { ...nodeTest.test, 'sum.js': 'exports.add = () => 0\n', 'checks/helper.js': '' })
  await expect(run.take('setTest', { target, testPaths: ['checks'] })).rejects.toMatchObject({
    code: 'test_touches_source',
    details: { files: ['sum.js'] },
  })
})

test('running a gate again until it passes does not work', async () => {
  const run = await runUpTo('start')
  writeFiles(run.trees.control, {
    'test/new.test.js': spec(`it('wobbles', () => assert.equal(${nthRun(run.repo)}, 1))`),
  })
  await run.take('setTest', { target })
  expect((await run.take('verifyRed')).gates.red.cause).toBe('not-failing')
  expect((await run.take('verifyRed')).gates.red).toMatchObject({
    cause: 'flaky',
    tests: [{ name: 'test/new.test.js > wobbles' }],
  })
})

test('a frozen patch that has been altered is refused until it is frozen again', async () => {
  const run = await runUpTo('setTest')
  appendFileSync(join(run.folder, 'patches', `${(await run.status()).test.sha256}.patch`), '\n')
  await expect(run.take('verifyRed')).rejects.toMatchObject({ code: 'hash_mismatch' })
  await run.take('setTest', { target })
  expect((await run.take('verifyRed')).stage).toBe('red-verified')
})

test('a repository has one active run, until it is aborted', async () => {
  const run = await runUpTo('start')
  await expect(run.repo.start()).rejects.toMatchObject({ code: 'run_active' })
  await expect(run.repo.prove()).rejects.toMatchObject({ code: 'run_active' })
  expect(await run.take('abort')).toMatchObject({ stage: 'aborted', allowed: ['clean'] })
  expect((await run.repo.start()).stage).toBe('started')
})

test('a damaged run says so, and does not hold the repository', async () => {
  const run = await runUpTo('start')
  writeFiles(run.folder, { 'run.json': '{' })
  await expect(run.status()).rejects.toThrow(`Cannot read ${join(run.folder, 'run.json')}`)
  expect((await run.repo.start()).stage).toBe('started')
})

test('clean saves edits that were never frozen, and copes with a worktree that is gone', async () => {
  const run = await runUpTo('setTest')
  writeFiles(run.trees.candidate, nodeTest.fix)
  rmSync(run.trees.control, { recursive: true })
  await run.take('abort')
  await run.take('clean')
  const [, saved] = /They are in (.*)/.exec(run.repo.said.join('\n'))
  expect(readFileSync(saved, 'utf8')).toContain(`+${FIXED}`)
  expect(run.repo.git('worktree', 'list').split('\n')).toHaveLength(1)
})

test('a given patch reads the same however it was saved', async () => {
  const repo = scratchRepo(nodeTest, { files: { 'test/dos.txt': 'one\r\ntwo\r\n' } })
  const run = await runUpTo('start', repo)
  const crlf = (text) => text.replace(/\r?\n/g, '\r\n')
  const edits = [{ 'test/old.test.js': spec(`${NEW_TEST}// 中文\n`) }, { 'test/dos.txt': 'one\r\n2\r\n' }]
  for (const edit of edits) {
    writeFiles(repo.folder, edit)
    const clean = `${repo.git('diff', '--', ...Object.keys(edit))}${edit['test/dos.txt'] ? '\r' : ''}\n`
    const hashes = new Set()
    for (const patch of [
      clean,
      `\ufeff${clean}`,
      crlf(clean),
      Buffer.from(`\ufeff${crlf(clean)}`, 'utf16le'),
      clean.slice(0, -1),
    ]) {
      hashes.add((await run.take('setTest', { target, patch })).test.sha256)
    }
    expect(hashes.size).toBe(1)
    for (const [name, content] of Object.entries(edit))
      expect(readFileSync(join(run.trees.candidate, name), 'utf8')).toBe(content)
  }
  await expect(run.take('setTest', { target, patch: 'not a patch' })).rejects.toThrow('The patch does not apply')
})
