import { expect, test } from 'vitest'
import { PATHS, QUESTION, startProxy } from '../support/proxy.ts'

const GOOD = { say: 'fine' }
const FLAKY = [{ fault: 'reset' }, GOOD]
const LONG = `${'😀'.repeat(4096)}${'m'.repeat(5000)}${'z'.repeat(1024)}`
const PRUNED = `${'😀'.repeat(4096)}\n\n[5000 characters left out to save bandwidth]\n\n${'z'.repeat(1024)}`

test.each([
  ['chat', { max_tokens: 9000 }, { max_tokens: 500 }],
  ['chat', { max_completion_tokens: 9000 }, { max_completion_tokens: 500 }],
  ['chat', { max_tokens: 64 }, { max_tokens: 64 }],
  ['chat', {}, {}],
  ['responses', { max_output_tokens: 9000 }, { max_output_tokens: 500 }],
  ['anthropic', { max_tokens: 9000 }, { max_tokens: 500 }],
  [
    'anthropic',
    { max_tokens: 9000, thinking: { budget_tokens: 2000 } },
    { max_tokens: 2500, thinking: { budget_tokens: 2000 } },
  ],
])('%s: %j becomes %j once the link is weak', async (dialect, asked, sent) => {
  const { ask, provider } = await startProxy(FLAKY, { reduceMaxTokens: 500 })
  await ask({ ...QUESTION, ...asked }, { path: PATHS[dialect] })
  expect(provider.requests.map(({ body }) => body)).toEqual([
    { ...QUESTION, ...asked },
    { ...QUESTION, ...sent },
  ])
})

const user = { role: 'user', content: LONG }

test.each([
  [
    'chat',
    (text) => ({
      messages: [user, { role: 'tool', content: text }, { role: 'tool', content: [{ type: 'text', text }] }],
    }),
  ],
  ['responses', (text) => ({ input: [user, { type: 'function_call_output', output: text }] })],
  ['anthropic', (text) => ({ messages: [user, { role: 'user', content: [{ type: 'tool_result', content: text }] }] })],
])('%s: only tool results are pruned', async (dialect, request) => {
  const { ask, provider } = await startProxy(FLAKY, { pruneToolResults: true })
  await ask({ tools: [{ name: 'f' }], ...request(LONG) }, { path: PATHS[dialect] })
  expect(provider.requests[1].body).toEqual({ tools: [{ name: 'f' }], ...request(PRUNED) })
})

test('a rewrite keeps large integers, and its reply is stored under what was sent', async () => {
  const body = '{"max_tokens":9000,"seed":12345678901234567891}'
  const { ask, api, provider } = await startProxy(FLAKY, { reduceMaxTokens: 500 })
  await ask(body)
  expect(provider.requests[1].bytes.toString()).toBe(body.replace('9000', '500'))
  expect((await ask(body)).headers['x-ballast-cache']).toBe('hit')

  await api('PATCH', '/api/weaknet/params', { weakWindowMs: 0 })
  expect((await ask(body)).headers['x-ballast-cache']).toBe('miss')
  expect(provider.requests[2].bytes.toString()).toBe(body)
})

test('tokens lost to a cut are estimated', async () => {
  const { ask, status } = await startProxy(
    [{ fault: 'unavailable' }, { say: `${'x'.repeat(400)} rest`, fault: 'cut' }, GOOD],
    { delivery: 'buffered' },
  )
  await ask(JSON.stringify(QUESTION).padEnd(800))
  expect(status().tokensLostEstimate).toBe(300)
})
