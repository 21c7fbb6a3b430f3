import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { execaSync } from 'execa'
import { expect, test } from 'vitest'
import { writeFiles } from '../../support/paths.ts'
import { BUGGY, FIXED, manifest, NEW_TEST, needPytest, nodeTest, pytest, python } from './projects.ts'
import { link, outcome, scratchRepo } from './scratch-repo.ts'

const { spec } = nodeTest

test.for([
  ['relative', () => '../packages/core'],
  ['absolute', (repo) => join(repo.folder, 'packages/core')],
])('an npm workspace with %s links goes RED although the checkout holds the fix', async ([, targetIn]) => {
  const files = {
    'package.json': manifest({ workspaces: ['packages/*'] }),
    'packages/core/package.json': manifest({ name: 'core' }),
    'packages/core/index.js': `require('nested')\n${BUGGY}`,
    'sum.js': "module.exports = require('core')\n",
  }
  const repo = scratchRepo(nodeTest, { files })
  link(targetIn(repo), join(repo.folder, 'node_modules/core'))
  writeFiles(repo.folder, { 'packages/core/node_modules/nested/index.js': '' })
  const proof = await repo.prove({ ...nodeTest.test, 'packages/core/index.js': FIXED })
  expect(outcome(proof)).toBe('proven')
  expect(proof.gates[0].tests[0].message).toContain('3 !== 1')
})

test("a test that writes into node_modules leaves the checkout's alone", async () => {
  const repo = scratchRepo()
  const scribble = "require('node:fs').writeFileSync('node_modules/dep/index.js', 'scribbled')\n"
  await repo.prove({ 'node_modules/dep/index.js': 'own', 'test/new.test.js': spec(scribble + NEW_TEST) })
  expect(readFileSync(join(repo.folder, 'node_modules/dep/index.js'), 'utf8')).toBe('own')
})

function editableInstall(source) {
  const { 'calc.py': calc, ...tests } = pytest.baseline
  const repo = scratchRepo({ ...pytest, baseline: { ...tests, [`${source}/calc.py`]: calc } })
  execaSync(python, ['-m', 'venv', '--without-pip', '--system-site-packages', '.venv'], { cwd: repo.folder })
  const [version] = readdirSync(join(repo.folder, '.venv/lib'))
  const suite = ['.venv/bin/python', '-m', 'pytest']
  return (pth) => {
    writeFiles(repo.folder, { [`.venv/lib/${version}/site-packages/calc.pth`]: pth(join(repo.folder, source)) })
    const changes = { ...pytest.test, [`${source}/calc.py`]: pytest.fix['calc.py'] }
    return repo.prove(changes, { suite, target: [...suite, 'tests/test_new.py'] })
  }
}

test.for(['src', 'lib/python'])(
  "the tree's %s comes before an editable install of the checkout",
  async (source, context) => {
    needPytest(context)
    expect(outcome(await editableInstall(source)((path) => path))).toBe('proven')
  },
)

test('Python code that is loaded from the checkout all the same is noticed', async (context) => {
  needPytest(context)
  const proof = await editableInstall('src')(
    (path) => `import sys; sys.path.insert(0, ${JSON.stringify(path)}); import calc`,
  )
  expect(outcome(proof)).toBe('inconclusive red wrong-code')
  expect(proof.gates[0].detail).toBe('src/calc.py')
})

test('a set-up command builds each tree from its own source', async () => {
  const files = { '.gitignore': 'built.js\n', 'source.js': BUGGY, 'sum.js': "module.exports = require('./built.js')\n" }
  const repo = scratchRepo(nodeTest, { files })
  const setup = ['node', '-e', "fs.copyFileSync('source.js', 'built.js')"]
  expect(outcome(await repo.prove({ ...nodeTest.test, 'source.js': FIXED, 'built.js': FIXED }, { setup }))).toBe(
    'proven',
  )

  const broken = await repo.prove({}, { setup: ['node', '-e', "console.error('no compiler'); process.exit(1)"] })
  expect([outcome(broken), broken.gates[0].detail]).toEqual(['inconclusive red setup-failed', 'no compiler'])
})

test("a submodule is filled from the checkout's clone", async () => {
  const library = scratchRepo(nodeTest, { files: { 'zero.js': 'module.exports = 0\n' } })
  const repo = scratchRepo()
  repo.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library.folder, 'vendor/library')
  const changes = {
    ...nodeTest.test,
    'sum.js': "exports.add = (a, b) => a + b + require('./vendor/library/zero.js')\n",
  }
  expect(outcome(await repo.prove(changes, { base: repo.commit() }))).toBe('proven')
})

test('commands run in the folder from which prove was called', async () => {
  const repo = scratchRepo()
  const proof = await repo.prove(undefined, {
    repo: join(repo.folder, 'test'),
    target: ['node', '--test', 'new.test.js'],
  })
  expect([outcome(proof), proof.plan.cwd, proof.gates[0].tests[0].name]).toEqual(['proven', 'test', nodeTest.failing])
})

test('what a sparse checkout leaves out is not taken for deleted', async () => {
  const repo = scratchRepo(nodeTest, { files: { 'elsewhere/big.txt': 'big' } })
  repo.git('sparse-checkout', 'set', 'test')
  expect(existsSync(join(repo.folder, 'elsewhere'))).toBe(false)
  expect((await repo.prove()).patches.fix.files).toEqual(['sum.js'])
})

test('an inherited GIT_DIR and settings that reshape diffs change nothing', async () => {
  const repo = scratchRepo()
  for (const setting of ['color.ui=always', 'diff.noprefix=true', 'apply.whitespace=error'])
    repo.git('config', ...setting.split('='))
  repo.git('update-index', '--assume-unchanged', 'sum.js')
  repo.env.GIT_DIR = join(scratchRepo().folder, '.git')
  const proof = await repo.prove()
  expect(outcome(proof)).toBe('proven')
  expect(proof.patches.fix.content).toContain('+++ b/sum.js')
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
