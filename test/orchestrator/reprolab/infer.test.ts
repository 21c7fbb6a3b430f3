import { describe, expect, test } from 'vitest'
import { completePlan } from '../../../orchestrator/reprolab/inputs/infer.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { cannedTrees } from './canned.ts'

const TEST = "it('a', () => {})"
const scripts = (own, fields = {}) => JSON.stringify({ scripts: own, ...fields })

/** `installed` are files of the checkout, in which `bin` is the PATH. git ignores `dist`. */
async function infer(before, after, { installed = [], ...request } = {}) {
  const root = scratchFolder()
  writeFiles(root, Object.fromEntries(installed.map((path) => [path, ''])))
  const ignoring = {
    attempt: async (_, paths) => ({
      stdout: paths
        .split('\0')
        .filter((it) => it.includes('dist'))
        .join('\0'),
    }),
  }
  const repository = { root, trees: cannedTrees({ before, after }), git: { at: () => ignoring } }
  const said = []
  const caller = { env: { PATH: `${root}/bin` }, progress: ({ en }) => said.push(en) }
  const { target, suite, setup, cwd, inferred } = await completePlan(caller, repository, ['before', 'after'], request)
  return { target: target.join(' '), suite: suite?.join(' '), setup: setup?.join(' '), cwd, inferred, said }
}

