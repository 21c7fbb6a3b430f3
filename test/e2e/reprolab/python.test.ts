import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { execaSync } from 'execa'
import { beforeEach, expect, test } from 'vitest'
import { writeFiles } from '../../support/paths.ts'
import { needPytest, pytest, python, unittest } from './projects.ts'
import { asRed, scratchRepo, statuses } from './scratch-repo.ts'

beforeEach(needPytest)

test('pytest tells failures from all else that can go wrong, and a conftest cannot rewrite them', async () => {
  const files = {
    'tests/test_broken.py': 'import left_out\n',
    'tests/test_mixed.py': pytest.spec(`@pytest.fixture
def db():
    raise OSError
def test_fixture(db):
    pass
@pytest.mark.xfail
def test_marked():
    assert False
def test_skips():
    pytest.skip()
def test_xfails():
    pytest.xfail()
def test_rewritten():
    assert False
`),
    'conftest.py': `import pytest
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    if item.name == "test_rewritten":
        report.outcome = "passed"
`,
    'other/empty.py': '',
    'other/exits.py': 'import os\nos._exit(0)\n',
    'other/stops.py': 'import pytest\ndef test_a():\n    pytest.exit("done", returncode=0)\n',
  }
  const commands = ['tests', 'other/empty.py', 'other/exits.py', 'other/stops.py'].map((it) => [...pytest.suite, it])
  const [mixed, empty, exits, stops] = await scratchRepo(pytest).observe(files, commands)
  expect(statuses(mixed)).toEqual([
    'test_adds: passed',
    'test_fixture: errored',
    'test_marked: skipped',
    'test_rewritten: failed',
    'test_skips: skipped',
    'test_xfails: skipped',
  ])
  expect(mixed.results.errors).toMatchObject([{ file: 'tests/test_broken.py' }])
  expect([empty, exits, stops].map(asRed)).toEqual([
    'inconclusive no-tests',
    'inconclusive exited-early',
    'inconclusive load-error',
  ])
})

test('unittest tells failures from all else that can go wrong, and both runners name the test that crashes', async () => {
  const files = {
    'tests/test_broken.py': 'import left_out\n',
    'tests/test_mixed.py': `import unittest
class A(unittest.TestCase):
    def test_raises(self):
        {}["key"]
    def test_rows(self):
        for row in (1, 2):
            with self.subTest(row):
                self.assertEqual(row, 1)
    @unittest.expectedFailure
    def test_inverted(self):
        self.fail()
    @unittest.skip("later")
    def test_later(self):
        pass
class B(unittest.TestCase):
    def setUp(self):
        raise OSError
    def test_behind(self):
        pass
`,
    'aborts.py': 'import os, unittest\nclass C(unittest.TestCase):\n    def test_aborts(self):\n        os._exit(9)\n',
  }
  const commands = [
    ['unittest', 'discover', '-s', 'tests'],
    ['unittest', 'aborts.py'],
    ['pytest', 'aborts.py'],
  ]
  const [mixed, ...aborted] = await scratchRepo(unittest).observe(
    files,
    commands.map((it) => [python, '-m', ...it]),
  )
  expect(statuses(mixed)).toEqual([
    'A > test_inverted: skipped',
    'A > test_later: skipped',
    'A > test_raises: failed',
    'A > test_rows: failed',
    'B > test_behind: errored',
    'Sum > test_adds: passed',
  ])
  expect(mixed.results).toMatchObject({ complete: true, errors: [{ message: expect.stringContaining('left_out') }] })
  expect(aborted.map(statuses)).toEqual([['C > test_aborts: crashed'], ['C > test_aborts: crashed']])
})

/** The tree has the bug, and a virtual environment points at a checkout that has the fix. */
test.for([
  { source: 'src', pth: (path) => path },
  { source: 'lib/python', pth: (path) => path },
  { source: 'src', pth: (path) => `import sys; sys.path.insert(0, ${JSON.stringify(path)}); import calc`, leaks: true },
])("the tree's $source comes before an editable install, or else that is noticed", async ({ source, pth, leaks }) => {
  const { 'calc.py': calc, ...tests } = pytest.baseline
  const repo = scratchRepo({ ...pytest, baseline: { ...tests, ...pytest.test, [`${source}/calc.py`]: calc } })
  execaSync(python, ['-m', 'venv', '--without-pip', '--system-site-packages', '.venv'], { cwd: repo.folder })
  const [version] = readdirSync(join(repo.folder, '.venv/lib'))
  writeFiles(repo.folder, {
    [`.venv/lib/${version}/site-packages/calc.pth`]: pth(join(repo.folder, source)),
    [`${source}/calc.py`]: pytest.fix['calc.py'],
  })
  const [seen] = await repo.observe(null, [['.venv/bin/python', '-m', 'pytest', 'tests/test_new.py']])
  expect(asRed(seen)).toBe(leaks ? 'inconclusive wrong-code' : `passed: ${pytest.failing}`)
})
