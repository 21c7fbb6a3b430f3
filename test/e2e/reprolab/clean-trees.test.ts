import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { execaSync } from 'execa'
import { expect, test } from 'vitest'
import { provideModules } from '../../../orchestrator/reprolab/runners/javascript/node-modules.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { BUGGY, FIXED, manifest, nodeTest } from './projects.ts'
import { link, outcome, scratchRepo } from './scratch-repo.ts'

const { spec } = nodeTest

test('workspace links lead into the tree, although the checkout holds the fix', async () => {
  const files = {
    'package.json': manifest({ workspaces: ['packages/*'] }),
    'packages/core/package.json': manifest({ name: 'core' }),
    'packages/core/index.js': `require('nested')\n${BUGGY}`,
  }
  const repo = scratchRepo(nodeTest, { files })
  link('../packages/core', join(repo.folder, 'node_modules/relative'))
  link(join(repo.folder, 'packages/core'), join(repo.folder, 'node_modules/absolute'))
  writeFiles(repo.folder, { 'packages/core/node_modules/nested/index.js': '', 'packages/core/index.js': FIXED })
  const [seen] = await repo.observe(null, [
    ['node', '-p', "['relative', 'absolute'].map((it) => require(it).add(-1, 2)).join()"],
  ])
  expect(seen.excerpt).toBe('3,3')
})

test('what RED leaves in its tree, node_modules or TMPDIR reaches neither GREEN nor the checkout', async () => {
  const body = `it('remembers', () => {
    const fs = require('node:fs')
    const marks = ['mark', 'node_modules/dep/mark', require('node:os').tmpdir() + '/mark']
    const seen = marks.some(fs.existsSync) || fs.readFileSync('node_modules/dep/index.js', 'utf8') !== 'own'
    for (const mark of [...marks, 'node_modules/dep/index.js']) fs.writeFileSync(mark, '')
    assert.ok(seen)
  })`
  const repo = scratchRepo()
  const proof = await repo.prove({
    ...nodeTest.fix,
    'node_modules/dep/index.js': 'own',
    'test/new.test.js': spec(body),
  })
  expect(outcome(proof)).toBe('refuted green still-failing')
  expect(readFileSync(join(repo.folder, 'node_modules/dep/index.js'), 'utf8')).toBe('own')
})

test.for([
  ['nothing', '', true],
  ['a cache', "fs.mkdirSync('node_modules/.cache')", true],
  [
    'a file that keeps its times',
    "const f = 'node_modules/a/b'; const { mtime } = fs.statSync(f); fs.writeFileSync(f, 'new'); fs.utimesSync(f, mtime, mtime)",
    false,
  ],
  ['a package that is deleted', "fs.rmSync('node_modules/a', { recursive: true })", false],
])('after a test has changed %s, the next tree has a whole node_modules', async ([, script, isReused]) => {
  const shared = scratchFolder()
  writeFiles(shared, { 'checkout/node_modules/a/b': 'own', 'first/x': '', 'second/x': '' })
  const provide = (tree) =>
    provideModules(
      { checkout: join(shared, 'checkout'), tree: join(shared, tree), shared, paths: [] },
      new AbortController().signal,
    )
  const setAside = await provide('first')
  execaSync(process.execPath, ['-e', script], { cwd: join(shared, 'first') })
  await setAside()
  // Only a new copy has this.
  writeFiles(shared, { 'checkout/node_modules/a/later': '' })
  await provide('second')
  expect(readFileSync(join(shared, 'second/node_modules/a/b'), 'utf8')).toBe('own')
  expect(existsSync(join(shared, 'second/node_modules/a/later'))).toBe(!isReused)
})

test('an ignored file is in no tree, and an installed package is in every one', async () => {
  const repo = scratchRepo(nodeTest, { files: { '.gitignore': 'local.js\n' } })
  const changes = { 'local.js': FIXED, 'node_modules/dep/index.js': FIXED }
  const look = [['node', '-p', `${JSON.stringify(Object.keys(changes))}.map(fs.existsSync).join()`]]
  const seen = [...(await repo.observe(changes, look)), ...(await repo.observe(null, look))]
  expect(seen.map(({ excerpt }) => excerpt)).toEqual(['false,true', 'false,true'])
})

test('a set-up command, inferred where tests load ignored output, builds each tree from its own source', async () => {
  const files = {
    '.gitignore': 'built.js\n',
    'package.json': manifest({ scripts: { pretest: 'cp source.js built.js' } }),
    'source.js': BUGGY,
    'sum.js': "module.exports = require('./built.js')\n",
  }
  const repo = scratchRepo(nodeTest, { files })
  const proof = await repo.prove({ ...nodeTest.test, 'source.js': FIXED, 'built.js': FIXED })
  expect([outcome(proof), proof.plan.setup]).toEqual(['proven', ['npm', 'run', 'pretest']])
  expect(readFileSync(proof.run.markdown, 'utf8')).toContain('| RED | passed | per-test | 1 |')

  const broken = await repo.prove({}, { setup: ['node', '-e', "console.error('no compiler'); process.exit(1)"] })
  expect([outcome(broken), broken.gates[0].detail]).toEqual(['inconclusive red setup-failed', 'no compiler'])
})

test("a submodule is filled from the checkout's clone", async () => {
  const library = scratchRepo(nodeTest, { files: { 'zero.js': 'module.exports = 0\n' } })
  const repo = scratchRepo()
  repo.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library.folder, 'vendor/library')
  repo.commit()
  const [seen] = await repo.observe({}, [['node', '-p', "require('./vendor/library/zero.js')"]])
  expect(seen.excerpt).toBe('0')
})

test('a subfolder, a sparse checkout, an inherited GIT_DIR and settings that reshape diffs change nothing', async () => {
  const repo = scratchRepo(nodeTest, { files: { 'elsewhere/big.txt': 'big' } })
  repo.git('sparse-checkout', 'set', 'test')
  expect(existsSync(join(repo.folder, 'elsewhere'))).toBe(false)
  for (const setting of ['color.ui=always', 'diff.noprefix=true', 'apply.whitespace=error'])
    repo.git('config', ...setting.split('='))
  repo.git('update-index', '--assume-unchanged', 'sum.js')
  repo.env.GIT_DIR = join(scratchRepo().folder, '.git')
  const proof = await repo.prove(undefined, {
    repo: join(repo.folder, 'test'),
    target: ['node', '--test', 'new.test.js'],
  })
  expect([outcome(proof), proof.plan.cwd, proof.gates[0].tests[0].name]).toEqual(['proven', 'test', nodeTest.failing])
  expect(proof.patches.fix).toMatchObject({ files: ['sum.js'], content: expect.stringContaining('+++ b/sum.js') })
})

test('a command that reaches into the checkout is refused', async () => {
  const repo = scratchRepo()
  const target = ['node', '--test', join(repo.folder, 'test/new.test.js')]
  await expect(repo.prove(undefined, { target })).rejects.toThrow('write this as a relative path')
})

test('a folder that is no repository, or has no commit, gets a clear error', async () => {
  const repo = scratchRepo()
  await expect(repo.prove({}, { base: 'v9' })).rejects.toThrow('has no commit "v9"')
  rmSync(join(repo.folder, '.git'), { recursive: true })
  await expect(repo.start()).rejects.toMatchObject({ code: 'not_a_repository' })
  repo.git('init', '--quiet')
  await expect(repo.start()).rejects.toThrow('has no commit yet')
})
