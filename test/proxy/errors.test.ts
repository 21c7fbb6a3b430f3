import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { RetryBudget } from '../../proxy/flight/retry-policy.ts'
import { fixedParams } from '../../proxy/params/store.ts'
import { ERROR_TABLE } from '../../proxy/reply/error-table.ts'
import { judgeInnerError, judgeStatus } from '../../proxy/reply/outcome.ts'
import { readProviderError, ruleFor } from '../../proxy/reply/provider-error.ts'
import { loadUpstreams } from '../../proxy/upstream/config.ts'
import { root, scratchFolder, writeFiles } from '../support/paths.ts'
import { DONE, event, PATHS, QUESTION, reply, STOP, say, startProxy, stream } from '../support/proxy.ts'
import * as sent from './error-samples.ts'

const GOOD = { say: 'whole' }
const DSH = { headers: { 'user-agent': 'deepseek-harness/0.1.0' } }

function judge(status, body, { headers = {}, set = {} } = {}) {
  const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body))
  const [head, policy] = [{ status, headers }, { params: fixedParams(set).current }]
  return status === 200 ? judgeInnerError(bytes.toString('latin1'), head, policy) : judgeStatus(head, bytes, policy)
}
const verdictOf = ({ type, failure }) => (type === 'final' ? 'final' : failure.isThrottle ? 'throttle' : 'retry')

describe('the table', () => {
  test.each(sent.SAMPLES)('%s: %i %j is %s', (_, status, body, verdict) => {
    const outcome = judge(status, body)
    expect(verdictOf(outcome)).toBe(typeof verdict === 'number' ? 'final' : verdict)
    if (typeof verdict === 'number') expect(judge(200, body).reply.head.status).toBe(verdict)
    else if (status !== 200) expect(outcome.failure).toMatchObject({ kind: 'status', particulars: { status } })
  })

  test('has no row that no sample reaches', () => {
    const reached = sent.SAMPLES.map(([, , body]) => ruleFor(readProviderError(body), 200, ERROR_TABLE))
    expect(ERROR_TABLE.filter((row) => !reached.includes(row))).toEqual([])
  })

  test.each([
    [525, '', {}, 'retry'],
    [429, '<html>insufficient balance</html>', {}, 'throttle'],
    [500, 'insufficient balance\n', {}, 'final'],
    [400, 'Upstream request failed', {}, 'retry'],
    [400, { error: { message: 'Unknown field: rate_limit' } }, {}, 'final'],
    [409, {}, { headers: { 'x-should-retry': 'true' } }, 'retry'],
    [429, sent.PLAN_QUOTA, { headers: { 'x-should-retry': 'true' } }, 'final'],
    [400, sent.GATEWAY_FAULT, { headers: { 'x-should-retry': 'false' } }, 'final'],
    [429, sent.DASHSCOPE_THROTTLE, { set: { retryStatuses: [502] } }, 'final'],
    [400, sent.GATEWAY_FAULT, { set: { retryStatuses: [] } }, 'final'],
    [200, { error: { code: 429 } }, {}, 'throttle'],
    [200, sent.DASHSCOPE_THROTTLE, {}, 'throttle'],
  ])('%i %j with %j is %s', (status, body, options, verdict) => {
    expect(verdictOf(judge(status, body, options))).toBe(verdict)
  })

  test("Gemini's wait is read from the body", () => {
    expect(judge(429, sent.gemini(sent.PER_MINUTE)).failure.retryAfterMs).toBe(34_500)
  })

  test.each([
    [400, sent.GATEWAY_FAULT, true],
    [200, sent.GATEWAY_FAULT, true],
    [400, sent.DASHSCOPE_THROTTLE, false],
    [429, {}, false],
  ])('on defaults, %i %j is bounded by count: %s', (status, body, isCounted) => {
    const params = fixedParams({})
    const budget = new RetryBudget(params)
    const outlook = { isUnproven: false, isLinkDown: false, floorMs: 0, random: 0.5 }
    const spend = () => budget.spend(judge(status, body).failure, 1, outlook)
    expect('giveUp' in Array.from({ length: params.current.maxAttempts }, spend).at(-1)).toBe(isCounted)
  })
})

