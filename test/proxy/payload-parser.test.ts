import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJson } from '../../common/json.ts'
import { PayloadParser } from '../../proxy/reply/payload-parser.ts'

const SHAPES = [
  (text) => `{"id":"a","choices":[{"index":0,"delta":{"content":"${text}"},"finish_reason":null}]}`,
  (text) => `{"choices":[{"delta":{"content":null,"reasoning_content": "${text}"}}]}`,
  (text) => `{"type":"content_block_delta","delta":{"type":"text_delta","text":"${text}"}}`,
  // What looks like the text is overwritten, is part of a name, or comes twice.
  (text) => `{"content":"${text}","content":"last"}`,
  (text) => `{"a\\"content":"${text}"}`,
  (text) => `{"text":"same","content":"${text}"}`,
  (text) => `{"content":"${text}","copy":"${text}"}`,
]

test('agrees with JSON.parse on every event of a stream, whatever stands in the place of the text', async () => {
  const piece = fc.constantFrom(
    ...'ab \\"\n\u0001éÿ{}]'.split(''),
    '\\n',
    '\\"',
    '\\u00e9',
    '\\u12',
    '","error":"',
    '"}}]}',
  )
  const text = fc.oneof(fc.stringMatching(/^[a-z ]{0,6}$/), fc.string({ unit: piece, maxLength: 3 }))
  const run = fc.tuple(fc.constantFrom(...SHAPES), fc.array(text, { maxLength: 8 }))
  let reused = 0
  const agreement = fc.property(fc.array(run, { maxLength: 5 }), (runs) => {
    const parser = new PayloadParser()
    let previous
    for (const json of runs.flatMap(([shape, texts]) => texts.map(shape))) {
      const payload = parser.parse(json)
      expect(payload).toEqual(parseJson(json))
      if (payload !== undefined && payload === previous) reused++
      previous = payload
    }
  })
  await fc.assert(agreement, { seed: 1, numRuns: 2000 })
  expect(reused).toBeGreaterThan(1000)
})

test('does not take an event whose two ends overlap for one with empty text', () => {
  const parser = new PayloadParser()
  parser.parse('{"content":"a"}')
  expect(parser.parse('{"content":"}')).toBeUndefined()
  expect(parser.parse('{"content":""}')).toEqual({ content: '' })
})
