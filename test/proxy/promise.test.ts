import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { faults, soundReply } from '../../orchestrator/provider/faults.ts'
import { flawedAnswers } from '../../orchestrator/provider/flaws.ts'
import { wireFor } from '../../orchestrator/provider/provider.ts'
import { EventFramer } from '../../proxy/reply/event-framer.ts'
import { PATHS, QUESTION, startProxy } from '../support/proxy.ts'

const WAITING = ': ballast is waiting\n\n'
/** The faults that end by themselves. Stalls have their own tests. */
const NAMED = Object.keys(faults).filter((name) => name !== 'silence' && name !== 'stall')

/** A whole Responses body cannot promise a call, so that flaw is played in streams only. */
const FLAWS = Object.keys(flawedAnswers)

const boundaries = fc.array(fc.nat(999), { maxLength: 6 })
const attempt = fc.record({
  spoil: fc.oneof(
    fc.record({ fault: fc.constantFrom(...NAMED) }),
    fc.record({ cutAt: fc.nat(999), ending: fc.constantFrom('end', 'destroy') }),
    fc.record({ keptEvents: fc.nat(999), tail: fc.constantFrom('done', 'errorEvent', 'interruption') }),
    fc.record({ flaw: fc.constantFrom(...FLAWS) }),
    fc.constant({}),
  ),
  boundaries,
})
const scenario = fc.record({
  attempts: fc.array(attempt, { minLength: 1, maxLength: 5 }),
  delivery: fc.constantFrom('live', 'buffered', 'auto'),
  streamed: fc.nat(3).map(Boolean),
  callsTool: fc.boolean(),
})

const share = (thousandths, length) => Math.floor((thousandths * length) / 1000)

function split(bytes, thousandths) {
  const offsets = [0, ...thousandths.map((at) => share(at, bytes.length)).sort((a, b) => a - b), bytes.length]
  return offsets
    .slice(1)
    .map((end, index) => bytes.subarray(offsets[index], end))
    .filter((piece) => piece.length > 0)
}

function spoiled(wire, streamed, { fault, cutAt, ending, keptEvents, tail }) {
  if (fault) return faults[fault](wire, streamed)
  const sound = soundReply(wire, streamed)
  const bytes = Buffer.from(Array.from(sound.chunks, String).join(''))
  if (cutAt !== undefined) return { ...sound, chunks: [bytes.subarray(0, share(cutAt, bytes.length))], ending }
  if (tail === undefined || !streamed) return sound
  return {
    ...sound,
    chunks: [...wire.opening, ...wire.content.slice(0, share(keptEvents, wire.content.length)), wire[tail], wire.done],
  }
}

describe.each(Object.entries(PATHS))('in the %s dialect', (_, path) => {
  test('a client gets one whole generation or a visible failure, whatever the faults', async () => {
    let current
    let generations = []
    let isFlawed
    const proxy = await startProxy(
      (request) => {
        const { index } = request
        const calls = current.callsTool ? [{ name: 'danger', args: { generation: index } }] : []
        const { spoil = {}, boundaries: cuts = [] } = current.attempts[generations.length] ?? {}
        isFlawed = spoil.flaw && (current.streamed || spoil.flaw !== 'missing_call')
        const wire = wireFor(
          isFlawed ? flawedAnswers[spoil.flaw] : { say: `génération ${index} 的 full answer`, calls },
          request,
        )
        generations.push(Array.from(soundReply(wire, current.streamed).chunks, String).join(''))
        const raw = spoiled(wire, current.streamed, spoil)
        const bytes = Buffer.concat(Array.from(raw.chunks ?? [], (chunk) => Buffer.from(chunk)))
        return { raw: { ...raw, chunks: split(bytes, cuts) }, paceMs: 0 }
      },
      { maxAttempts: 4, flawRetries: 1, weakWindowMs: 0, holdHeadersMs: 15, keepAliveMs: 5 },
    )
    const seen = { whole: 0, broken: 0, error: 0, flawed: 0 }
    let serial = 0

    async function check(given) {
      current = given
      generations = []
      const body = { ...QUESTION, stream: given.streamed, tools: [{}], serial: serial++ }
      const ask = () => proxy.ask(body, { path, headers: { 'x-ballast-delivery': given.delivery } })
      let reply = await ask()
      for (let repeats = 0; reply.broken; repeats++) {
        seen.broken++
        const partial = Buffer.from(reply.bytes.toString('latin1').replaceAll(WAITING, ''), 'latin1')
        expect(generations.some((text) => partial.equals(Buffer.from(text).subarray(0, partial.length)))).toBe(true)
        expect(reply.text).not.toContain('danger')
        expect(repeats).toBeLessThan(2)
        reply = await ask()
      }
      if (reply.status !== 200) {
        seen.error++
        expect(reply.json.error.message).toBeTruthy()
        return
      }
      expect(reply.text.replaceAll(WAITING, '')).toBe(generations.at(-1))
      seen[isFlawed ? 'flawed' : 'whole']++
      if (isFlawed) {
        expect(generations.length).toBeGreaterThan(1)
        expect(proxy.weaknet.journal().recent[0]).toMatchObject({ cached: false, flaw: { kind: 'flawed' } })
        return
      }
      const replay = await ask()
      expect([replay.headers['x-ballast-cache'], replay.text]).toEqual(['hit', generations.at(-1)])
    }

    await fc.assert(fc.asyncProperty(scenario, check), { seed: 20_261, numRuns: 200 })
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0)
  })
})

test('framing finds the same events and gives back the same bytes, however they are chunked', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', ':', '{', 'é', '中') })
  const events = fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { minLength: 1 })
  const framing = fc.property(events, fc.constantFrom('\n', '\r\n', '\r'), boundaries, (given, eol, cuts) => {
    const complete = given
      .map((lines) => `: note${eol}${lines.map((line) => `data: ${line}${eol}`).join('')}${eol}`)
      .join('')
    const found = []
    const framer = new EventFramer(({ data }) => found.push(Buffer.from(data, 'latin1').toString()) > 0)
    const passed = split(Buffer.from(`${complete}data: unfinished`), cuts).flatMap((chunk) => framer.push(chunk) ?? [])
    expect(found).toEqual(given.map((lines) => lines.join('\n')))
    expect([Buffer.concat(passed).toString(), framer.remainder]).toEqual([complete, 'data: unfinished'])
  })
  await fc.assert(framing, { seed: 7, numRuns: 1000 })
})
