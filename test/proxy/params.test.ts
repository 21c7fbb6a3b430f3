import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { parseAssignments } from '../../proxy/index.ts'
import { defaultParams, sortOut } from '../../proxy/params/validation.ts'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { root, scratchFolder } from '../support/paths.ts'
import { startBallast } from '../support/proxy.ts'

const PARAMS = '/api/weaknet/params'
const SAMPLE = readFileSync(join(root, 'test/samples/weaknet-params-v1.json'), 'utf8')
const IN_SAMPLE = { maxAttempts: 5, jitterRatio: 0.1, delivery: 'buffered', retryStatuses: [429, 503] }
const fileIn = (cwd) => join(cwd, '.dsh', 'weaknet-params.json')

function folderWith(content) {
  const cwd = scratchFolder()
  mkdirSync(join(cwd, '.dsh'))
  writeFileSync(fileIn(cwd), content)
  return cwd
}

async function start(cwd = scratchFolder(), overrides = {}) {
  const ballast = await startBallast(NO_UPSTREAM, { cwd, overrides })
  return { ...ballast, current: () => ballast.weaknet.params.current, saved: () => readFileSync(fileIn(cwd), 'utf8') }
}

test('every parameter is described in both languages, and its default is in its range', async () => {
  const { defs } = (await (await start()).api('GET', '/api/weaknet/param-defs')).body
  expect(defs.find(({ key }) => key === 'maxAttempts')).toMatchObject({
    group: 'retry',
    type: 'number',
    default: 10,
    min: 1,
    max: 100,
  })
  for (const { description, effect } of defs) {
    for (const text of [description, effect])
      expect(text).toEqual({ en: expect.stringMatching(/^\w/), zh: expect.stringMatching(/\p{Script=Han}/u) })
  }
  expect(sortOut(defaultParams).problems).toEqual([])
})

test('a change is live, survives a restart, and a reset undoes it', async () => {
  const first = await start(scratchFolder(), { backoffBaseMs: 100 })
  expect((await first.api('PATCH', PARAMS, { maxAttempts: 3 })).body).toMatchObject({
    params: { maxAttempts: 3 },
    saved: true,
  })
  expect(JSON.parse(first.saved())).toEqual({ version: 1, maxAttempts: 3 })
  expect(readdirSync(join(first.cwd, '.dsh'))).toEqual(['weaknet-params.json'])

  const second = await start(first.cwd)
  expect((await second.api('GET', PARAMS)).body.params).toEqual({ ...defaultParams, maxAttempts: 3 })
  expect((await second.api('DELETE', PARAMS)).body.params).toEqual(defaultParams)
  expect(JSON.parse(second.saved())).toEqual({ version: 1 })
})

test('a bad change is refused whole, naming each key and its range', async () => {
  const { api, current, cwd } = await start()
  const { status, body } = await api('PATCH', PARAMS, {
    cacheEnabled: false,
    maxAttempts: 0,
    delivery: 'x',
    maxAtempts: 1,
    probeUrl: 'file:///x',
  })
  expect(status).toBe(400)
  expect(body.error.problems.map(({ message }) => message)).toEqual([
    'maxAttempts must be a whole number from 1 to 100, not 0.',
    'delivery must be one of auto, live, buffered, not "x".',
    '"maxAtempts" is not a parameter. Did you mean maxAttempts?',
    'probeUrl must be empty, or an http or https URL without a user name, not "file:///x".',
  ])
  expect([current().cacheEnabled, existsSync(fileIn(cwd))]).toEqual([true, false])
  expect((await api('PATCH', PARAMS, [1])).status).toBe(400)
})

test('--set wins over the file, and reads every type', async () => {
  const set = parseAssignments([
    'maxAttempts=7',
    'enabled=false',
    'reduceMaxTokens=null',
    'retryStatuses=500,502',
    'retryableCodes=["A", "B"]',
  ])
  const { current } = await start(folderWith(SAMPLE), set)
  expect(current()).toMatchObject({
    maxAttempts: 7,
    enabled: false,
    retryStatuses: [500, 502],
    retryableCodes: ['A', 'B'],
    jitterRatio: 0.1,
  })
  expect(() => parseAssignments(['maxAttempts='])).toThrow('maxAttempts must be')
  expect(() => parseAssignments(['maxAttempts'])).toThrow('key=value')
})