describe('through the proxy', () => {
  test('passing errors that look final are retried unseen', async () => {
    const faults = [reply(400, sent.GATEWAY_FAULT), reply(429, sent.DASHSCOPE_THROTTLE), reply(525, '')]
    const { ask } = await startProxy([...faults, reply(409, {}, { 'x-should-retry': 'true' }), GOOD])
    expect(await ask()).toMatchObject({ status: 200, said: 'whole' })
  })

  test.each([
    [429, sent.PLAN_QUOTA, {}, 402, 'Quota exhausted: You have exceeded the 5-hour'],
    [500, sent.NO_IMAGES, {}, 400, 'image input is not supported'],
    [503, { error: { message: 'Gone for good.' } }, { 'x-should-retry': 'false' }, 424, 'Gone for good.'],
  ])('a final %i keeps its bytes, and for DSH gets a status that it does not repeat', async (...row) => {
    const [status, body, headers, forDsh, message] = row
    const { ask, provider } = await startProxy([reply(status, body, headers)])
    expect(await ask()).toMatchObject({ status, text: JSON.stringify(body), headers: { 'x-should-retry': 'false' } })
    expect(await ask(QUESTION, DSH)).toMatchObject({
      status: forDsh,
      headers: { 'x-ballast-original-status': String(status) },
      json: { error: { message: expect.stringContaining(message) } },
    })
    expect(provider.requests).toHaveLength(2)
  })

  test('an SSE line with no colon is legal, unless it is the debris of an event', async () => {
    const chunks = [
      'retry\nid\nerror\n\n',
      say('a'),
      'data\n\n',
      'keep alive\r\n\r\n',
      `event\n${say('b')}`,
      STOP,
      DONE,
    ]
    const { ask, provider } = await startProxy([stream([say('x'), 'y"}}]}\n\n', STOP, DONE]), stream(chunks)])
    const received = await ask(QUESTION, { headers: { 'x-ballast-delivery': 'buffered' } })
    expect([received.text, provider.requests.length]).toEqual([chunks.join(''), 2])
  })

  test('a background stream is judged and never cached, and a background job passes as it is', async () => {
    const job = { id: 'resp_1', status: 'queued', output: [] }
    const cut = stream([
      event({ type: 'response.queued', response: job }),
      event({ type: 'response.output_text.delta', delta: 'half' }),
    ])
    const { ask } = await startProxy([cut, GOOD, { say: 'another' }, reply(200, job)], { delivery: 'buffered' })
    const start = (stream) => ask({ model: 'm', input: 'hi', background: true, stream }, { path: PATHS.responses })
    expect([(await start(true)).said, (await start(true)).said]).toEqual(['whole', 'another'])
    expect((await start(false)).json).toEqual(job)
  })

  test('a WebSocket is refused with 426, and an offer of HTTP/2 is ignored', async () => {
    const { ask, provider } = await startProxy([GOOD])
    const upgrade = (to) => ({ connection: 'Upgrade', upgrade: to })
    expect(await ask(null, { method: 'GET', path: PATHS.responses, headers: upgrade('WebSocket') })).toMatchObject({
      status: 426,
      json: { error: { code: 'websocket_unsupported' } },
    })
    expect(provider.requests).toEqual([])
    expect((await ask(QUESTION, { headers: upgrade('h2c') })).said).toBe('whole')
  })
})

describe('rules in config.json', () => {
  const withRules = (errors) => {
    const cwd = scratchFolder()
    writeFiles(cwd, { 'ballast/config.json': { upstreams: { default: { errors } } } })
    return cwd
  }
  const load = (configPath) =>
    loadUpstreams({ configPath, flag: undefined, env: { SPARE_KEY: 'k' }, self: { host: '127.0.0.1', port: 3180 } })

  test('come before the table and the status, on every path', async () => {
    const cwd = withRules([
      { code: 'Insufficient_Quota', status: 429, treat: 'throttle' },
      { message: '渠道 (1) 繁忙', treat: 'retry' },
      { code: 70001, treat: 'final' },
    ])
    const busy = { error: { message: '当前渠道 (1) 繁忙', code: 400 } }
    const banned = { error: { code: '70001', message: 'banned' } }
    const passing = [{ fault: 'spent-quota' }, reply(403, busy), stream([event(busy)])]
    const script = [...passing, GOOD, reply(503, banned), reply(200, banned), reply(403, busy), reply(200, {})]
    const { ask, provider } = await startProxy(script, { cacheEnabled: false }, { cwd })
    expect([(await ask()).said, (await ask()).status, (await ask()).status]).toEqual(['whole', 503, 400])
    expect((await ask({}, { path: '/embeddings' })).status).toBe(200)
    expect(provider.requests).toHaveLength(script.length)
  })

  test.each([
    [{ treat: 'retry' }, /errors\[0\]: needs a status, a code or a message/],
    [{ code: 'x' }, /errors\[0\]\.treat/],
    [{ code: 'x', treat: 'again' }, /errors\[0\]\.treat.*"final".*"retry".*"throttle"/],
    [{ mesage: 'x', treat: 'retry' }, /Did you mean "message"/],
    [{ message: ' ', treat: 'retry' }, /errors\[0\]\.message: must not be blank/],
    [{ status: 302, treat: 'retry' }, /errors\[0\]\.status: must be 200, or 400 to 599/],
  ])('%j stops the start', (rule, problem) => {
    expect(() => load(join(withRules([rule]), 'ballast/config.json'))).toThrow(problem)
  })

  test('the example in the manual loads', () => {
    const [, example] = /```json\n(.*?)```/s.exec(readFileSync(join(root, 'docs/errors.md'), 'utf8'))
    const folder = scratchFolder()
    writeFiles(folder, { 'config.json': example })
    expect(load(join(folder, 'config.json'))[0].errorRules).toHaveLength(3)
  })
})
