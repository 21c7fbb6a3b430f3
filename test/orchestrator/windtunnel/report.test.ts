import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Writable } from 'node:stream'
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { describe, expect, test } from 'vitest'
import { toJunit } from '../../../orchestrator/windtunnel/reports/junit.ts'
import { toMarkdown } from '../../../orchestrator/windtunnel/reports/markdown.ts'
import { Terminal } from '../../../orchestrator/windtunnel/reports/terminal.ts'
import { emptyOutcome, verdictOf } from '../../../orchestrator/windtunnel/reports/verdict.ts'
import { describeCoverage, describeVersions } from '../../../orchestrator/windtunnel/reports/wording.ts'
import { History, MAX_RECORDS } from '../../../orchestrator/windtunnel/service/history.ts'
import { RunQueue } from '../../../orchestrator/windtunnel/service/queue.ts'
import { root, scratchFolder } from '../../support/paths.ts'
import { project } from './support.ts'

const sampleRuns = join(root, 'test/samples/windtunnel/runs')
const [sampleId] = readdirSync(sampleRuns)

test.each([
  [[], false, 'passed'],
  [['L2.text'], false, 'failed'],
  [[], true, 'failed'],
  [['L2.text'], true, 'passed'],
  [['L2.text'], 'L2.text', 'passed'],
  [['L0.crash'], 'L2.text', 'failed'],
  [['L0.precheck'], true, 'failed'],
])('failures %j with expectFail %j: %s', (ids, expectFail, status) => {
  const checks = [{ id: 'L2.text', status: 'warn' }, ...ids.map((id) => ({ id, status: 'fail' }))]
  expect(verdictOf(emptyOutcome({ checks }), expectFail).status).toBe(status)
  expect(verdictOf(emptyOutcome({ checks, error: 'no DSH' }), expectFail).status).toBe('error')
})

test('a launcher over packages of other releases is told apart', () => {
  const packages = { dsh: '6', 'dsh-base': '8', 'dsh-llm': '8', 'dsh-web': '7', cordis: '4' }
  const scoped = Object.fromEntries(
    Object.entries(packages).map(([name, version]) => [`@deepseek-ai/${name}`, version]),
  )
  expect(describeVersions({ versions: { packages: scoped, node: '24' } }).en).toBe(
    'dsh 6 (2 packages at 8, 1 package at 7), cordis 4, Node 24',
  )
})

test('the coverage of a plugin is the most that any of its sound cases has done', () => {
  const one = (expectFail, ...exercised) => ({
    plugin: 'p',
    expectFail,
    layers: { L0: [{ id: 'L0.unmount' }], L1: [], L2: [{}], L3: [] },
    coverage: exercised.map((level, index) => ({ kind: 'tool', name: `t${index}`, exercised: level })),
  })
  const cases = [one(false, 'ran', 'none', 'none'), one(false, 'checked', 'checked'), one(true, 'ran', 'ran', 'ran')]
  expect(describeCoverage({ cases })).toEqual([
    {
      plugin: 'p',
      lines: [
        'Ran: tool t0',
        'Checked but not run: tool t1',
        'Not exercised: tool t2',
        'Layers not run: L1 contract, L3 injection',
      ].map((en) => expect.objectContaining({ en })),
    },
  ])
})

test('Markdown does not pass a layer that was cut short', () => {
  const report = JSON.parse(readFileSync(join(sampleRuns, sampleId, 'report.json'), 'utf8'))
  const layers = { L0: [{ id: 'L0.import', status: 'pass' }], L1: [], L2: [], L3: [] }
  const cases = [{ ...report.cases[0], status: 'error', layers }]
  expect(toMarkdown({ ...report, cases })).toContain('| **error** | unfinished | not run |')
})

