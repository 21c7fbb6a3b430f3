import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { verbatim } from '../../../common/message.ts'
import { check, fail, MAX_FINDINGS, tidy, warn } from '../../../orchestrator/windtunnel/check.ts'
import { badCalls } from '../../../orchestrator/windtunnel/checks/bad-arguments.ts'
import { checkEvents } from '../../../orchestrator/windtunnel/checks/events.ts'
import { matches } from '../../../orchestrator/windtunnel/checks/matching.ts'
import { parameterFindings } from '../../../orchestrator/windtunnel/checks/parameters.ts'
import { checkSnapshot } from '../../../orchestrator/windtunnel/checks/snapshot.ts'
import { exampleOf } from '../../../orchestrator/windtunnel/support/json-schema.ts'
import { root, scratchFolder } from '../../support/paths.ts'

const seeded = { seed: 3, numRuns: 300 }
const objectOf = (properties, required = []) => ({ type: 'object', properties, required })

describe('matches', () => {
  test('is equality for JSON values', async () => {
    const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)))
    const property = fc.property(json, json, (a, b) => {
      expect(matches(a, structuredClone(a))).toBe(true)
      expect(matches([a], [a, b])).toBe(false)
      expect(matches({ a }, { a, b })).toBe(false)
    })
    await fc.assert(property, seeded)
  })

  test('gives a global RegExp the same answer each time, and matches it against strings alone', () => {
    const pattern = /1/g
    expect(['1', '1', 1].map((value) => matches({ value: pattern }, { value }))).toEqual([true, true, false])
  })
})

test.each([
  [['a', 'c'], 'pass'],
  [['c', 'a'], 'fail'],
  [['a', 'a'], 'fail'],
  [{ exact: ['a', 'b/1', 'b/2', 'c'] }, 'pass'],
  [{ exact: ['a', 'b/1', 'b/2'] }, 'fail'],
  [{ exact: ['a', 'b/1', 'b/2', 'c', 'd'] }, 'fail'],
  [{ exact: ['b/1', 'b/2'], among: ['b/'] }, 'pass'],
  [{ exact: [], among: ['b/'] }, 'fail'],
  [['a', { event: 'c', where: { 'of.type': 'c' }, contentContains: ['text'] }], 'pass'],
  [[{ event: 'c', where: { 'of.kind.deep': 'c' } }], 'fail'],
  [[{ event: 'c', contentContains: ['list'] }], 'fail'],
  [{ absent: ['d'] }, 'pass'],
  [{ absent: ['c'] }, 'fail'],
])('the events %j %s', (expected, status) => {
  expect(
    checkEvents(
      expected,
      ['a', 'b/1', 'b/2', 'c'].map((type) => ({ type, data: { of: { type }, list: ['some text'] } })),
    ),
  ).toMatchObject([{ status }])
})

test('a check with many findings is abridged, and keeps its failure', () => {
  const warnings = Array.from({ length: MAX_FINDINGS + 4 }, (_, index) => warn(verbatim(`warning ${index}`)))
  const entries = tidy([...check('L1.name', []), ...check('L1.name', [...warnings, fail(verbatim('the failure'))])])
  expect(entries).toHaveLength(MAX_FINDINGS + 1)
  expect([entries[0].message, entries.at(-1).message]).toEqual(['the failure', 'And 5 more.'])
})

describe('parameters', () => {
  const findings = (parameters) => parameterFindings({ name: 't', parameters }).map(({ status }) => status)

  test.each([
    [{ type: 'object' }, []],
    [objectOf({ a: { type: ['string', 'null'], minLength: 1 }, b: true, type: { $ref: '#/$defs/c' } }, ['a']), []],
    [objectOf({ a: { anyOf: [{ type: 'string' }, { type: 'array', items: {} }] } }), []],
    [objectOf({ a: { type: 'array' } }), ['warn']],
    [objectOf({}, ['a']), ['warn']],
    [objectOf({ a: { type: 'string', required: true } }), ['fail']],
    [objectOf({ a: { oneOf: [{ type: 'int' }] } }), ['fail']],
    [objectOf({ a: { type: 'array', items: 'string' } }), ['fail']],
    [objectOf({ a: { enum: [] } }), ['fail']],
    [{ type: 'string' }, ['fail']],
    [null, ['fail']],
  ])('%j gives %j', (parameters, expected) => {
    expect(findings(parameters)).toEqual(expected)
  })

  test('no nonsense makes a reader of schemas throw', async () => {
    const keyword = fc.constantFrom('type', 'properties', 'required', 'items', 'oneOf', 'enum', '$defs', 'toString')
    const { schema } = fc.letrec((tie) => ({
      schema: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.constant('object'),
        fc.array(tie('schema'), { maxLength: 2 }),
        fc.dictionary(keyword, tie('schema')),
      ),
    }))
    const property = fc.property(schema, (nonsense) => {
      const parameters = objectOf({ a: nonsense }, ['a'])
      expect(() => [findings(parameters), badCalls({ name: 't', parameters })]).not.toThrow()
    })
    await fc.assert(property, seeded)
  })
})

