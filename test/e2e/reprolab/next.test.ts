// Each test pastes the command that "Next" gives into a real shell, in another folder.
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { joinWords } from '../../../orchestrator/process/words.ts'
import { englishInText } from '../../support/browser.ts'
import { ballastArgv, writeFiles } from '../../support/paths.ts'
import { hangingTest } from './hanging-test.ts'
import { BUGGY, FIXED, NEW_TEST, nodeTest, OLD_TEST } from './projects.ts'
import { scratchRepo } from './scratch-repo.ts'

const { spec } = nodeTest
const ONCE = ['--set', 'repeats=1']
const WRONG_FIX = { 'sum.js': `;${BUGGY}` }

function project(files = {}) {
  const repo = scratchRepo(nodeTest, { name: "it's a $(repo)", files })
  writeFiles(repo.outside, { 'bin/ballast': `#!/bin/sh\nexec ${joinWords(ballastArgv)} "$@"\n` })
  chmodSync(join(repo.outside, 'bin/ballast'), 0o755)
  const paste = ({ stdout }, input = '') => {
    // Where one command ran several steps, each has printed what comes after it.
    const [, command] = [...stdout.matchAll(/^ {12}(ballast .*)$/gm)].at(-1)
    const env = { ...repo.env, PATH: `${repo.outside}/bin:${repo.env.PATH}` }
    return execa('sh', ['-c', command], { cwd: repo.outside, env, extendEnv: false, reject: false, input })
  }
  return { ...repo, paste }
}

const saying = (exitCode, pattern) => ({ exitCode, stdout: expect.stringMatching(pattern) })

test('an empty fix, a wrong one and the right one, with the flags of the first try', async () => {
  const repo = project()
  writeFiles(repo.folder, nodeTest.test)
  repo.commit()
  const flags = ['--base', 'HEAD~1', '--suite', 'node --test "test/*.js"', '--out', '../out', '--ablate', ...ONCE]
  const empty = await repo.cli(['prove', ...flags, '--', ...nodeTest.target])
  expect(empty).toMatchObject(saying(1, /^GREEN +refuted\. The fix is empty.*^Next +The fix is empty/ms))

  // HEAD~1 is now another commit.
  writeFiles(repo.folder, WRONG_FIX)
  repo.commit()
  const wrong = await repo.paste(empty)
  expect(wrong).toMatchObject(saying(1, /^Next +Change the fix until/m))
  expect(wrong.stdout).not.toContain('Share')

  writeFiles(repo.folder, nodeTest.fix)
  expect(await repo.paste(wrong)).toMatchObject(saying(0, /needed: sum\.js.*^Next +Share/ms))
  expect(JSON.parse(readFileSync(join(repo.outside, 'out/report.json'), 'utf8'))).toMatchObject({
    verdict: 'proven',
    baseline: repo.baseline,
    plan: { suite: ['node', '--test', 'test/*.js'] },
  })
})

test("a dropped test and a suspicion are accepted by name, and the test's name stays text", async () => {
  const name = "it's `touch ran` $(touch ran); touch ran"
  const repo = project({ 'test/old.test.js': spec(`${OLD_TEST}it(${JSON.stringify(name)}, () => {})\n`) })
  writeFiles(repo.folder, { 'test/old.test.js': spec(OLD_TEST + NEW_TEST), 'sum.js': `try { ${FIXED} } catch {}\n` })
  const dropped = await repo.cli(['prove', '--strict', ...ONCE])
  expect(dropped).toMatchObject(saying(3, /^Next +Restore the old tests/m))
  const suspected = await repo.paste(dropped)
  expect(suspected).toMatchObject(saying(3, /^Next +Look at each suspicion/m))
  expect(await repo.paste(suspected)).toMatchObject(saying(0, /catch-all:sum\.js:2 \(accepted\)/))
  expect(existsSync(join(repo.outside, 'ran'))).toBe(false)
})

test('a command that runs out of time is given twice as long', async () => {
  const repo = project()
  writeFiles(repo.folder, { ...nodeTest.test, ...nodeTest.fix })
  const slow = await repo.cli(['prove', '--set', 'timeoutMs=500', '--', 'node', '-e', 'setInterval(() => {}, 1000)'])
  const { stdout } = await repo.paste(slow)
  expect([slow.stdout, stdout]).toEqual([
    expect.stringContaining('--set timeoutMs=1000 --'),
    expect.stringContaining('--set timeoutMs=2000 --'),
  ])
})

