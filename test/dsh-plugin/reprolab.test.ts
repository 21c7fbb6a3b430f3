import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder, writeFiles } from '../support/paths.ts'
import { approving, commitFiles, converse, setUp } from './session.ts'

const spec = (name, check) =>
  `const { add } = require('../sum.js')\nrequire('node:test')('${name}', () => require('node:assert').equal(${check}))\n`

const PROJECT = {
  'sum.js': 'exports.add = (a, b) => Math.abs(a) + b\n',
  'test/old.test.js': spec('adds', 'add(1, 2), 3'),
}
const NEW_TEST = { 'test/new.test.js': spec('adds negatives', 'add(-1, 2), 1') }
const target = ['node', '--test', 'test/new.test.js']

/** The tree that a result tells the model to write in. */
const treeIn = (result) => /^Next: .* in (\S+(control|candidate))/m.exec(result)[1]

/** A run that waits for its RED gate, made over HTTP. */
async function runWithTest({ ballast, workspace }, files = NEW_TEST) {
  commitFiles(workspace, PROJECT)
  const { body: run } = await ballast.api('POST', '/api/reprolab/runs', { repo: workspace, config: { repeats: 1 } })
  writeFiles(run.trees.control, files)
  const step = (name, body = {}) => ballast.api('POST', `/api/reprolab/runs/${run.id}/${name}`, body)
  await step('set-test', { target })
  return { ...run, step, status: async () => (await ballast.api('GET', `/api/reprolab/runs/${run.id}`)).body }
}

test('a model takes a bug from reprolab_start to a proven report', { timeout: 300_000 }, async () => {
  const setup = await setUp()
  commitFiles(setup.workspace, PROJECT)
  writeFiles(setup.ballast.cwd, { 'ballast/reprolab.json': '{"repeats": 1}' })
  const fixTo = (body) => (results) => {
    const file_path = join(treeIn(results.findLast((result) => result.includes('Next: '))), 'sum.js')
    return ['bash', { command: `echo 'exports.add = (a, b) => ${body}' > ${file_path}`, description: 'Fix add' }]
  }
  const { results, asked } = await converse(
    setup,
    [
      ['reprolab_start'],
      ([started]) => [
        'write',
        { file_path: join(treeIn(started), 'test/new.test.js'), content: NEW_TEST['test/new.test.js'] },
      ],
      ['reprolab_set_test'],
      ['reprolab_verify_green'],
      ['reprolab_verify_red'],
      fixTo('a - b'),
      ['reprolab_set_fix'],
      ['reprolab_verify_green'],
      fixTo('{ try { return a + b } catch {} }'),
      ['reprolab_set_fix'],
      ['reprolab_verify_green'],
      ['reprolab_verify_regression'],
      ['reprolab_report'],
      ['reprolab_status'],
    ],
    approving,
  )

  const [started, , testSet, early, red, , , wrongFix, , , green, regression, reported, status] = results
  expect(started).toContain('then run reprolab_set_test')
  expect(testSet).toMatch(/Test patch: \["test\/new.test.js"\]\nNext: Run reprolab_verify_red\.$/)
  expect(early).toMatch(/reprolab_verify_green cannot be called .* Next: Run reprolab_verify_red/)
  expect(red).toContain('RED passed')
  expect(wrongFix).toMatch(/GREEN refuted.*adds negatives.*\n {4}> .*run reprolab_report\./s)
  expect(readFileSync(/Output: (.*)/.exec(wrongFix)[1], 'utf8')).toContain('adds negatives')
  expect(green).toContain('GREEN passed')
  expect(testSet).toContain(`Inferred target: ${JSON.stringify(target)}`)
  expect(green).toMatch(/^Suspicion "catch-all:sum.js:1"/m)
  expect(regression).toMatch(/REGRESSION passed.*Next: Run reprolab_report\./s)
  expect(status).toBe(reported)
  const report = JSON.parse(readFileSync(/Verdict: proven\. Report: (.*)/.exec(reported)[1], 'utf8'))
  expect(report.verdict).toBe('proven')

  const question = (gate, command) =>
    `Outside DSH's sandbox, Ballast will run the ${gate} gate on ${setup.workspace} · Command: ${command}`
  expect(asked).toEqual([
    expect.stringContaining(`use git on ${setup.workspace} `),
    question('RED', target.join(' ')),
    question('GREEN', target.join(' ')),
    question('GREEN', target.join(' ')),
    question('REGRESSION', 'node --test'),
  ])
})

