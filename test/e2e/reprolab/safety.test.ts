import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { currentRun } from '../../../orchestrator/reprolab/runs/directory.ts'
import { readStatus } from '../../../orchestrator/reprolab/status.ts'
import * as steps from '../../../orchestrator/reprolab/steps.ts'
import { writeFiles } from '../../support/paths.ts'
import { hangingTest, isAlive } from './hanging-test.ts'
import { BUGGY, NEW_TEST, nodeTest } from './projects.ts'
import { outcome, scratchRepo } from './scratch-repo.ts'

const { spec, target } = nodeTest

async function hangingRun() {
  const repo = scratchRepo()
  const hanging = hangingTest(repo)
  const { ref, trees } = await repo.start({ graceMs: 50 })
  writeFiles(trees.control, hanging.files)
  await steps.setTest(repo.caller, ref, { target })
  return { repo, ref, hanging }
}

test('a command that runs out of time is ended, and is not RED', async () => {
  const request = { target: ['node', '-e', 'setInterval(() => {}, 1000)'], acceptExitCode: true }
  const proof = await scratchRepo().prove(undefined, { ...request, config: { timeoutMs: 200 } })
  expect(outcome(proof)).toBe('inconclusive red timeout')
  expect(proof.gates[0].attempts).toMatchObject([{ timedOut: true, signal: 'SIGTERM' }])
})

test('abort stops a step in another process, with the whole tree of its test', async () => {
  const { repo, ref, hanging } = await hangingRun()
  const step = repo.cli(['verify-red'])
  const pid = await hanging.started()
  await expect(steps.verifyRed(repo.caller, ref, {})).rejects.toMatchObject({
    code: 'busy',
    details: { step: 'verify-red' },
  })
  expect((await repo.cli(['status'])).stdout).toContain('running verify-red')

  expect((await steps.abort(repo.caller, ref)).stage).toBe('aborted')
  expect(isAlive(pid)).toBe(false)
  expect(await step).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('cancelled') })
})

test.for(['SIGINT', 'SIGKILL'])('after %s in a gate the run goes on, and nothing is left running', async (signal) => {
  const { repo, ref, hanging } = await hangingRun()
  const step = repo.cli(['verify-red'])
  const pid = await hanging.started()
  const [token] = readdirSync(join(repo.folder, '.git/reprolab/lock'))
  step.kill(signal)
  await step
  const how = signal === 'SIGINT' ? 'cancelled' : 'lost'
  expect((await readStatus(ref, repo.env)).stopped).toMatchObject({ step: 'verify-red', how })

  hanging.release()
  expect(await steps.verifyRed(repo.caller, ref, {})).toMatchObject({ stage: 'red-verified', stopped: null })
  // Only Linux can find the processes of a step that was killed outright.
  expect(isAlive(pid)).toBe(signal === 'SIGKILL' && process.platform !== 'linux')
  expect(existsSync(join(tmpdir(), `reprolab-${token}`))).toBe(false)
})

test('kill -9 in the middle of any step loses no frozen input', { timeout: 600_000 }, async () => {
  const repo = scratchRepo()
  const lock = join(repo.folder, '.git/reprolab/lock')
  // A git that kills its caller at the first command given under the lock that writes something.
  const realGit = repo.git('--exec-path')
  const script = `#!/bin/sh
[ -d '${lock}' ] && case "$*" in *' worktree '*|*' write-tree'*|*' version') kill -9 $PPID; exit 1;; esac
exec '${realGit}/git' "$@"`
  writeFiles(repo.outside, { 'bin/git': script })
  chmodSync(join(repo.outside, 'bin/git'), 0o755)
  const killed = async (...args) => {
    const { PATH } = repo.env
    repo.env.PATH = `${repo.outside}/bin:${PATH}`
    const step = repo.cli(args)
    repo.env.PATH = PATH
    expect((await step).signal).toBe('SIGKILL')
  }

  await killed('start')
  const interrupted = await currentRun({ commonDir: join(repo.folder, '.git') })
  expect(await readStatus(interrupted, repo.env)).toMatchObject({
    stage: 'starting',
    running: null,
    allowed: ['abort'],
  })
  await steps.abort(repo.caller, interrupted)

  const { ref, trees } = await repo.start()
  writeFiles(trees.control, nodeTest.test)
  writeFiles(trees.candidate, nodeTest.fix)
  await killed('set-test', '--', ...target)
  await steps.setTest(repo.caller, ref, { target, suite: nodeTest.suite })
  const later = {
    'verify-red': steps.verifyRed,
    'set-fix': steps.setFix,
    'verify-green': steps.verifyGreen,
    'verify-regression': steps.verifyRegression,
    report: steps.report,
    clean: steps.clean,
  }
  for (const [name, takeAgain] of Object.entries(later)) {
    await killed(name)
    await takeAgain(repo.caller, ref, {})
  }
  expect(await readStatus(ref, repo.env)).toMatchObject({
    stage: 'cleaned',
    verdict: 'proven',
    report: { fresh: true },
  })
})

