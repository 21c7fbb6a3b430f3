// One small project for each runner. Its `add` is wrong for negative numbers.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { execaSync } from 'execa'
import { root } from '../../support/paths.ts'
import { hasProgram } from '../../support/programs.ts'

export const runnerModules = join(root, 'test/toolchain/runners/node_modules')

const hasPytest = (python) => execaSync(python, ['-m', 'pytest', '--version'], { reject: false }).exitCode === 0
export const python = ['/usr/bin/python3', 'python3'].find(hasPytest)

/** Skips a test that needs pytest, aloud. CI may not skip it. */
export function needPytest({ skip }) {
  if (python) return
  if (process.env.CI) throw new Error('CI must have pytest: install python3-pytest.')
  process.stderr.write('SKIPPED a reprolab test, because pytest is not installed.\n')
  skip('pytest is not installed')
}

export const BUGGY = 'exports.add = (a, b) => Math.abs(a) + b\n'
export const FIXED = 'exports.add = (a, b) => a + b\n'
export const OLD_TEST = "it('adds', () => {\n  assert.equal(add(1, 2), 3)\n})\n"
export const NEW_TEST = "it('adds negatives', () => {\n  assert.equal(add(-1, 2), 1)\n})\n"

export const manifest = (fields) => `${JSON.stringify({ name: 'sum', version: '1.0.0', ...fields }, null, 2)}\n`

/** ava and tape count only their own assertions. */
const inOwnWords = (runner, body) => {
  const own = { ava: 't.is', tape: 't.equal' }[runner]
  return own ? body.replace(/\(\) => \{\n {2}assert\.equal/, `async (t) => {\n  ${own}`) : body
}

function javascript(runner, script, imports) {
  const spec = (body) => `${imports}\nconst { add } = lib\n${inOwnWords(runner, body)}`
  return {
    runner,
    spec,
    installs: { 'node:test': [], bun: [], vitest: ['vitest', '@vitest/coverage-v8'] }[runner] ?? [runner],
    baseline: {
      '.gitignore': 'node_modules/\n',
      'package.json': manifest({ scripts: { test: script } }),
      'sum.js': BUGGY,
      'test/old.test.js': spec(OLD_TEST),
    },
    test: { 'test/new.test.js': spec(NEW_TEST) },
    fix: { 'sum.js': FIXED },
    withUnrunLine: { 'sum.js': 'exports.add = (a, b) => {\n  if (a > 9)\n    return b\n  return a + b\n}\n' },
    target: [...script.split(' '), 'test/new.test.js'],
    suite: script.split(' '),
    failing: 'test/new.test.js > adds negatives',
  }
}

const REQUIRES = "const assert = require('node:assert/strict')\nconst lib = require('../sum.js')"
const IMPORTS = "import assert from 'node:assert/strict'\nimport lib from '../sum.js'"

export const nodeTest = javascript(
  'node:test',
  'node --test',
  `const { it, describe, before, beforeEach } = require('node:test')\n${REQUIRES}`,
)
export const jest = javascript('jest', 'jest', REQUIRES)
export const mocha = javascript('mocha', 'mocha', REQUIRES)
export const vitest = javascript(
  'vitest',
  'vitest run',
  `import { it, describe, beforeAll, beforeEach, expect } from 'vitest'\n${IMPORTS}`,
)

export const ava = javascript('ava', 'ava', `const it = require('ava')\n${REQUIRES}`)
export const tape = javascript('tape', 'tape test/*.js', `const it = require('tape')\n${REQUIRES}`)
export const bun = {
  ...javascript('bun', 'bun test', `const { it, describe, beforeEach, beforeAll } = require('bun:test')\n${REQUIRES}`),
  isInstalled: () => hasProgram('bun'),
}

const pytestSpec = (body) => `import pytest\nimport calc\nfrom calc import add\n\n${body}`
export const pytest = {
  runner: 'pytest',
  spec: pytestSpec,
  installs: [],
  baseline: {
    'calc.py': 'def add(a, b):\n    return abs(a) + b\n',
    'tests/test_old.py': pytestSpec('def test_adds():\n    assert add(1, 2) == 3\n'),
  },
  test: { 'tests/test_new.py': pytestSpec('def test_adds_negatives():\n    assert add(-1, 2) == 1\n') },
  fix: { 'calc.py': 'def add(a, b):\n    return a + b\n' },
  withUnrunLine: { 'calc.py': 'def add(a, b):\n    if a > 9:\n        return b\n    return a + b\n' },
  // Where Debian has pytest, ahead of any other Python's.
  env: { PATH: `/usr/bin:${process.env.PATH}` },
  target: [python, '-m', 'pytest', 'tests/test_new.py'],
  suite: [python, '-m', 'pytest'],
  failing: 'tests/test_new.py > test_adds_negatives',
}

const unittestSpec = (name, check) =>
  `import unittest\nfrom calc import add\n\nclass Sum(unittest.TestCase):\n    def ${name}(self):\n        self.assertEqual(${check})\n`
export const unittest = {
  ...pytest,
  runner: 'unittest',
  baseline: { 'calc.py': pytest.baseline['calc.py'], 'tests/test_old.py': unittestSpec('test_adds', 'add(1, 2), 3') },
  test: { 'tests/test_new.py': unittestSpec('test_negatives', 'add(-1, 2), 1') },
  failing: 'tests/test_new.py > Sum > test_negatives',
}

const goSpec = (name, call, sum) =>
  `package sum\nimport "testing"\nfunc ${name}(t *testing.T) {\n\tif got := ${call}; got != ${sum} {\n\t\tt.Errorf("%d is not ${sum}", got)\n\t}\n}\n`
export const go = {
  runner: 'go test',
  isInstalled: () => hasProgram('go', 'version'),
  // The standard library takes many seconds to compile.
  env: { GOCACHE: join(root, 'node_modules/.cache/go'), GOPROXY: 'off', GOFLAGS: '-vet=off' },
  installs: [],
  baseline: {
    'go.mod': 'module example.test/sum\ngo 1.19\n',
    'sum.go': 'package sum\nfunc Add(a, b int) int { return a*a + b }\n',
    'old_test.go': goSpec('TestAdds', 'Add(1, 2)', 3),
  },
  test: { 'new_test.go': goSpec('TestNegatives', 'Add(-1, 2)', 1) },
  withUnrunLine: {
    'sum.go': 'package sum\nfunc Add(a, b int) int { if a > 9 {\n\t\treturn b\n\t}\n\treturn a + b\n}\n',
  },
  failing: 'example.test/sum > TestNegatives',
}

const crate = (sum, tests) =>
  `pub fn add(a: i32, b: i32) -> i32 { ${sum} }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() { assert_eq!(super::add(1, 2), 3); }\n${tests}}\n`
export const cargo = {
  runner: 'cargo test',
  isInstalled: () => hasProgram('cargo'),
  env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') },
  installs: [],
  baseline: {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "sum"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
    'src/lib.rs': crate('a.abs() + b', ''),
  },
  // The test and the fix share a file.
  test: { 'src/lib.rs': crate('a + b', '    #[test]\n    fn negatives() { assert_eq!(super::add(-1, 2), 1); }\n') },
  failing: 'tests > negatives',
}

export const projects = [nodeTest, vitest, jest, mocha, ava, tape, bun, pytest, unittest, go]