test('no gate runs unless the user approved the very commands that it would run', async () => {
  const setup = await setUp()
  const run = await runWithTest(setup)
  const answers = [
    () => 'rejected',
    () => 'unavailable',
    () => run.step('set-test', { target: ['node', '--test'] }).then(() => 'allowed-once'),
    () => 'rejected',
  ]
  const sly = { target: ['node', 'a b\u202e\n'], setup: ['make'], cwd: 'test' }
  const { results, asked } = await converse(
    setup,
    [
      ['reprolab_verify_red'],
      ['reprolab_verify_red'],
      ['reprolab_verify_red'],
      ['reprolab_set_test', sly],
      ['reprolab_verify_red', { acceptExitCode: true }],
      ['reprolab_abort', { run: run.id }],
    ],
    { user: () => answers.shift()() },
  )
  expect(results[0]).toContain('Approval was refused')
  expect(results[1]).toContain('nobody can give it')
  expect(results[2]).toContain('changed since they were approved')
  expect(asked[3]).toContain(
    String.raw`Set-up: make · Command: node "a b\u{202e}\n" · Folder: test · An exit code alone will count as evidence`,
  )
  expect(await run.status()).toMatchObject({ stage: 'aborted', gates: { red: null } })
})

test('a read-only session asks before it writes, and one with full access has no sandbox to ask about', async () => {
  const setup = await setUp()
  const run = await runWithTest(setup)
  const readOnly = await converse(setup, [['reprolab_status'], ['reprolab_abort']], {
    user: () => 'rejected',
    env: { DSH_PERMISSION_MODE: 'read-only' },
  })
  expect(readOnly.results).toEqual([expect.stringContaining(run.id), expect.stringContaining('refused')])
  expect(readOnly.asked).toEqual([expect.stringContaining('record the step abort')])

  const full = await converse(setup, [['reprolab_verify_red']], { env: { DSH_PERMISSION_MODE: 'danger-full-access' } })
  expect(full.results[0]).toContain('RED passed')
})

test('the tools reach no checkout and no run outside the workspace', async () => {
  const setup = await setUp()
  const elsewhere = scratchFolder()
  const foreign = await runWithTest({ ...setup, workspace: elsewhere })
  commitFiles(setup.folder, { 'around.txt': 'The workspace lies inside this checkout.' })
  symlinkSync(elsewhere, join(setup.workspace, 'link'))
  mkdirSync(join(setup.workspace, 'hollow/.git'), { recursive: true })
  const { results, asked } = await converse(
    setup,
    [
      ['reprolab_start', { repo: elsewhere }],
      ['reprolab_start', { repo: '..' }],
      ['reprolab_start', { repo: 'link' }],
      ['reprolab_start'],
      ['reprolab_start', { repo: 'hollow' }],
      ['reprolab_verify_red', { run: foreign.id }],
      ['reprolab_abort', { run: foreign.id }],
      ['reprolab_abort'],
      ['reprolab_status', { run: '../../weaknet/params?' }],
    ],
    approving,
  )
  expect(results).toEqual(
    [
      ...Array(3).fill('is outside the workspace'),
      ...Array(2).fill('whose top folder is inside'),
      ...Array(2).fill('belongs to another workspace'),
      'This workspace has no run',
      'There is no run',
    ].map((words) => expect.stringContaining(words)),
  )
  expect(asked).toEqual([expect.stringContaining('hollow')])
  expect((await foreign.status()).stage).toBe('test-set')
  const { runs } = (await setup.ballast.api('GET', '/api/reprolab/runs')).body
  expect(runs.filter(({ id, stage }) => id !== foreign.id && stage !== 'cleaned')).toEqual([])
})

test('Stop ends a gate at the server', async () => {
  const setup = await setUp()
  const began = join(setup.folder, 'began')
  const hang = `require('node:fs').writeFileSync(${JSON.stringify(began)}, '')\nsetTimeout(() => {}, 300_000)\n`
  const run = await runWithTest(setup, { 'test/new.test.js': hang })
  const stopWhen = () => expect.poll(() => existsSync(began)).toBe(true)
  await converse(setup, [['reprolab_verify_red']], { stopWhen })
  expect(existsSync(began)).toBe(true)
  await expect.poll(run.status).toMatchObject({ running: null, gates: { red: null } })
})
