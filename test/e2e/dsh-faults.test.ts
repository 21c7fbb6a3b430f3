// DSH takes seconds to start, so one task meets many faults: each of its steps has one.
import { createRequire } from 'node:module'
import { describe, test } from 'vitest'
import { flawedAnswers } from '../../orchestrator/provider/flaws.ts'
import { runDsh } from '../support/dsh.ts'
import { ADAPTERS, deepseekPatch } from '../support/dsh-adapters.ts'
import { dshBin, scratchFolder } from '../support/paths.ts'
import { reply, scriptedProvider, startBallast, startProxy } from '../support/proxy.ts'

const { startMockLlmServer } = await import(createRequire(dshBin).resolve('@deepseek-ai/dsh-llm-mock-server'))

const ANSWER = 'This is the one right answer, from its first word to its last.'
const runThrough = ({ cwd, baseUrl }, patch = deepseekPatch) => runDsh(cwd, undefined, { patch: patch(baseUrl) })

async function runOnMock(sequence, onFinished, set = {}) {
  const mock = await startMockLlmServer({
    sequence,
    repeatLast: true,
    successText: ANSWER,
    partialText: 'A wrong half',
    toolName: 'glob',
    toolArguments: '{"pattern":"*.none"}',
    retryAfterMs: 1,
  })
  onFinished(() => mock.close())
  return { mock, result: await runThrough(await startBallast(mock.baseURL, { set, onFinished })) }
}

describe.concurrent("DSH's own fault server, through Ballast", () => {
  const passing = [
    'connection_reset',
    'stream_disconnect',
    'partial_disconnect',
    'empty',
    'empty_body',
    'stream_eof',
    'partial_eof',
    'malformed_json',
    'malformed_event',
    'rate_limit',
    'server_error',
    'service_unavailable',
  ]

  test.for([1, 8])('each passing fault, %i in a row', async (times, { expect, onTestFinished }) => {
    const steps = passing.flatMap((fault) => [...Array(times).fill(fault), 'tool_call_success'])
    const sequence = [...steps, 'wrong_content_type']
    const { mock, result } = await runOnMock(sequence, onTestFinished)
    expect(result).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect(mock.requests).toHaveLength(sequence.length)
    expect(JSON.stringify(mock.requests.at(-1).body)).not.toContain('A wrong half')
  })

  test('more stalls in a row than DSH has repeats', async ({ expect, onTestFinished }) => {
    const sequence = [...Array(6).fill('stall'), 'success']
    const { mock, result } = await runOnMock(sequence, onTestFinished, { idleTimeoutMs: 1000 })
    expect(result).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect(mock.requests).toHaveLength(sequence.length)
  })

  test.for([
    ['auth_error', 'mock authentication failed'],
    ['invalid_request', 'mock invalid request'],
    ['quota_exceeded', 'mock insufficient quota'],
    // DSH deals with this one by asking for a summary, which is not a repeat.
    ['context_overflow', 'context window'],
  ])(
    "%s fails after one attempt, with the provider's message",
    async ([fault, message], { expect, onTestFinished }) => {
      const { mock, result } = await runOnMock([fault], onTestFinished)
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) })
      expect(mock.requests.filter(({ headers }) => !headers['x-deepseek-harness-compact'])).toHaveLength(1)
    },
  )
})

describe.concurrent.each(ADAPTERS)('%s', (name, path, patch) => {
  test('finishes through an outage and cuts, and a lasting 503 then costs maxAttempts requests', async ({
    expect,
    onTestFinished: onFinished,
  }) => {
    const faults = [
      'cut',
      'error-then-done',
      'clean-cut',
      'interrupted',
      'done-without-finish',
      'error-then-end',
      'cut',
    ]
    const spoiled = [...faults, 'error-field', 'error-in-200'].map((fault) => ({
      say: 'A wrong half of it',
      fault,
      paceMs: 5,
    }))
    const step = { say: ANSWER, calls: [{ name: 'glob', args: { pattern: '*.none' } }] }
    // Every word that makes llm-pi-ai ask again.
    const busy = reply(503, { error: { message: 'Rate limit 429: connection timed out, network terminated' } })
    const set = { maxAttempts: 10, firstContactWaitMs: 600_000 }
    const server = await startProxy([...spoiled, step, busy], set, { onFinished })
    const { provider } = server
    await provider.close()
    const running = runThrough(server, patch)
    await expect.poll(() => server.status().retriesTotal).toBeGreaterThan(2)
    await provider.reopen()

    const { exitCode, stderr } = await running
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/gave up after 10 attempts.*HTTP 503.*timed out/)])
    expect(provider.requests.map((request) => request.path.split('?')[0])).toEqual(Array(20).fill(path))
    const history = provider.requests.at(-1).bytes.toString()
    expect([name, history.includes(ANSWER), history.includes('A wrong')]).toEqual([name, true, false])
  })
})

describe.concurrent('the real DSH', () => {
  test.for(ADAPTERS.filter(([name]) => !name.endsWith('completions')))(
    'ends with the right answer though each step first meets a flaw, as %s',
    async ([, , patch], { expect, onTestFinished: onFinished }) => {
      const step = { calls: [{ name: 'glob', args: { pattern: '*.none' } }] }
      const flawedSteps = Object.entries(flawedAnswers).flatMap(([flaw, answer]) => [
        { ...answer, paceMs: flaw === 'loop' ? undefined : 5 },
        step,
      ])
      const server = await startProxy([...flawedSteps, { say: ANSWER }], {}, { onFinished })
      expect(await runThrough(server, patch)).toMatchObject({ exitCode: 0, stdout: ANSWER })
      expect(server.provider.requests).toHaveLength(flawedSteps.length + 1)
      expect(server.provider.requests.at(-1).bytes.toString()).not.toMatch(
        /I will read it|check that once more|I should look at/,
      )
    },
  )

  test.for(ADAPTERS)(
    'hears that Ballast gave up after the 200 has gone, as %s',
    async ([, , patch], { expect, onTestFinished: onFinished }) => {
      const server = await startProxy([{ fault: 'unavailable' }], { holdHeadersMs: 0, maxAttempts: 10 }, { onFinished })
      expect(await runThrough(server, patch)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('Ballast gave up after 10 attempts'),
      })
      // `dsh web` would show no error after a repeat.
      expect([server.provider.requests.length, server.status().requestsTotal]).toEqual([10, 1])
    },
  )

  test('is fooled by a disguised cut without Ballast', async ({ expect, onTestFinished }) => {
    const provider = await scriptedProvider([{ say: ANSWER, fault: 'error-then-done' }], onTestFinished)
    expect(await runDsh(scratchFolder(onTestFinished), provider.url)).toMatchObject({
      exitCode: 0,
      stdout: 'This is the one right answer, from',
    })
  })
})
