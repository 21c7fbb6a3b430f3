import { globSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withLocalizedNote } from '../../../orchestrator/reprolab/gates/tally.ts'
import { parseEventLogs } from '../../../orchestrator/reprolab/runners/formats/events.ts'
import { parseJunit } from '../../../orchestrator/reprolab/runners/formats/junit.ts'
import { parseTap } from '../../../orchestrator/reprolab/runners/formats/tap.ts'
import { mergeResults } from '../../../orchestrator/reprolab/runners/results.ts'
import { root } from '../../support/paths.ts'

const title = fc
  .array(fc.constantFrom('a', 'ok', '1', '007', '中文', '<b>', '&amp;', '"', "'", '#', '\\', 'SKIP'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((words) => words.join(' '))
const tests = fc.array(fc.record({ title, status: fc.constantFrom('passed', 'failed', 'skipped') }), { minLength: 1 })
const brief = ({ tests }) => tests.map(({ titles, status }) => ({ title: titles.at(-1), status }))

const escapeXml = (text) => text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
const XML_BODY = { passed: '', failed: '<failure>no</failure>', skipped: '<skipped/>' }
const TAP_POINT = { passed: ['ok', ''], failed: ['not ok', ''], skipped: ['ok', ' # SKIP'] }

const formats = {
  events: {
    parse: (text) => parseEventLogs([text]),
    print: (list) =>
      [
        { event: 'start' },
        ...list.map(({ title, status }) => ({ event: 'test', file: '', titles: [title], status, message: '' })),
        { event: 'end' },
      ].map((event) => JSON.stringify(event)),
  },
  JUnit: {
    parse: parseJunit,
    print: (list) => [
      '<?xml version="1.0"?><testsuites><testsuite name="s">',
      ...list.map(({ title, status }) => `<testcase name="${escapeXml(title)}">${XML_BODY[status]}</testcase>`),
      '</testsuite></testsuites>',
    ],
  },
  TAP: {
    parse: (text) => mergeResults(parseTap(text)),
    print: (list) => [
      'TAP version 14',
      ...list.flatMap(({ title, status }, at) => [
        `${TAP_POINT[status][0]} ${at + 1} - ${title.replace(/[\\#]/g, '\\$&')}${TAP_POINT[status][1]}`,
        'unrelated output',
      ]),
      `1..${list.length}`,
    ],
  },
}

test.for(Object.keys(formats))(
  '%s: every test is read back, and a report that is cut is never complete',
  async (name) => {
    const { parse, print } = formats[name]
    const property = fc.property(tests, fc.constantFrom('\n', '\r\n'), fc.nat(), (list, newline, cut) => {
      const lines = print(list)
      const whole = parse(lines.join(newline) + newline)
      expect([brief(whole), whole.complete]).toEqual([list.map((entry) => ({ ...entry })), true])
      expect(parse(lines.slice(0, 1 + (cut % (lines.length - 1))).join(newline)).complete).toBe(false)
    })
    await fc.assert(property, { seed: 4, numRuns: 200 })
  },
)

test('JUnit: errors, failing todos and nameless entries', () => {
  const { tests } = parseJunit(`<testsuite name="pytest">
    <testcase classname="a.B" name="fixture"><error message="no database"/></testcase>
    <testcase name="todo"><skipped/><failure/></testcase>
    <testcase name="text"><failure><![CDATA[1 < 2]]></failure></testcase>
    <testcase time="0"/></testsuite>`)
  expect(tests).toEqual([
    { file: '', titles: ['pytest', 'a.B', 'fixture'], status: 'errored', message: 'no database' },
    { file: '', titles: ['pytest', 'todo'], status: 'skipped', message: '' },
    { file: '', titles: ['pytest', 'text'], status: 'failed', message: '1 < 2' },
  ])
})

test('TAP: subtests, diagnostics, several streams and a bail-out', () => {
  const nested = `TAP version 14
# Subtest: sum
    not ok 1 - negatives
      ---
      message: 3 is not 1
      ...
    not ok 2 - later # TODO
    1..2
not ok 1 - sum
1..1
`
  const [first, second] = parseTap(`> npm test\n${nested}TAP version 13\n1..2\nok 1\nBail out! no database\n`)
  expect(first).toMatchObject({
    complete: true,
    tests: [
      { titles: ['sum', 'negatives'], status: 'failed', message: '3 is not 1' },
      { titles: ['sum', 'later'], status: 'skipped' },
    ],
  })
  expect(second).toMatchObject({ complete: false, errors: [{ message: 'Bail out! no database' }] })
})

test("TAP: tape's comments name its assertions, and the comments of others do not", () => {
  const names = (text) => parseTap(text)[0].tests.map(({ titles }) => titles.join(' > '))
  expect(names('TAP version 13\n# down\nnot ok 1 equal\n# up\nok 2 equal\n1..2\n')).toEqual([
    'down > equal',
    'up > equal',
  ])
  expect(names('1..2\nnot ok 1 down\n# (in test file a.bats)\nok 2 up\n')).toEqual(['down', 'up'])
})

test.for([
  ["message: ''\n  details:\n    Difference: 1 is not 2", 'Difference: 1 is not 2'],
  ['operator: equal\n  expected: 2\n  actual: 1', 'expected: 2\nactual: 1'],
])('TAP: the difference is found in %j', ([fields, message]) => {
  expect(parseTap(`TAP version 13\nnot ok 1 - a\n  ---\n  ${fields}\n  ...\n1..1\n`)[0].tests).toMatchObject([
    { message },
  ])
})

test("JUnit: Java's exception in a test is its failure, and one in a hook is not", () => {
  const testcase = (name, frame) =>
    `<testcase classname="a.B" name="${name}"><error type="java.lang.NullPointerException">at a.B.${frame}(B.java:3)</error></testcase>`
  const { tests } = parseJunit(`<testsuite>${testcase('own[1]', 'own')}${testcase('other', 'setUp')}</testsuite>`)
  expect(tests.map(({ status }) => status)).toEqual(['failed', 'errored'])
})

test('the notes that reporters write in place of a failure message have Chinese', () => {
  const sources = globSync(`${root}/orchestrator/reprolab/runners/reporters/*.{cjs,py}`).map((it) =>
    readFileSync(it, 'utf8'),
  )
  const notes = [...sources.join().matchAll(/(?<!")(['"])([A-Z][a-z]* .*\.)\1(?!")/g)].map(([, , message]) => message)
  expect(notes).not.toEqual([])
  expect(notes.filter((message) => !withLocalizedNote({ message }).localized)).toEqual([])
})
