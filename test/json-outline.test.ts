import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isObject, parseJson } from '../common/json.ts'
import { MAX_NESTING, outline } from '../common/json-outline.ts'

function outlined(bytes) {
  try {
    return new Map([...outline(bytes)].map(([name, json]) => [name, JSON.parse(json.toString())]))
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

function parsed(bytes) {
  const value = parseJson(bytes.toString())
  return isObject(value) ? new Map(Object.entries(value)) : undefined
}

test('agrees with JSON.parse on documents, and on what a few changed bytes make of them', async () => {
  const value = fc.jsonValue({
    stringUnit: fc.constantFrom(...Array.from('a !#]"\\/\n\u0001\u007fé中😀')),
    maxDepth: 3,
  })
  const text = fc
    .tuple(fc.dictionary(fc.string(), value), fc.constantFrom('', ' ', '\t', '\r\n'))
    .map(([fields, indent]) => JSON.stringify(fields, null, indent))
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",:\\u0-+.eE \n')))
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(byte, { maxLength: 2 })), { maxLength: 2 })
  const seen = { valid: 0, invalid: 0 }
  const agreement = fc.property(text, edits, (json, changes) => {
    const bytes = [...Buffer.from(json)]
    for (const [at, removed, added] of changes) bytes.splice(at % (bytes.length + 1), removed, ...added)
    const expected = parsed(Buffer.from(bytes))
    seen[expected ? 'valid' : 'invalid']++
    expect(outlined(Buffer.from(bytes))).toEqual(expected)
  })
  await fc.assert(agreement, { seed: 11, numRuns: 3000 })
  expect(Math.min(seen.valid, seen.invalid)).toBeGreaterThan(500)
})

test('agrees on every byte at every place in a word, plain or escaped', () => {
  const bodies = ['', 'a', '中', '\\', 'a\\', 'aa', 'aaaaaaa', '\\u00'].flatMap((before) =>
    ['', '0', '!#aaaa'].flatMap((after) =>
      Array.from({ length: 256 }, (_, byte) =>
        Buffer.concat([Buffer.from(`{"":"${before}`), Buffer.of(byte), Buffer.from(`${after}"}`)]),
      ),
    ),
  )
  expect(bodies.map(outlined)).toEqual(bodies.map(parsed))
})

test('a name may be escaped, and the last of a repeated name counts', () => {
  expect(outlined(Buffer.from('{"stream":false,"a":{"n":2},"stre\\u0061m" : true}'))).toEqual(
    new Map(Object.entries({ stream: true, a: { n: 2 } })),
  )
})

test.each([
  ['{"a":1,}', 'byte 8 is out of place'],
  ['{"a":01}', 'byte 6 is out of place'],
  ['{} {}', 'byte 4 is out of place'],
  ['{"a":"b', 'it ends too early'],
  ['{"a":tr', 'it ends too early'],
  [`{"a":${'['.repeat(MAX_NESTING)}`, 'it is nested more than 1000 levels deep'],
])('says what is wrong (%#)', (text, message) => {
  expect(() => outline(Buffer.from(text))).toThrow(message)
})
