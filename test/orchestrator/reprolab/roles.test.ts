import { expect, test } from 'vitest'
import { changedKeys, manifestAt } from '../../../orchestrator/reprolab/inputs/manifests.ts'
import { roleOfPath } from '../../../orchestrator/reprolab/inputs/roles.ts'
import { sortChanges } from '../../../orchestrator/reprolab/inputs/sort-changes.ts'
import { cannedTrees } from './canned.ts'

const manifest = JSON.stringify

const plan = {
  target: ['sh', './run-checks.sh'],
  suite: ['make', 'check'],
  cwd: '',
  testPaths: ['qa/'],
  sourcePaths: ['src/test/**'],
}

test.for(
  Object.entries({
    test: `test/a.js pkg/tests/data.bin src/a.test.tsx src/__tests__/a.js a_test.go test_a.py tests.py FooTest.java
      a.spec.ts __mocks__/fs.js a.snap jest.config.js vite.config.ts .mocharc.yml pytest.ini tox.ini a/conftest.py
      pytest.py _pytest/main.py sitecustomize.py .npmrc node_modules/a/index.js run-checks.sh Makefile qa/a.js
      src/testUtils.js src/test-utils.tsx test_helpers/db.py testutil/fake.go`,
    source: 'src/latest.js contest.py src/testing/helpers.py attest/a.js src/test/kit.js tsconfig.json src/inspect.js',
    either: 'README.md CHANGELOG.md docs/conf.py package.json package-lock.json uv.lock requirements-dev.txt',
  }),
)('files whose role is %s', ([role, list]) => {
  expect(list.split(/\s+/).filter((path) => roleOfPath(path, plan).role !== role)).toEqual([])
})

test.for([
  'pytest --doctest-modules calc.py tests',
  'jest --findRelatedTests calc.py',
  'pytest --cov=calc.py',
  'pytest --cov calc.py',
])('the code under test stays production code in: %s', (command) => {
  expect(roleOfPath('calc.py', { ...plan, suite: command.split(' ') }).role).toBe('source')
})

test.for([
  [
    'package.json',
    manifest({ jest: { setupFilesAfterEnv: ['<rootDir>/env/boot.js'] }, exports: { require: './sum.js' } }),
  ],
  ['package.json', manifest({ mocha: { require: 'env/boot' } })],
  ['package.json', manifest({ scripts: { test: 'eslint sum.js && node --import ./env/boot.js --test' } })],
  ['vitest.config.ts', "export default { test: { setupFiles: './env/boot.js', alias: { sum: './sum.js' } } }"],
  ['jest.config.js', "module.exports = { globalSetup: path.join(__dirname, 'env/boot.js') }"],
  ['.mocharc.yml', 'require:\n  - tsx\n  - env/boot.js\nwatch-files:\n  - sum.js\n'],
])('a set-up file belongs to the tests where %s names it: %j', async ([config, text]) => {
  const trees = cannedTrees({ before: { [config]: text }, after: { 'env/boot.js': '', 'sum.js': '' } })
  expect(await sortChanges(trees, ['before', 'after'], plan)).toMatchObject([
    { path: 'env/boot.js', role: 'test' },
    { path: 'sum.js', role: 'source' },
  ])
})

const scripts = { check: 'npm run unit && npm run lint', unit: 'mocha', lint: 'eslint', docs: 'typedoc' }
const packageJson = (change) => [JSON.stringify({ scripts }), JSON.stringify({ scripts, ...change }, null, 4)]

test.for([
  [{ version: '2.0.0', dependencies: { a: '2' }, devDependencies: { mocha: '^12' } }, [], []],
  [{ scripts: { ...scripts, docs: 'other' } }, [], []],
  [{ scripts: { ...scripts, unit: 'true', precheck: 'rm -r test' } }, ['scripts.unit', 'scripts.precheck'], []],
  [
    { jest: { testPathIgnorePatterns: ['bug'] }, mocha: { retries: 9 } },
    ['jest.testPathIgnorePatterns', 'mocha.retries'],
    [],
  ],
  [{ devDependencies: { mocha: 'file:./fake' } }, ['devDependencies.mocha'], []],
  [
    { scripts: { ...scripts, inspect: 'node', 'release:latest': 'np' }, config: { commitizen: { path: 'cz' } } },
    [],
    [],
  ],
  [{ scripts: { ...scripts, 'ci:test': 'true', pretest: 'true' } }, ['scripts.ci:test', 'scripts.pretest'], []],
  [{ main: 'other.js' }, [], ['main']],
])('package.json is judged by its keys: %j', ([change, test, entry]) => {
  expect(changedKeys(manifestAt('package.json'), packageJson(change), ['npm', 'run', 'check'])).toEqual({ test, entry })
})

test.for([
  ['pyproject.toml', '[project]\nversion = "1"', '[project]\nversion = "2"\ndependencies = ["pytest"]', []],
  ['pyproject.toml', '', '[tool]\npytest = { ini_options.addopts = "--co" }', ['tool.pytest.ini_options.addopts']],
  ['setup.cfg', '[metadata]\nversion = 1', '[metadata]\nversion = 2', []],
  ['setup.cfg', '[tool:pytest]\naddopts =\n  -q', '[tool:pytest]\naddopts =\n  -q\n  --co', ['tool:pytest.addopts']],
  ['Cargo.toml', '[lib]', '[lib]\ntest = false', ['lib.test']],
  ['package.json', '{}', '{', [expect.objectContaining({ en: 'it cannot be parsed' })]],
])('%s is judged by its keys: %j to %j', ([path, before, after, keys]) => {
  expect(changedKeys(manifestAt(path), [before, after], []).test).toEqual(keys)
})
