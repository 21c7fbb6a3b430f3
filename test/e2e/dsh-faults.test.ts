import { createRequire } from 'node:module'
import { describe, test } from 'vitest'
import { serveBallast } from '../support/ballast.ts'
import { runDsh } from '../support/dsh.ts'
import { dshBin, scratchFolder } from '../support/paths.ts'
import { scriptedProvider } from '../support/proxy.ts'

const { startMockLlmServer } = await import(createRequire(dshBin).resolve('@deepseek-ai/dsh-llm-mock-server'))

const ANSWER = 'This is the one right answer, from its first word to its last.'
const QUICK = { backoffBaseMs: 100, backoffFactor: 1.1 }

async function answerThroughBallast(upstream, onFinished, set = {}) {
  const { baseUrl, cwd } = await serveBallast({ upstream, set: { ...QUICK, ...set }, onFinished })
  return runDsh(cwd, baseUrl)
}

async function mockServer(sequence, onFinished) {
  const mock = await startMockLlmServer({
    sequence,
    repeatLast: true,
    successText: ANSWER,
    partialText: 'A wrong half',
    retryAfterMs: 1,
  })
  onFinished(() => mock.close())
  return mock
}

describe.concurrent("DSH's own fault server, through Ballast", () => {
  const passing = [
    'connection_reset',
    'stream_disconnect',
    'partial_disconnect',
    'stall',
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

  test.for(
    passing.flatMap((fault) => [
      [fault, 1],
      [fault, 8],
    ]),
  )('%s, %i in a row', async ([fault, times], { expect, onTestFinished }) => {
    const mock = await mockServer([...Array(times).fill(fault), 'success'], onTestFinished)
    const result = await answerThroughBallast(
      mock.baseURL,
      onTestFinished,
      fault === 'stall' ? { idleTimeoutMs: 1000 } : {},
    )
    expect(result).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect(mock.requests).toHaveLength(times + 1)
  })

  test('wrong_content_type, which needs no retry', async ({ expect, onTestFinished }) => {
    const mock = await mockServer(['wrong_content_type'], onTestFinished)
    expect(await answerThroughBallast(mock.baseURL, onTestFinished)).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect(mock.requests).toHaveLength(1)
  })

  test.for([
    ['auth_error', 'mock authentication failed'],
    ['invalid_request', 'mock invalid request'],
    ['quota_exceeded', 'mock insufficient quota'],
  ])(
    "%s fails after one attempt, with the provider's message",
    async ([fault, message], { expect, onTestFinished }) => {
      const mock = await mockServer([fault], onTestFinished)
      const result = await answerThroughBallast(mock.baseURL, onTestFinished)
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) })
      expect(mock.requests).toHaveLength(1)
    },
  )

  test('context_overflow reaches DSH, which is the one to deal with it', async ({ expect, onTestFinished }) => {
    const mock = await mockServer(['context_overflow'], onTestFinished)
    const result = await answerThroughBallast(mock.baseURL, onTestFinished)
    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('context window') })
    expect(mock.requests.filter(({ headers }) => !headers['x-deepseek-harness-compact'])).toHaveLength(1)
  })

  test.for([
    ['while the headers are held', {}],
    ['after the 200 has gone', { holdHeadersMs: 0 }],
  ])(
    'a provider that always answers 503 sees maxAttempts requests, %s',
    async ([, set], { expect, onTestFinished }) => {
      const mock = await mockServer(['service_unavailable'], onTestFinished)
      const result = await answerThroughBallast(mock.baseURL, onTestFinished, set)
      expect(result).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('Ballast gave up after 10 attempts'),
      })
      expect(mock.requests).toHaveLength(10)
    },
  )
})

describe.concurrent('a disguised cut', () => {
  const disguises = [
    'error-then-done',
    'error-then-end',
    'error-field',
    'done-without-finish',
    'interrupted',
    'error-in-200',
  ]

  test.for(disguises)('%s is not passed off as the answer', async (fault, { expect, onTestFinished }) => {
    const provider = await scriptedProvider([{ say: ANSWER, fault, paceMs: 20 }, { say: ANSWER }], onTestFinished)
    expect(await answerThroughBallast(provider.url, onTestFinished)).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect(provider.requests).toHaveLength(2)
  })

  test('fools DSH without Ballast', async ({ expect, onTestFinished }) => {
    const provider = await scriptedProvider([{ say: ANSWER, fault: 'error-then-done' }], onTestFinished)
    expect(await runDsh(scratchFolder(onTestFinished), provider.url)).toMatchObject({
      exitCode: 0,
      stdout: 'This is the one right answer, from',
    })
  })
})
