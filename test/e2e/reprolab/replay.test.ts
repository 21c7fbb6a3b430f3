import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sha256 } from '../../../orchestrator/reprolab/files.ts'
import { inputsHash } from '../../../orchestrator/reprolab/records.ts'
import { replay } from '../../../orchestrator/reprolab/replay.ts'
import { root, writeFiles } from '../../support/paths.ts'
import { BUGGY, FIXED, manifest, NEW_TEST, nodeTest } from './projects.ts'
import { scratchRepo } from './scratch-repo.ts'

/** Replays a report in a new clone, which has the baseline and nothing else. */
function replayInClone(repo, report, confirm = async (_terms) => {}) {
  const clone = join(repo.outside, `clone ${crypto.randomUUID()}`)
  repo.git('clone', '--quiet', '--no-local', '.', clone)
  const request = { repo: clone, text: JSON.stringify(report), source: 'report.json', config: { repeats: 1 } }
  return replay(repo.caller, request, confirm)
}

/** What a forger would do after editing a report. */
function rehashed(report) {
  for (const patch of Object.values(report.patches)) patch.sha256 = sha256(patch.content)
  return { ...report, inputsHash: inputsHash('regression', { ...report, ...report.patches, config: report }) }
}

test('spaces, Chinese names, CRLF, binary files, other encodings and renames survive a replay', async () => {
  const old = Array.from({ length: 20 }, (_, line) => `// line ${line}\r\n`).join('')
  const repo = scratchRepo(nodeTest, { name: '我的 项目', files: { '旧 名.js': old, 'logo.bin': Buffer.from([0, 1]) } })
  const checks = `it('有 字节', () => {
    const read = (name) => require('node:fs').readFileSync(name)
    assert.equal(read('logo.bin').toString('hex') + read('gbk.txt').toString('hex'), '00ff02d6d00a')
    assert.equal(read('新 名.js').toString(), ${JSON.stringify(old)})
  })`
  const changes = {
    'test/负数 test.test.js': nodeTest.spec(NEW_TEST + checks).replaceAll('\n', '\r\n'),
    'sum.js': FIXED.replace('\n', '\r\n'),
    '旧 名.js': null,
    '新 名.js': old,
    'logo.bin': Buffer.from([0, 255, 2]),
    'gbk.txt': Buffer.from([0xd6, 0xd0, 0x0a]),
  }
  const proof = await repo.prove(changes, { target: ['node', '--test', 'test/负数 test.test.js'] })
  expect(proof.patches.fix.encoding).toBe('base64')
  expect(Buffer.from(proof.patches.fix.content, 'base64').toString()).toContain('rename to 新 名.js')
  for (const file of [proof.run.json, proof.run.markdown])
    expect(readFileSync(file, 'utf8')).not.toContain(repo.outside)

  const replayed = await replayInClone(repo, proof)
  expect(replayed).toMatchObject({ verdict: 'proven', differences: [], inputsHash: proof.inputsHash })
  expect(replayed.gates[0].tests[1].name).toBe('test/负数 test.test.js > 有 字节')
})

test('a report is not believed', async () => {
  const repo = scratchRepo()
  const proof = await repo.prove()
  const edited = (edit) => {
    const report = structuredClone(proof)
    edit(report)
    return report
  }
  const unfixed = () => edited(({ patches: { fix } }) => (fix.content = fix.content.replace(`+${FIXED}`, `+;${BUGGY}`)))

  await expect(replayInClone(repo, unfixed())).rejects.toThrow('the fix does not match its hash')
  const otherCommand = edited(({ plan }) => (plan.suite = ['true']))
  await expect(replayInClone(repo, otherCommand)).rejects.toMatchObject({ code: 'hash_mismatch' })

  expect((await replayInClone(repo, rehashed(unfixed()))).differences).toEqual([
    'verdict: the report says "proven", the replay "refuted"',
  ])
  const otherTest = edited(({ gates }) => (gates[0].tests[0].name = 'fixes everything'))
  expect((await replayInClone(repo, otherTest)).differences).toEqual([expect.stringContaining('failing tests:')])

  const smuggled = edited(
    ({ patches }) => (patches.fix.content += patches.test.content.replaceAll('test/new.test.js', 'conftest.py')),
  )
  await expect(replayInClone(repo, rehashed(smuggled))).rejects.toMatchObject({ details: { files: ['conftest.py'] } })
  await expect(replayInClone(repo, { ...proof, version: 2 })).rejects.toThrow('Upgrade Ballast')
  await expect(
    replayInClone(
      repo,
      edited(({ plan }) => (plan.junit = '../*')),
    ),
  ).rejects.toThrow('inside the repository')
})

