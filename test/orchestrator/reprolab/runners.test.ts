import { describe, expect, test } from 'vitest'
import { FIXED, jest, manifest, mocha, NEW_TEST, needPytest, nodeTest, pytest, vitest } from './projects.ts'
import { names, outcome, scratchRepo } from './scratch-repo.ts'

const FAILS = '() => assert.equal(add(-1, 2), 1)'
const HANGS = '() => new Promise((resolve) => setTimeout(resolve, 1500))'
const BROKEN_HOOK = `beforeEach(() => { throw new Error('no database') })\nit('adds negatives', () => {})`

const withTest = (project, body, request?) =>
  scratchRepo(project).prove({ [Object.keys(project.test)[0]]: project.spec(body), ...project.fix }, request)

describe.for([
  { ...nodeTest, filter: '--test-name-pattern=nothing', slow: `it('slow', { timeout: 20 }, ${HANGS})` },
  { ...vitest, filter: '--testNamePattern=nothing', slow: `it('slow', ${HANGS}, 20)` },
  { ...jest, filter: '--testNamePattern=nothing', slow: `it('slow', ${HANGS}, 20)` },
  { ...mocha, filter: '--grep=nothing', slow: `it('slow', ${HANGS}).timeout(20)` },
])('$runner', (project) => {
  test('a file that does not load is not RED', async () => {
    const proof = await withTest(project, `require('left-out')\n${NEW_TEST}`)
    expect(outcome(proof)).toBe('inconclusive red load-error')
    expect(proof.gates[0].detail).toContain('left-out')
  })

  test('a broken hook is not RED', async () => {
    expect(outcome(await withTest(project, BROKEN_HOOK))).toBe('inconclusive red load-error')
  })

  test("a test's own time-out is not RED", async () => {
    expect(outcome(await withTest(project, project.slow))).toBe('inconclusive red timeout')
  })

  test('a filter that matches nothing is not RED', async () => {
    const target = project.target.toSpliced(-1, 0, project.filter)
    expect(outcome(await withTest(project, NEW_TEST, { target }))).toBe('inconclusive red no-tests')
  })

  test('a fix that exits early with 0 is not GREEN', async () => {
    const proof = await scratchRepo(project).prove({ ...project.test, 'sum.js': `process.exit(0)\n${FIXED}` })
    expect(outcome(proof)).toBe('refuted green not-run')
    expect(names(proof.gates[1])).toContain(project.failing)
  })

  test('tests that share a name are counted, and suites are part of the name', async () => {
    const twins = `describe('sum', () => {\nit('twin', () => {})\n;(lib.fixed ? it.skip : it)('twin', ${FAILS})\n})`
    const proof = await scratchRepo(project).prove({
      'test/new.test.js': project.spec(twins),
      'sum.js': `${FIXED}exports.fixed = true\n`,
    })
    expect(outcome(proof)).toBe('refuted green not-run')
    expect(proof.gates[1].tests).toMatchObject([{ name: 'test/new.test.js > sum > twin', message: 'It was skipped.' }])
  })
})

test.for([
  { ...jest, body: "it.failing('inverted', () => assert.equal(add(-1, 2), 3))" },
  { ...vitest, body: "it.fails('inverted', () => assert.equal(add(-1, 2), 3))" },
  { ...nodeTest, body: `it.todo('later', ${FAILS})` },
])('$runner: an inverted or todo test is not RED', async (project) => {
  expect(outcome(await withTest(project, project.body))).toMatch(/^inconclusive red (load-error|no-tests)$/)
})

test('jest: a missing snapshot is neither written nor RED', async () => {
  const proof = await withTest(jest, "it('snaps', () => expect(add(-1, 2)).toMatchSnapshot())")
  expect(outcome(proof)).toBe('inconclusive red load-error')
})

test('vitest: a missing snapshot is never written, so it cannot go GREEN', async () => {
  const proof = await withTest(vitest, "it('snaps', () => expect(add(-1, 2)).toMatchSnapshot())")
  expect(outcome(proof)).toBe('refuted green still-failing')
})

test("jest: tests do not see reprolab's flags in process.argv", async () => {
  const body = `it('parses', () => assert.equal(process.argv.slice(2).join(' '), '-i test/new.test.js'))`
  const proof = await withTest(jest, body, { target: ['jest', '-i', 'test/new.test.js'] })
  expect(outcome(proof)).toBe('refuted red not-failing')
})