test('children get no private variables, apart from those allowed', async () => {
  const repo = scratchRepo()
  const variables = ['MY_KEY', 'db_password', 'A_SECRET_B', 'NPM_TOKEN', 'DSH_HOME', 'ALLOWED_TOKEN', 'PLAIN']
  for (const name of variables) repo.env[name] = 'x'
  const body = `it('lists', () => assert.fail(${JSON.stringify([...variables, 'BALLAST_HOME'])}.filter((name) => name in process.env).join(' ')))`
  const proof = await repo.prove({ 'test/new.test.js': spec(body) }, { config: { allowEnv: ['ALLOWED_TOKEN'] } })
  expect(proof.gates[0].tests[0].message).toBe('AssertionError: ALLOWED_TOKEN PLAIN')
})

test('output is bounded, spilled and scrubbed, and so are the reports', async () => {
  const repo = scratchRepo()
  repo.env.SERVICE_TOKEN = 'plain words only'
  const body = `it('leaks', () => {
    for (let line = 0; line < 1200; line++) console.log(process.env.SERVICE_TOKEN, '.'.repeat(1000))
    assert.equal(add(-1, 2), 1, 'with ' + process.env.SERVICE_TOKEN + ' at ${repo.baseline}')
  })`
  const config = { allowEnv: ['SERVICE_TOKEN'], maxOutputBytes: 2048, spillMaxBytes: 2 ** 20 }
  const proof = await repo.prove({ 'test/new.test.js': spec(body) }, { config })
  const [{ output, spill, droppedBytes }] = proof.gates[0].attempts
  const [tail, spilled] = [output, spill].map((name) =>
    readFileSync(join(dirname(proof.run.json), 'output', name), 'utf8'),
  )
  expect([Buffer.byteLength(tail), Buffer.byteLength(spilled), droppedBytes > 0]).toEqual([2048, 2 ** 20, true])
  expect(spilled).toMatch(/^\[redacted] \.{1000}$/m)
  for (const text of [tail, readFileSync(proof.run.json, 'utf8'), readFileSync(proof.run.markdown, 'utf8')]) {
    expect(text).toContain(`with [redacted] at ${repo.baseline}`)
    expect(text + spilled).not.toContain('plain words only')
  }
})

test('a patch that seems to hold a secret is flagged and kept, and stays out of report.md', async () => {
  const repo = scratchRepo()
  const key = `sk-${'1a'.repeat(16)}`
  const proof = await repo.prove({ 'test/new.test.js': spec(`${NEW_TEST}// ${key}\n`), ...nodeTest.fix })
  expect(proof.patches).toMatchObject({ test: { secretsIn: ['test/new.test.js'] }, fix: { secretsIn: [] } })
  expect(proof.patches.test.content).toContain(key)
  expect(readFileSync(proof.run.markdown, 'utf8')).not.toContain(key)
  expect(repo.said.join()).toContain('test/new.test.js seems to hold a secret')
})

test('a suspicion that quotes a secret is scrubbed in both languages and in its particulars', async () => {
  const key = `sk-${'1a'.repeat(16)}`
  const proof = await scratchRepo().prove({
    'test/new.test.js': spec(`it('knows the key', () => assert.equal(lib.key, '${key}'))`),
    'sum.js': `${BUGGY}exports.key = '${key}'\n`,
  })
  expect(proof.suspicions[0].localized.message).toMatchObject({
    zh: expect.stringContaining('[redacted]'),
    particulars: { value: '"[redacted]"' },
  })
  expect(JSON.stringify({ ...proof, patches: undefined })).not.toContain(key)
})