test('the steps lead from one command to the next, also after a report that is no proof', async () => {
  const repo = project()
  const started = await repo.cli(['start', ...ONCE])
  const { trees } = JSON.parse((await repo.cli(['status', '--json'])).stdout)
  writeFiles(trees.control, { 'test/new.test.js': spec(OLD_TEST) })
  const notFailing = await repo.paste(await repo.paste(started))
  expect(notFailing).toMatchObject(saying(1, /^Next +Change the test so that it fails/m))

  writeFiles(trees.control, nodeTest.test)
  const red = await repo.paste(notFailing)
  writeFiles(trees.candidate, WRONG_FIX)
  await repo.paste(await repo.paste(red))
  let last = await repo.cli(['report'])
  expect(last).toMatchObject(saying(1, /^Next +Change the fix until/m))

  writeFiles(trees.candidate, nodeTest.fix)
  for (const said of [/^GREEN +passed/m, /^REGRESSION +passed/m, /^Verdict +proven/m, /^Stage +cleaned/m]) {
    last = await repo.paste(last)
    expect(last).toMatchObject(saying(0, said))
  }
})

test('a refused prove says so, and can be run again', async () => {
  const repo = project({ 'package.json': { scripts: { test: 'node --test' } } })
  writeFiles(repo.folder, { ...nodeTest.test, ...nodeTest.fix })
  writeFiles(repo.folder, { 'package.json': { main: 'sum.js', scripts: { test: 'node  --test' } } })
  expect((await repo.cli(['prove', ...ONCE])).exitCode).toBe(2)
  const status = await repo.cli(['status'])
  expect(status.stdout).toMatch(/^Refused +The test patch must leave production code.*package\.json/m)
  expect(status.stdout).not.toContain('started')
  repo.git('checkout', 'package.json')
  expect(await repo.paste(status)).toMatchObject(saying(0, /^Verdict +proven/m))
})

test.for([
  ['SIGTERM', 'prove was stopped by SIGTERM'],
  ['SIGKILL', 'prove ended before it had finished'],
])('a prove that gets %s says so, and can be run again', async ([signal, said]) => {
  const repo = project()
  const hanging = hangingTest(repo)
  writeFiles(repo.folder, { ...hanging.files, ...nodeTest.fix })
  const proving = repo.cli(['prove', '--set', 'graceMs=50', ...ONCE])
  await hanging.started()
  expect((await repo.cli(['status'])).stdout).not.toContain('Stopped')
  proving.kill(signal)
  await proving
  const status = await repo.cli(['status'])
  expect(status.stdout).toContain(`Stopped     ${said}`)
  hanging.release()
  expect(await repo.paste(status)).toMatchObject(saying(0, /^Verdict +proven/m))
})

test('a replay says that it is one, and one that is refuted leads on to your own commit', async () => {
  const repo = project()
  const { run } = await repo.prove({ ...nodeTest.test, ...WRONG_FIX })
  const replayed = await repo.cli(['replay', run.json, '--yes', '--out', '../out', ...ONCE])
  expect(replayed).toMatchObject(saying(1, /^Replay +This is a replay.*^Next +The report proves no fix/ms))
  for (const name of ['report.md', 'summary.md'])
    expect(readFileSync(join(repo.outside, 'out', name), 'utf8')).toContain('This is a replay')
  writeFiles(repo.folder, nodeTest.fix)
  repo.commit()
  expect((await repo.paste(replayed, 'y\n')).stdout).toMatch(/^Verdict +proven/m)
})

test('a replay that kept no comparison, as in the first release, does not vouch for the report', async () => {
  const repo = project()
  const { run } = await repo.prove()
  await repo.cli(['replay', run.json, '--yes', ...ONCE])
  const status = async () => JSON.parse((await repo.cli(['status', '--json'])).stdout)
  const { next, folder } = await status()
  expect(next).toMatch(/^The report holds here/)
  const stored = JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'))
  writeFiles(folder, { 'run.json': { ...stored, replay: undefined } })
  expect((await status()).next).toContain('does not record whether the original report agrees')
})

test('the terminal follows the locale, and JSON and report.md do not', async () => {
  const repo = project()
  repo.env.LC_ALL = 'zh_CN.UTF-8'
  writeFiles(repo.folder, {
    'test/new.test.js': spec("it('负数', () => assert.ok(add(-1, 2) === 1, '不对'))"),
    ...WRONG_FIX,
  })
  const { stdout, stderr } = await repo.cli(['prove', ...ONCE])
  expect(stdout).toMatch(/^结论 {8}已推翻\n.*^下一步 {6}请继续修改修复/ms)
  expect(englishInText(`${stderr}\n${stdout}`.replace(/^ +ballast .*/m, ''))).toEqual([])
  const { next, report } = JSON.parse((await repo.cli(['status', '--json'])).stdout)
  expect(next).toMatch(/^Change the fix/)
  expect(readFileSync(report.markdown, 'utf8')).toContain('It is not proved that the fix makes the test pass.')
})