describe('JavaScript', () => {
  test.for([
    [{ test: 'xo && c8 ava && tsd' }, 'ava'],
    [
      { test: 'mocha --require test/support/env --reporter spec test/ test/acceptance/' },
      'mocha --require test/support/env --reporter spec',
    ],
    [{ test: 'npm run lint && npm run unit', lint: 'eslint .', unit: "nyc tape 'test/**/*.js' | tap-spec" }, 'tape'],
    [
      { test: 'run-s test:*', 'test:e2e': 'mocha e2e', 'test:unit': 'cross-env TZ=UTC mocha -b test' },
      'env TZ=UTC mocha -b',
    ],
    [{ test: 'node --import ./setup.js --test --experimental-test-coverage' }, 'node --import ./setup.js --test'],
    [
      { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js --coverage' },
      'node --experimental-vm-modules node_modules/jest/bin/jest.js --coverage=false --runTestsByPath',
    ],
    [
      { test: 'pnpm lint && vitest run -c test/vitest.js', lint: 'eslint' },
      'vitest run -c test/vitest.js --coverage.enabled=false',
    ],
    [{ test: 'bun test && npm test' }, 'bun test'],
  ])('%j runs the changed test with %s', async ([own, runner]) => {
    const plan = await infer({ 'package.json': scripts(own) }, { 'test/a.js': TEST, 'test/helper.js': 'exports.a = 1' })
    expect(plan).toMatchObject({ target: `${runner as string} test/a.js`, suite: 'npm test', setup: undefined })
  })

  test.for([
    [
      'a script that hides its runner',
      { test: 'ts-scripts test' },
      { 'a.test.ts': `import 'vitest'\n${TEST}` },
      'vitest run a.test.ts',
    ],
    [
      'tests that are compiled first',
      { test: 'tsc && node --test out/' },
      { 'a.test.ts': `import 'node:test'` },
      'npm test',
    ],
    ['a fixture alone', { test: 'jest' }, { 'fixtures/a.json': '{}' }, 'npm test'],
  ])('%s', async ([, own, changes, target]) => {
    expect(await infer({ 'package.json': scripts(own) }, changes)).toMatchObject({ target })
  })

  test.for([
    ['pnpm-lock.yaml', 'pnpm test'],
    ['bun.lock', 'bun run test'],
    ['yarn.lock', 'npm test'],
  ])('%s means %s, where pnpm and bun are installed', async ([lock, suite]) => {
    const files = { 'package.json': scripts({ test: 'jest' }), [lock]: '' }
    expect(await infer(files, { 'a.test.js': TEST }, { installed: ['bin/pnpm', 'bin/bun'] })).toMatchObject({ suite })
  })

  test.for([
    ["require('../dist/m')", { pretest: 'cp -r src dist' }, 'npm run pretest'],
    ["import '..'", { pretest: 'eslint .', build: 'tsc' }, 'npm run build'],
    ["import 'own'", { build: 'tsc' }, 'npm run build'],
    ["spawn('dist/cli.js')", { build: 'tsc' }, 'npm run build'],
    ["import '../src/m.js'", { build: 'tsc' }, undefined],
    ["import '../src/new.js'", { build: 'tsc' }, undefined],
  ])('a test with %s, given %j, needs %s', async ([load, own, setup]) => {
    const files = {
      'package.json': scripts({ test: 'mocha', ...own }, { name: 'own', main: 'dist/index.js' }),
      'src/m.ts': '',
    }
    expect(await infer(files, { 'test/a.js': `${load as string}\n${TEST}` })).toMatchObject({ setup })
  })

  test("in a monorepo the test runs in its package, and the suite is the whole repository's", async () => {
    const files = {
      'package.json': scripts({ test: 'turbo test' }),
      'packages/a/package.json': scripts({ test: 'mocha' }),
    }
    const plan = await infer(files, { 'packages/a/test/a.js': TEST })
    expect(plan).toMatchObject({ cwd: 'packages/a', target: 'mocha test/a.js', suite: 'npm --prefix=../.. test' })
  })
})

const UNITTEST = 'class A(unittest.TestCase): pass'
test.for([
  [{}, { 'tests/test_a.py': '' }, ['bin/pytest'], 'pytest tests/test_a.py', 'pytest'],
  [{}, { 'test_a.py': '' }, ['.venv/bin/python'], '.venv/bin/python -m pytest test_a.py', '.venv/bin/python -m pytest'],
  [{ 'tox.ini': '[pytest]' }, { 'test_a.py': UNITTEST }, ['bin/pytest'], 'pytest test_a.py', 'pytest'],
  [
    { 't/__init__.py': '' },
    { 't/test_a.py': UNITTEST },
    ['bin/pytest'],
    'python3 -m unittest t/test_a.py',
    'python3 -m unittest discover',
  ],
  [
    {},
    { 't/test_a.py': UNITTEST },
    [],
    'python3 -m unittest discover -s t -p test_a.py',
    'python3 -m unittest discover -s t',
  ],
  [{ 'go.mod': '' }, { 'a_test.go': '', 'b/b_test.go': '' }, [], 'go test . ./b', 'go test ./...'],
  [
    { 'go.mod': '' },
    { 'a_test.go': 'func TestA(\nfunc TestMain(\nfunc ExampleB(' },
    [],
    'go test -run ^(TestA|ExampleB)$ .',
    'go test ./...',
  ],
  [{ 'Cargo.toml': '[workspace]' }, { 'tests/a.rs': '' }, [], 'cargo test --test=a', 'cargo test --workspace'],
  [
    { 'pom.xml': '', mvnw: '', 'a/pom.xml': '' },
    { 'a/src/test/ATest.java': '' },
    [],
    /^\.\/mvnw .* -Dtest=ATest /,
    /^\.\/mvnw .*test/,
  ],
  [{ 'build.gradle.kts': '' }, { 'src/test/ATest.kt': '' }, [], /^gradle .* test --tests \*ATest$/, /^gradle .* test$/],
])('%j with %j and %j', async ([before, after, installed, target, suite]) => {
  const like = (expected) => (typeof expected === 'string' ? expected : expect.stringMatching(expected))
  expect(await infer(before, after, { installed })).toMatchObject({ target: like(target), suite: like(suite), cwd: '' })
})

test('what is inferred is said, and what is given is kept', async () => {
  const files = { 'package.json': scripts({ test: 'mocha', build: 'tsc' }) }
  const plan = await infer(files, { 'test/a.js': `import '../dist/a'\n${TEST}` }, { suite: ['make'], setup: [] })
  expect(plan).toMatchObject({ suite: 'make', setup: undefined, inferred: ['target'] })
  expect(plan.said).toEqual(['Test: mocha test/a.js (inferred; override with -- TARGET)'])
})

test.for([
  [{ 'a.go': '' }, 'No test has changed'],
  [{ 'a_spec.rb': '' }, undefined],
  [{ 'a_test.go': '', 'test_a.py': '' }, 'several projects: python3 -m pytest, go test ./...'],
])('where it cannot tell, it says what to give: %j', async ([after, reason]) => {
  const failure = await infer(reason ? { 'go.mod': '' } : {}, after).catch((error) => error)
  expect(failure).toMatchObject({
    code: 'no_target',
    message: expect.stringContaining(reason ?? 'No known test runner'),
  })
  expect(failure.message).toContain('after --')
})
