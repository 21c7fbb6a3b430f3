// One small project for each runner. Its `add` is wrong for negative numbers.
import { join } from 'node:path'
import { execaSync } from 'execa'
import { root } from '../../support/paths.ts'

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

function javascript(runner, script, imports) {
  const spec = (body) => `${imports}\nconst { add } = lib\n${body}`
  return {
    runner,
    spec,
    installs: runner === 'node:test' ? [] : [runner],
    baseline: {
      '.gitignore': 'node_modules/\n',
      'package.json': manifest({ scripts: { test: script } }),
      'sum.js': BUGGY,
      'test/old.test.js': spec(OLD_TEST),
    },
    test: { 'test/new.test.js': spec(NEW_TEST) },
    fix: { 'sum.js': FIXED },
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
  target: [python, '-m', 'pytest', 'tests/test_new.py'],
  suite: [python, '-m', 'pytest'],
  failing: 'tests/test_new.py > test_adds_negatives',
}

export const projects = [nodeTest, vitest, jest, mocha, pytest]