describe("a plugin's text stays text", () => {
  const nasty = 'a | <img src=x> [b](c) @d ]]> & "e" \u001b[2J\u0000\ud800\n```\n# f'
  const spelt = 'a | <img src=x> [b](c) @d ]]> & "e" \\u{1b}[2J\\u{0}\ufffd'

  function report() {
    const report = JSON.parse(readFileSync(join(sampleRuns, sampleId, 'report.json'), 'utf8'))
    const failed = report.cases.find(({ status }) => status === 'failed')
    failed.name = nasty
    Object.assign(failed, { plugin: nasty, coverage: [{ kind: 'route', name: nasty, exercised: 'ran' }] })
    failed.layers.L2 = [{ id: 'L2.text', status: 'fail', message: nasty, evidence: nasty }]
    return { ...report, cases: [failed] }
  }

  test('in Markdown', () => {
    const markdown = toMarkdown(report())
    expect(markdown).toContain(`\n\`\`\`\`text\n${spelt}\n\`\`\`\n# f\n\`\`\`\`\n`)
    const outsideFences = markdown.replace(/^(`{3,})text\n.*?\n\1$/gms, '')
    expect(outsideFences).not.toMatch(/(?<!\\)[<[]|@d|^# f/m)
    const rows = outsideFences.split('\n').filter((line) => line.startsWith('|'))
    expect(rows.map((row) => row.split(/(?<!\\)\|/).length)).toEqual([10, 10, 10])
  })

  test('in JUnit', () => {
    const xml = toJunit(report())
    expect(XMLValidator.validate(xml)).toBe(true)
    const { testcase } = new XMLParser({ ignoreAttributes: false }).parse(xml).testsuites.testsuite
    expect(testcase['@_name']).toContain(spelt)
    expect(testcase.failure['#text']).toContain(`fail L2.text: ${spelt}`)
  })

  test('in a terminal', () => {
    let output = ''
    const stream = new Writable({ write: (chunk, _, done) => done(void (output += chunk)) })
    new Terminal(stream).report(report())
    expect(output).toContain(spelt)
    expect(output).not.toContain('\u001b[2J')
  })
})

describe('the history', () => {
  test('opens a record of version 1, beside ones that it cannot read', () => {
    const home = project({
      'windtunnel/runs/cut/run.json': '{"version":',
      'windtunnel/runs/later/run.json': { version: 2 },
      'windtunnel/runs/hollow/run.json': { version: 1 },
    })
    cpSync(sampleRuns, join(home, 'windtunnel/runs'), { recursive: true })
    const queue = new RunQueue(new History(home), { cwd: home, env: {} })
    expect(queue.list()).toMatchObject([{ id: sampleId, status: 'failed', summary: { passed: 1, failed: 1 } }])
    expect(toMarkdown(queue.get(sampleId).report)).toContain('- **fail** `L2.text`: Call 1 (shout) gave the text "HI"')
    expect(() => queue.get('cut')).toThrow('Cannot read')
    for (const id of ['later', 'hollow']) expect(() => queue.get(id)).toThrow('another version')
  })

  test('rebuilds the report of a killed run from its drafts, of which the last may be cut short', async () => {
    const home = project()
    const history = new History(home)
    const {
      cases,
      status: _status,
      summary: _summary,
      ...head
    } = JSON.parse(readFileSync(join(sampleRuns, sampleId, 'report.json'), 'utf8'))
    await history.save({ id: 'a', status: 'running', progress: { done: 0, total: 0 } })
    expect(history.readWithReport('a')).toMatchObject({ status: 'interrupted', report: undefined })

    const waiting = cases.map((one) => ({ ...one, status: 'skipped' }))
    for (const draft of [head, { cases: waiting }, { cases: { 1: cases[1] } }]) history.addDraft('a', draft)
    appendFileSync(join(home, 'windtunnel/runs/a/drafts.jsonl'), '{"cases":{"0":{"na')
    expect(history.read('a')).toMatchObject({ progress: { done: 1, total: 2 }, summary: { failed: 1, skipped: 1 } })
    const { report } = history.readWithReport('a')
    expect(report).toMatchObject({ ...head, status: 'interrupted', cases: [waiting[0], cases[1]] })

    await history.save({ id: 'a', status: 'failed' })
    expect(readdirSync(join(home, 'windtunnel/runs/a'))).toEqual(['run.json'])
  })

  test('that cannot be written refuses a run', async () => {
    const home = project({ windtunnel: '', 'a.case.mjs': '' })
    const queue = new RunQueue(new History(home), { cwd: home, env: {} })
    await expect(queue.start({ dsh: process.execPath })).rejects.toThrow('Cannot write')
    await queue.close()
    expect(queue.list()).toEqual([])
  })

  test('keeps the newest records', async () => {
    const history = new History(scratchFolder())
    const ids = Array.from({ length: MAX_RECORDS + 2 }, (_, index) => String(1000 + index))
    for (const id of ids) await history.save({ id, status: 'passed' })
    expect(history.ids()).toEqual(ids.slice(2).reverse())
  })
})