test('each bad call breaks the schema in one way', () => {
  const properties = {
    id: { type: 'integer', minimum: 3 },
    mode: { type: 'string', enum: ['fast'] },
    either: { oneOf: [{ type: 'number' }, { type: 'string' }] },
    anything: {},
  }
  const parameters = objectOf(properties, ['id', 'mode'])
  expect(exampleOf(parameters)).toEqual({ id: 3, mode: 'fast' })
  expect(badCalls({ name: 't', parameters }).map(({ id, args }) => `${id} ${args}`)).toEqual([
    'L3.malformed {"cut": "sho',
    'L3.malformed null',
    'L3.missing {"mode":"fast"}',
    'L3.missing {"id":3}',
    'L3.mistyped {"id":1.5,"mode":"fast"}',
    'L3.mistyped {"id":3,"mode":1.5}',
    'L3.mistyped {"id":3,"mode":"fast","either":true}',
  ])
})

describe('a snapshot', () => {
  const parameters = objectOf({ text: { type: 'string' } }, ['text'])
  const tool = { name: 'shout', description: 'Repeats a text in capitals.', parameters, output: { type: 'string' } }
  const reworded = { ...tool, description: 'Shouts.' }
  const statuses = async (file, tools, update = false) =>
    (await checkSnapshot(file, tools, update)).map(({ status }) => status)

  function sample() {
    const file = join(scratchFolder(), 'tools.json')
    cpSync(join(root, 'test/samples/windtunnel/tools.json'), file)
    return file
  }

  test('of version 1 is read, and kept as it was saved, with a BOM and CRLF', async () => {
    const file = sample()
    const saved = `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`
    writeFileSync(file, saved)
    expect([await statuses(file, [tool]), await statuses(file, [tool], true)]).toEqual([['pass'], ['pass']])
    expect(readFileSync(file, 'utf8')).toBe(saved)
  })

  test('fails on each drift until it is updated', async () => {
    const file = sample()
    expect(
      (await checkSnapshot(file, [reworded, { ...tool, name: 'yell' }], false)).map(({ message }) => message),
    ).toEqual([
      expect.stringContaining('shout.description was "Repeats a text in capitals." and is now "Shouts."'),
      expect.stringContaining('yell is new'),
    ])
    expect((await checkSnapshot(file, [], false))[0].message).toContain('shout is gone')
    expect(await statuses(file, [reworded], true)).toEqual(['pass'])
    expect([await statuses(file, [reworded]), await statuses(file, [tool])]).toEqual([['pass'], ['fail']])
  })

  test('that is damaged is an error that says how to replace it', async () => {
    const file = sample()
    writeFileSync(file, `<<<<<<< HEAD\n${readFileSync(file, 'utf8')}`)
    await expect(statuses(file, [tool], true)).rejects.toThrow(
      /Cannot read .*delete it and write it again with --update/s,
    )
  })

  test('that is missing or foreign is an error, and a foreign one is not overwritten', async () => {
    const file = join(scratchFolder(), 'tools.json')
    await expect(statuses(file, [tool])).rejects.toThrow('Write it with --update')
    writeFileSync(file, '{"version":2}')
    await expect(statuses(file, [tool], true)).rejects.toThrow('not a snapshot of version 1')
    expect(readFileSync(file, 'utf8')).toBe('{"version":2}')
  })
})