test('persistParams off saves only the switch, until it is on again', async () => {
  const { api, saved } = await start()
  await api('PATCH', PARAMS, { persistParams: false })
  expect((await api('PATCH', PARAMS, { maxAttempts: 3 })).body.saved).toBe(false)
  expect(JSON.parse(saved())).toEqual({ version: 1, persistParams: false })
  await api('PATCH', PARAMS, { persistParams: true })
  expect(JSON.parse(saved())).toEqual({ version: 1, persistParams: true, maxAttempts: 3 })
})

describe('the file', () => {
  test.each([
    ['in format 1', SAMPLE],
    ['without a version, as the older plugin writes it', JSON.stringify(IN_SAMPLE)],
    ['with a BOM and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['with comments and trailing commas', `// mine\n${SAMPLE.replace('503]', '503,], /* last */')}`],
    ['in UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['in UTF-16 with no mark', Buffer.from(SAMPLE, 'utf16le')],
    ['in big-endian UTF-16 with no mark', Buffer.from(SAMPLE, 'utf16le').swap16()],
  ])('loads %s, and can be changed and reset', async (_, content) => {
    const { current, warnings, api, cwd } = await start(folderWith(content))
    expect(current()).toEqual({ ...defaultParams, ...IN_SAMPLE })
    await api('PATCH', PARAMS, { cacheMaxEntries: 9 })
    expect((await start(cwd)).current()).toEqual({ ...defaultParams, ...IN_SAMPLE, cacheMaxEntries: 9 })
    await api('DELETE', PARAMS)
    const after = await start(cwd)
    expect([after.current(), after.warnings, warnings]).toEqual([defaultParams, [], []])
  })

  test.each([
    ['one key and a trailing comma', '{ "maxAttempts": 5, }'],
    ['a key given twice', '{ "maxAttempts": 4, "maxAttempts": 5 }'],
    ['a comment alone', '// nothing yet'],
  ])('with %s is saved so that it loads', async (_, content) => {
    const { api, cwd } = await start(folderWith(content))
    await api('PATCH', PARAMS, { maxAttempts: 6 })
    expect((await start(cwd)).current().maxAttempts).toBe(6)
    await api('DELETE', PARAMS)
    const after = await start(cwd)
    expect([after.current(), after.warnings]).toEqual([defaultParams, []])
  })

  test('keeps its comments and the keys that were ignored', async () => {
    const { api, saved, current, warnings } = await start(
      folderWith('{\n  // slow hotel\n  "upstream": "http://x",\n  "maxAttempts": 500,\n  "jitterRatio": 0\n}'),
    )
    expect(current()).toEqual({ ...defaultParams, jitterRatio: 0 })
    expect(warnings).toEqual([
      expect.stringContaining('"upstream" is not a parameter'),
      expect.stringContaining('maxAttempts must be'),
    ])
    await api('PATCH', PARAMS, { jitterRatio: 0.3 })
    expect(saved()).toMatch(/slow hotel[^]*"upstream"[^]*500[^]*0\.3/)
  })

  test.each([
    ['{\n"maxAttempts": 5\n"enabled": true}', 'comma expected at line 3, column 1'],
    ['[1]', 'must hold one JSON object'],
    ['{"version": 2}', 'has version 2'],
  ])('%j is named in a warning and never overwritten', async (content, words) => {
    const { api, saved, warnings, cwd } = await start(folderWith(content))
    expect(warnings).toEqual([expect.stringContaining(words)])
    expect(warnings[0]).toContain(fileIn(cwd))
    expect((await api('PATCH', PARAMS, { maxAttempts: 3 })).body).toMatchObject({
      params: { maxAttempts: 3 },
      saved: false,
    })
    await api('DELETE', PARAMS)
    expect(saved()).toBe(content)
  })

  test('cannot set the probe or the economy once git tracks it', async () => {
    const personal = { probeUrl: 'http://127.0.0.1:1/x', reduceMaxTokens: 100, pruneToolResults: true }
    const cwd = folderWith(JSON.stringify({ ...personal, maxAttempts: 5 }))
    await execa('git', ['init', '-q'], { cwd })
    expect((await start(cwd)).current()).toMatchObject(personal)
    await execa('git', ['add', '-f', '.dsh'], { cwd })
    const { current, warnings } = await start(cwd)
    expect(current()).toEqual({ ...defaultParams, maxAttempts: 5 })
    expect(warnings).toEqual([expect.stringContaining('ignored: probeUrl, reduceMaxTokens, pruneToolResults')])
  })
})
