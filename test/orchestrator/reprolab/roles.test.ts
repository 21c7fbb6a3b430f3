import { expect, test } from 'vitest'
import { changedKeys } from '../../../orchestrator/reprolab/inputs/manifests.ts'
import { roleOfPath } from '../../../orchestrator/reprolab/inputs/roles.ts'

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
      pytest.py _pytest/main.py sitecustomize.py .npmrc node_modules/a/index.js run-checks.sh Makefile qa/a.js`,
    source: 'src/latest.js contest.py src/testing/helpers.py attest/a.js src/test/kit.js tsconfig.json src/inspect.js',
    either: 'README.md CHANGELOG.md docs/conf.py package.json package-lock.json uv.lock requirements-dev.txt',
  }),
)('files whose role is %s', ([role, list]) => {
  expect(list.split(/\s+/).filter((path) => roleOfPath(path, plan).role !== role)).toEqual([])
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
  [{ main: 'other.js' }, [], ['main']],
])('package.json is judged by its keys: %j', ([change, test, entry]) => {
  expect(changedKeys('package.json', packageJson(change), ['npm', 'run', 'check'])).toEqual({ test, entry })
})

test.for([
  ['pyproject.toml', '[project]\nversion = "1"', '[project]\nversion = "2"\ndependencies = ["pytest"]', []],
  ['pyproject.toml', '', '[tool]\npytest = { ini_options.addopts = "--co" }', ['tool.pytest.ini_options.addopts']],
  ['setup.cfg', '[metadata]\nversion = 1', '[metadata]\nversion = 2', []],
  ['setup.cfg', '[tool:pytest]\naddopts =\n  -q', '[tool:pytest]\naddopts =\n  -q\n  --co', ['tool:pytest.addopts']],
  ['Cargo.toml', '[lib]', '[lib]\ntest = false', ['lib.test']],
  ['package.json', '{}', '{', ['it cannot be parsed']],
])('%s is judged by its keys: %j to %j', ([path, before, after, keys]) => {
  expect(changedKeys(path, [before, after], []).test).toEqual(keys)
})