test('a proof cannot keep quiet about the old tests that it edits, the files that it changes or its suspicions', async () => {
  const repo = scratchRepo()
  const weakened = { 'test/old.test.js': nodeTest.spec("it('adds', () => {})") }
  const proof = await repo.prove({ ...nodeTest.test, 'sum.js': `try { ${FIXED} } catch {}\n`, ...weakened })
  proof.suspicions = []
  proof.gates[2].tolerated.editedTests = []
  proof.patches.fix.files = ['README.md']
  expect((await replayInClone(repo, proof)).differences).toEqual([
    expect.stringMatching(/^changed files: .*README\.md.*sum\.js/),
    'edited old tests: the report says [], the replay ["test/old.test.js > adds"]',
    'suspicions: the report leaves out catch-all:sum.js',
  ])
})

test("the terms show the commands and the author's allowances, and a report cannot ask for a variable", async () => {
  const repo = scratchRepo()
  repo.env.MY_API_KEY = 'private'
  const needsKey = nodeTest.spec(`${NEW_TEST}it('has the key', () => assert.ok(process.env.MY_API_KEY))`)
  const request = { accept: ['gone test'], acceptExitCode: true, config: { allowEnv: ['MY_API_KEY'] } }
  const proof = await repo.prove({ 'test/new.test.js': needsKey, ...nodeTest.fix }, request)
  let shown
  const replayed = await replayInClone(repo, proof, async (terms) => {
    shown = terms.map(({ en }) => en)
  })
  expect(shown).toEqual(
    expect.arrayContaining([
      'Runs as the test: node --test test/new.test.js',
      'Runs as the suite: node --test',
      "Lets these old tests go: 'gone test'",
      expect.stringMatching(/^Accepts as evidence/),
    ]),
  )
  expect([proof.verdict, replayed.verdict]).toEqual(['proven', 'refuted'])
})

test('a proof is bound to its head, and a replay says when the checkout or its dependencies are others', async () => {
  const files = { 'package.json': manifest({ dependencies: { dep: '1' } }), 'package-lock.json': '{}\n' }
  const repo = scratchRepo(nodeTest, { files })
  const installed = (version) => ({ 'node_modules/dep/package.json': { version }, 'node_modules/dep/index.js': '' })
  writeFiles(repo.folder, { ...nodeTest.test, 'sum.js': `require('dep')\n${FIXED}`, ...installed('1.0.0') })
  const head = repo.commit()
  const proof = await repo.prove({})
  expect(proof).toMatchObject({
    head,
    uncommitted: false,
    dependencies: { lockFiles: { 'package-lock.json': sha256('{}\n') } },
  })
  expect(readFileSync(proof.run.markdown, 'utf8')).toContain(head)
  expect(await replayInClone(repo, proof)).toMatchObject({
    verdict: 'inconclusive',
    differences: [],
    checkoutDiffers: [],
    dependencyProblems: [expect.stringMatching(/^Missing dependencies.*node_modules\/dep/)],
  })

  writeFiles(repo.folder, { 'sum.js': `;${BUGGY}`, 'package-lock.json': '{ }\n', ...installed('1.1.0') })
  const broken = repo.commit()
  const here = (request, report = proof) =>
    replay(
      repo.caller,
      { repo: repo.folder, text: JSON.stringify(report), source: '', config: { repeats: 1 }, ...request },
      async () => {},
    )
  expect(await here({})).toMatchObject({
    verdict: 'proven',
    head,
    checkoutDiffers: ['package-lock.json', 'sum.js'],
    dependencyProblems: [
      expect.stringContaining('dep 1.1.0 (not 1.0.0)'),
      expect.stringContaining('package-lock.json is different'),
    ],
  })
  expect(await here({ head: 'HEAD' })).toMatchObject({ verdict: 'refuted', head: broken, differences: { length: 1 } })
  await expect(here({}, { ...proof, head: broken })).rejects.toThrow('do not give its head')
})

test('a clone without the baseline says so', async () => {
  const proof = await scratchRepo(nodeTest, { files: { 'only-here.txt': '' } }).prove({})
  await expect(replayInClone(scratchRepo(), proof)).rejects.toThrow('fetch it first')
})

test('a report of the first release replays', async () => {
  const repo = scratchRepo({ baseline: { 'sum.js': 'exports.add = (a, b) => Math.abs(a) + b\n' }, installs: [] })
  const text = readFileSync(join(root, 'test/samples/reprolab-v1/report.json'), 'utf8')
  const request = { repo: repo.folder, text, source: 'the sample', config: { repeats: 1 } }
  expect(await replay(repo.caller, request, async () => {})).toMatchObject({ verdict: 'proven', differences: [] })
})