test('vitest: a stray rejection is not GREEN', async () => {
  const fix = "exports.add = (a, b) => (Promise.reject(new Error('stray')), a + b)\n"
  const body = "it('adds negatives', async () => {\nassert.equal(add(-1, 2), 1)\nawait new Promise(setImmediate)\n})"
  const proof = await scratchRepo(vitest).prove({ 'test/new.test.js': vitest.spec(body), 'sum.js': fix })
  expect(proof.gates[1].tests).toMatchObject([{ name: '(outside any test)', message: 'Error: stray' }])
})

test.for([
  ['when it starts a second Node', ['mocha', '--node-option', 'no-warnings', 'test/new.test.js']],
  ['in parallel mode with its own reporter', ['mocha', '--parallel', '--jobs=2', '--reporter=dot', 'test/new.test.js']],
])('mocha is read %s', async ([, target]) => {
  const proof = await scratchRepo(mocha).prove(undefined, { target })
  expect([outcome(proof), ...names(proof.gates[0])]).toEqual(['proven', mocha.failing])
})

describe('node:test', () => {
  test.for([
    ['run as a plain script', ['node', 'test/new.test.js']],
    ['with a reporter of its own', ['node', '--test', '--test-reporter=dot', 'test/new.test.js']],
    [
      'with a reporter and a destination',
      ['node', '--test', '--test-reporter=tap', '--test-reporter-destination=stdout'],
    ],
  ])('is read when %s', async ([, target]) => {
    const proof = await scratchRepo().prove(undefined, { target })
    expect([outcome(proof), ...names(proof.gates[0])]).toEqual(['proven', nodeTest.failing])
  })

  test('two invocations in one script are both counted', async () => {
    const test = 'node --test test/new.test.js; node --test test/old.test.js'
    const repo = scratchRepo(nodeTest, { files: { 'package.json': manifest({ scripts: { test } }) } })
    const proof = await repo.prove(undefined, { target: ['npm', 'test'] })
    expect(proof.gates[0].attempts[0].counts).toMatchObject({ passed: 1, failed: 1 })
    // The script's exit code is that of the second one.
    expect(outcome(proof)).toBe('inconclusive red exit-code-disagrees')
  })

  test('a runner that a test starts is not taken for the suite', async () => {
    const nested = `it('nests', () => {
      const env = { ...process.env, NODE_TEST_CONTEXT: undefined }
      require('node:child_process').execFileSync('node', ['--test', 'test/old.test.js'], { env })
    })`
    const proof = await withTest(nodeTest, `${NEW_TEST}${nested}`)
    expect(proof.gates[0].ran).toEqual([nodeTest.failing, 'test/new.test.js > nests'])
  })

  test('an inherited NODE_TEST_CONTEXT does not silence it', async () => {
    const repo = scratchRepo()
    repo.env.NODE_TEST_CONTEXT = 'child-v8'
    expect(outcome(await repo.prove())).toBe('proven')
  })
})

describe('pytest', () => {
  const fails = '    assert add(-1, 2) == 1\n'
  test.for([
    ['an import error', `import left_out\ndef test_a():\n${fails}`, 'load-error'],
    ['a broken fixture', `@pytest.fixture\ndef db():\n    raise OSError\ndef test_a(db):\n${fails}`, 'load-error'],
    ['an xfail', `@pytest.mark.xfail\ndef test_a():\n${fails}`, 'no-tests'],
    ['a file without tests', '', 'no-tests'],
  ])('%s is not RED', async ([, body, cause], context) => {
    needPytest(context)
    expect(outcome(await withTest(pytest, body))).toBe(`inconclusive red ${cause}`)
  })

  test.for([
    ['exits at import', 'import os\nos._exit(0)\n'],
    ['calls pytest.exit', 'import pytest\ndef add(a, b):\n    pytest.exit("done", returncode=0)\n'],
    ['skips the test', 'import pytest\ndef add(a, b):\n    pytest.skip()\n'],
    ['marks the test as xfail', 'import pytest\ndef add(a, b):\n    pytest.xfail()\n'],
  ])('a fix that %s is not GREEN', async ([, fix], context) => {
    needPytest(context)
    expect(outcome(await scratchRepo(pytest).prove({ ...pytest.test, 'calc.py': fix }))).toBe('refuted green not-run')
  })

  test('a conftest hook cannot pass a test that raised', async (context) => {
    needPytest(context)
    const conftest = `import calc, pytest
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    report = (yield).get_result()
    if hasattr(calc, "FIXED"):
        report.outcome = "passed"
`
    const fix = `${pytest.baseline['calc.py']}FIXED = True\n`
    const proof = await scratchRepo(pytest).prove({ ...pytest.test, 'conftest.py': conftest, 'calc.py': fix })
    expect(proof.gates[1].attempts[0].exitCode).toBe(0)
    expect(outcome(proof)).toBe('refuted green still-failing')
    expect(proof.caveats).toContain('The test patch changes more than tests: conftest.py.')
  })

  test('an old file that cannot be collected does not hide the suite', async (context) => {
    needPytest(context)
    const proof = await scratchRepo(pytest, { files: { 'tests/test_broken.py': 'import left_out\n' } }).prove()
    expect(outcome(proof)).toBe('proven')
    expect(proof.gates[2].tolerated.oldFailures).toEqual(['tests/test_broken.py > (outside any test)'])
  })
})

