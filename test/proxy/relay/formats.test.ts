import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { bodyOf, pack, unpack } from '../../../proxy/relay/wire/delta.ts'
import { DeltaBases } from '../../../proxy/relay/wire/delta-bases.ts'
import { FrameReader, frame } from '../../../proxy/relay/wire/frames.ts'
import { noise } from '../../support/seeded.ts'

const ENVELOPE = { upstream: 'default', path: '/chat/completions', search: '', headers: { authorization: 'k' } }
const OPENING = '{"model":"m","stream":true,"messages":[{"role":"user","content":"'
const bytes = fc.uint8Array({ maxLength: 60 }).map((array) => Buffer.from(array))

/** The body's text, or the code of the refusal. */
function unpacked(delta, base) {
  try {
    return unpack(delta, base).body.bytes.toString()
  } catch ({ code }) {
    return code
  }
}

test.each([
  ['the step before', `${OPENING}${noise('a', 40_000)}${noise('next', 5000)}`, true],
  ['a conversation whose start has changed', `changed ${OPENING}${noise('a', 40_000)}`, true],
  ['a shorter conversation with the same end', `${noise('b', 4000)}${noise('a', 40_000).slice(-10_000)}`, true],
  ['another conversation', `${OPENING}${noise('b', 40_000)}`, false],
  ['a request many times its size', `${OPENING}${noise('a', 40_000).slice(0, 1000)}`, false],
])('%s as a base', (_, text, isUsed) => {
  const bases = new DeltaBases({ count: 16, bytes: 2 ** 20 })
  bases.add(bodyOf(Buffer.from(OPENING + noise('a', 40_000))), undefined)
  expect(bases.closestTo(Buffer.from(text)) !== undefined).toBe(isUsed)
})

test('a difference unpacks to the very bytes, and is about as small as the change', async () => {
  const edit = fc.record({ at: fc.nat(1000), removed: fc.nat(3000), added: bytes })
  const sizes = fc.constantFrom(0, 1, 4096, 50_000, 400_000)
  const property = fc.asyncProperty(
    sizes,
    fc.array(edit, { maxLength: 5 }),
    fc.boolean(),
    async (size, edits, hasBase) => {
      const base = Buffer.from(noise(size, size))
      const body = edits.reduce((text, { at, removed, added }) => {
        const start = Math.floor((text.length * at) / 1000)
        return Buffer.concat([text.subarray(0, start), added, text.subarray(start + removed)])
      }, base)
      const delta = await pack(ENVELOPE, bodyOf(body), hasBase ? bodyOf(base) : undefined)
      const result = unpack(delta, hasBase ? base : undefined)
      expect([result.envelope, result.body.bytes.equals(body)]).toEqual([ENVELOPE, true])
      if (hasBase) expect(delta.length).toBeLessThan(500 + 300 * edits.length)
    },
  )
  await fc.assert(property, { seed: 8, numRuns: 300 })
})

test('damage to a delta or its base never yields another body', async () => {
  const base = Buffer.from(noise(1, 5000))
  const body = Buffer.concat([base.subarray(0, 2000), Buffer.from('new text'), base.subarray(2000)])
  const delta = await pack(ENVELOPE, bodyOf(body), bodyOf(base))
  expect(unpacked(delta, Buffer.from(noise(2, 5000)))).toBe('damaged_upload')
  for (let at = 0; at < delta.length; at++) {
    const damaged = Buffer.from(delta).fill(delta[at] ^ 1, at, at + 1)
    expect([body.toString(), 'damaged_upload']).toContain(unpacked(damaged, base))
  }
})

test.each([
  '/../admin/chat/completions',
  '/%2E%2e/chat/completions',
  '/a\\b/chat/completions',
  'http://x/chat/completions',
  '/files?/chat/completions',
])('the path %s cannot leave the upstream', async (path) => {
  const delta = await pack({ ...ENVELOPE, path }, bodyOf(Buffer.from('{}')), undefined)
  expect(unpacked(delta, undefined)).toBe('damaged_upload')
})

test('frames are read the same however they are chunked', async () => {
  const frames = fc.array(fc.tuple(fc.constantFrom('H', 'D', 'K'), bytes))
  const property = fc.property(frames, fc.integer({ min: 1, max: 40 }), (given, size) => {
    const describe = (type, payload) => (type === 'D' ? payload.toString('hex') : `<${type}${payload.toString('hex')}>`)
    let found = ''
    const reader = new FrameReader((type, payload) => (found += describe(type, payload)))
    const stream = Buffer.concat(given.map(([type, payload]) => frame(type, payload)))
    for (let at = 0; at < stream.length; at += size) reader.push(stream.subarray(at, at + size))
    expect(found).toBe(given.map(([type, payload]) => describe(type, payload)).join(''))
  })
  await fc.assert(property, { seed: 9, numRuns: 500 })
})