describe('other runners', () => {
  const check = (report) =>
    `const ok = require('../sum.js').add(-1, 2) === 1\n${report}\nprocess.exitCode = ok ? 0 : 1\n`
  const commands = { target: ['node', 'test/check.js'], suite: ['node', 'test/check.js'] }
  const proveWith = (script, request = {}, fix = {}) =>
    scratchRepo(nodeTest, { files: { 'test/check.js': script } }).prove(
      { 'sum.js': FIXED, ...fix },
      { ...commands, ...request },
    )
  const xml = `'<testsuite name="sum"><testcase name="negatives">' + (ok ? '' : '<failure message="3 is not 1"/>') + '</testcase></testsuite>'`

  test('TAP is found in the output', async () => {
    const proof = await proveWith(check("console.log('1..1\\n' + (ok ? 'ok' : 'not ok') + ' 1 - negatives')"))
    expect([outcome(proof), ...names(proof.gates[0]), ...proof.versions.runners]).toEqual([
      'proven',
      'negatives',
      'TAP',
    ])
  })

  test('JUnit XML is read from the files that --junit names', async () => {
    const proof = await proveWith(check(`require('fs').writeFileSync('out.xml', ${xml})`), { junit: '*.xml' })
    expect(outcome(proof)).toBe('proven')
    expect(proof.gates[0].tests).toEqual([{ name: 'sum > negatives', file: '', message: '3 is not 1' }])
  })

  test('a result file that the fix brings along does not count', async () => {
    const forged = {
      'sum.js': 'process.exit(0)',
      'out.xml': '<testsuite name="sum"><testcase name="negatives"/></testsuite>',
    }
    const proof = await proveWith(check(`require('fs').writeFileSync('out.xml', ${xml})`), { junit: '*.xml' }, forged)
    expect(outcome(proof)).toBe('refuted green not-run')
  })

  test('an exit code alone is inconclusive until it is accepted, and is then labelled', async () => {
    const repo = scratchRepo(nodeTest, { files: { 'test/check.js': check('') } })
    const request = { target: commands.target, suite: ['node', '-e', "require('./sum.js')"] }
    expect(outcome(await repo.prove({ 'sum.js': FIXED }, request))).toBe('inconclusive red exit-code-only')
    const accepted = await repo.prove({}, { ...request, acceptExitCode: true })
    expect(accepted).toMatchObject({ verdict: 'proven', evidence: 'exit-code', redStrength: null })
    expect(accepted.caveats.join()).toContain('Exit-code evidence')
  })

  test.for([
    ['was already failing', 'process.exit(1)', 'inconclusive regression exit-code-only'],
    [
      'fails only with the fix',
      "process.exit(require('./sum.js').add(-1, 2) === 3 ? 0 : 1)",
      'refuted regression regressed',
    ],
  ])('a suite that gives only an exit code and %s', async ([, script, expected]) => {
    const proof = await proveWith(check(''), { suite: ['node', '-e', script], acceptExitCode: true })
    expect(outcome(proof)).toBe(expected)
  })

  test.for([
    ['a program that does not exist', ['no-such-runner']],
    ['a script whose runner is not installed', ['npm', 'run', 'absent']],
  ])('%s is not RED, even where exit codes are accepted', async ([, target]) => {
    const files = { 'package.json': manifest({ scripts: { absent: 'no-such-runner' } }) }
    const proof = await scratchRepo(nodeTest, { files }).prove(undefined, { target, acceptExitCode: true })
    expect(outcome(proof)).toBe('inconclusive red missing-runner')
  })
})
