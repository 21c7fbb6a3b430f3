import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { calcPrice } from '@pydantic/genai-prices'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { parseUsageQuery, readUsage } from '../../proxy/index.ts'
import { PRICE_LIST, tariffs } from '../../proxy/ledger/prices.ts'
import { ballastHere } from '../support/ballast.ts'
import { billing } from '../support/billing.ts'
import { root, scratchFolder } from '../support/paths.ts'
import { PATHS, startBallast, startProxy } from '../support/proxy.ts'

const SYSTEM = 'Be careful and thorough. '.repeat(400)
const inSession = (id) => ({ headers: { 'x-deepseek-harness-session-id': id } })
const BUFFERED = { delivery: 'buffered' }

/** The request after `steps` replies, in a format. */
function conversation(steps, { format = 'chat', system = SYSTEM, task = 'the private task', ...fields } = {}) {
  const turns = Array.from({ length: steps }, (_, step) => [
    { role: 'assistant', content: `Step ${step} of ${task}` },
    { role: 'user', content: `Result ${step}. `.repeat(200) },
  ])
  const messages = [{ role: 'user', content: task }, ...turns.flat()]
  const prompt = {
    chat: { messages: [{ role: 'system', content: system }, ...messages] },
    responses: { instructions: system, input: messages },
    anthropic: { system, messages },
  }
  return { model: 'deepseek-v4-flash', stream: true, ...prompt[format], ...fields }
}

async function startBilled(turns = {}, set = {}, options = {}) {
  const bank = billing(({ index }) => ({ say: 'the private answer, in several words', ...turns[index] }))
  const server = await startProxy(bank.script, { ...BUFFERED, ...set }, options)
  const usage = async (query = {}) => {
    await server.close()
    return readUsage(server.home, parseUsageQuery(query))
  }
  return { ...server, ...bank, usage }
}

function homeWith(config) {
  const cwd = scratchFolder()
  mkdirSync(join(cwd, 'ballast'))
  writeFileSync(join(cwd, 'ballast/config.json'), JSON.stringify(config))
  return cwd
}

describe('what is counted', () => {
  test.each(Object.keys(PATHS))("%s: the provider's own counts, and no prompt or key", async (format) => {
    const server = await startBilled({ 1: { fault: 'unavailable' } })
    for (const steps of [0, 1, 2])
      await server.ask(conversation(steps, { format, stream: steps !== 2 }), { path: PATHS[format] })
    const report = await server.usage({ by: 'session' })
    expect(server.account().cachedInput).toBeGreaterThan(0)
    expect(report.totals).toMatchObject({ ...server.account(), estimatedTokens: 0 })
    expect(report).toMatchObject({ attempts: 4, wasted: { output: 0, usd: 0 }, cacheMisses: { count: 0 } })
    expect(report.groups[0]).toMatchObject({ key: expect.stringMatching(/^inferred-/), attempts: 3 })
    const folder = join(server.home, 'ledger-v1')
    expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).not.toMatch(/private|careful|sk-test/)
  })

  test("failed attempts are waste, and a cut one is an estimate with its repeat's input", async () => {
    const server = await startBilled({ 1: { fault: 'interrupted' }, 3: { fault: 'cut' } })
    for (const steps of [0, 1, 2]) await server.ask(conversation(steps))
    const { totals, estimated, wasted, cacheMisses } = await server.usage()
    const [counted, failed, cut] = [(f) => f !== 'cut', Boolean, (f) => f === 'cut'].map((is) =>
      server.account(({ fault }) => is(fault)),
    )
    for (const kind of Object.keys(counted)) expect(totals[kind] - estimated[kind]).toBe(counted[kind])
    expect(wasted.cachedInput + wasted.uncachedInput).toBe(failed.cachedInput + failed.uncachedInput)
    expect(Math.abs(estimated.cachedInput - cut.cachedInput)).toBeLessThanOrEqual(64)
    expect(totals.estimatedTokens).toBe(cut.cachedInput + cut.uncachedInput + estimated.output)
    expect(cacheMisses.count).toBe(0)
  })

  test.each(Object.keys(PATHS))('%s: a flawed reply that was asked for again is counted waste', async (format) => {
    const server = await startBilled({ 0: { calls: [{ name: 'edit', args: '{"cut' }] } })
    await server.ask(conversation(0, { format }), { path: PATHS[format] })
    const { totals, wasted } = await server.usage()
    expect(totals).toMatchObject({ ...server.account(), estimatedTokens: 0 })
    expect(wasted).toMatchObject(server.account((_, index) => index === 0))
  })

  test.each([{ fault: 'cut' }, { reasoning: 'Let me check that once more. '.repeat(1500) }])(
    'anthropic: a reply that ends early has counted input and estimated output (%#)',
    async (turn) => {
      const server = await startBilled({ 0: turn })
      await server.ask(conversation(0, { format: 'anthropic', tools: [{ name: 'edit' }] }), { path: PATHS.anthropic })
      const { wasted } = await server.usage()
      expect(wasted).toMatchObject({ uncachedInput: server.bills[0].uncachedInput, estimatedTokens: wasted.output })
      expect(wasted.output).toBeGreaterThan(0)
    },
  )

  test('a cancelled attempt counts', async () => {
    const server = await startBilled({ 0: { fault: 'stall' } }, { delivery: 'live' })
    const { reply } = server.open(conversation(0))
    await expect.poll(() => reply.said).toContain('private')
    const { totals, wasted, estimated } = await server.usage()
    expect(totals.output).toBeGreaterThan(0)
    expect([wasted, estimated]).toEqual([totals, totals])
  })

  test("a replay saves its input at the provider's cached price, and is not billed", async () => {
    const cwd = homeWith({ prices: { 'deepseek-v4-flash': { cachedInput: 1, uncachedInput: 50, output: 100 } } })
    const server = await startBilled({}, {}, { cwd })
    for (const _ of [1, 2]) await server.ask(conversation(0))
    const { totals, saved, prices } = await server.usage()
    const { uncachedInput: input, output } = server.account()
    expect(totals).toMatchObject({ ...server.account(), usd: (input * 50 + output * 100) / 1e6 })
    expect(saved).toMatchObject({ cachedInput: input, uncachedInput: 0, output, usd: (input + output * 100) / 1e6 })
    expect(prices).toMatchObject([{ source: 'config', date: expect.stringMatching(/^\d{4}-/) }])
  })

  test('a ledger that cannot be written costs one warning', async () => {
    const cwd = homeWith({})
    writeFileSync(join(cwd, 'ballast/ledger-v1'), 'in the way')
    const server = await startBilled({}, {}, { cwd })
    for (const steps of [0, 1]) expect((await server.ask(conversation(steps))).said).toContain('answer')
    await server.close()
    expect(server.warnings).toEqual([expect.stringContaining('The ledger failed')])
  })

  test('old days are deleted, and a torn line spoils no other', async () => {
    const cwd = homeWith({})
    const folder = join(cwd, 'ballast/ledger-v1')
    const fileOf = (days) => `${new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10)}.jsonl`
    mkdirSync(folder)
    for (const days of [0, 88, 92]) appendFileSync(join(folder, fileOf(days)), '{"id":"torn","at":17')
    const server = await startBilled({}, {}, { cwd })
    await server.ask(conversation(0))
    expect((await server.usage()).totals).toMatchObject(server.account())
    await expect.poll(() => readdirSync(folder)).not.toContain(fileOf(92))
    expect(readdirSync(folder)).toContain(fileOf(88))
  })
})

describe('a broken prompt cache', () => {
  const edited = conversation(2)
  edited.messages[3].content = 'pruned'.repeat(400)
  test.each([
    ['system', conversation(2, { system: `It is noon. ${SYSTEM}` })],
    ['tools', conversation(2, { tools: [{ type: 'function', function: { name: 'new' } }] })],
    ['model', conversation(2, { model: 'deepseek-v4-pro' })],
    ['effort', conversation(2, { reasoning_effort: 'low' }), { forgets: true }],
    ['message', edited],
    ['provider', conversation(2), { forgets: true }],
  ])('names the %s, with a session header and without', async (cause, changed, turn = {}) => {
    for (const options of [inSession('s'), {}]) {
      const server = await startBilled({ 4: turn })
      const others = [conversation(0, { system: 'Make a title.', task: 'title' }), conversation(0, { task: 'other' })]
      await server.ask(conversation(0), options)
      await server.ask(conversation(1), options)
      await server.ask(others[0], {})
      await server.ask(others[1], inSession('another'))
      await server.ask(changed, options)
      const [, before, , , after] = server.bills
      const tokens = before.cachedInput + before.uncachedInput - after.cachedInput
      const { latest } = (await server.usage()).cacheMisses
      expect(latest).toMatchObject([{ cause, tokens, message: cause === 'message' ? 3 : null, estimated: false }])
      expect(latest[0].usd).toBeGreaterThan(0)
    }
  })

  test('is found in a long conversation too, which a thread compares', async () => {
    const server = await startBilled()
    for (const [steps, system] of [
      [0, SYSTEM],
      [80, SYSTEM],
      [81, 'New.'],
    ])
      await server.ask(conversation(steps, { system }))
    const { groups, cacheMisses } = await server.usage({ by: 'session' })
    expect([groups.length, cacheMisses.latest.map(({ cause }) => cause)]).toEqual([1, ['system']])
  })
})

describe('caps', () => {
  test('a daily cap holds for every server of the home, until it is raised; the cache still answers', async () => {
    const first = await startBilled({}, { dailyCapUsd: 0.0001 })
    await first.ask(conversation(0))
    expect((await first.ask(conversation(0))).headers['x-ballast-cache']).toBe('hit')
    await first.close()
    const second = await startBallast(first.provider.url, { cwd: first.cwd, set: { dailyCapUsd: 0.0001 } })
    const refused = await second.ask(conversation(1))
    expect(refused).toMatchObject({ status: 424, headers: { 'x-should-retry': 'false' } })
    expect(refused.json.error.message).toMatch(/daily cap of \$0\.0001 is reached: \$0\.\d+ spent today.*dailyCapUsd/)
    expect(first.provider.requests).toHaveLength(1)
    await second.api('PATCH', '/api/weaknet/params', { dailyCapUsd: 0.5 })
    expect((await second.ask(conversation(1))).status).toBe(200)
    expect((await second.api('GET', '/api/weaknet/usage?since=today')).body.totals).toMatchObject(first.account())
  })

  test('a session cap stops that session alone, named or not', async () => {
    const server = await startBilled({}, { sessionCapTokens: 1000 })
    for (const [task, options] of [
      ['a', inSession('a')],
      ['b', inSession('b')],
      ['c', {}],
      ['d', {}],
    ]) {
      expect((await server.ask(conversation(0, { task }), options)).status).toBe(200)
      expect((await server.ask(conversation(1, { task }), options)).json.error.code).toBe('cap_reached')
    }
  })
})

describe('prices', () => {
  const tariffOf = tariffs({ rates: new Map([['own:gpt-5', { cachedInput: 0, uncachedInput: 0, output: 0 }]]) })
  test.each([
    ['default', 'https://api.deepseek.com', 'deepseek-v4-flash', 'provider'],
    ['default', 'http://127.0.0.1:1', 'deepseek-v4-flash', 'maker'],
    ['default', 'http://127.0.0.1:1', 'claude-sonnet-4-5-20250929', 'maker'],
    ['default', 'http://127.0.0.1:1', 'deepseek-r1:8b', null],
    ['default', 'https://api.deepseek.com', 'no-such-model', null],
    ['own', 'http://127.0.0.1:1', 'gpt-5', 'config'],
  ])('%s at %s with %s: %s', (upstream, origin, model, source) => {
    const tariff = tariffOf({ upstream, origin, model })
    expect(tariff.source).toBe(source)
    expect(tariff.costOf({ input: 10, cachedInput: 5, output: 1 }, Date.now()) === null).toBe(source === null)
  })

  test("writing to Anthropic's cache costs a quarter more", () => {
    const { costOf } = tariffOf({ upstream: 'a', origin: 'https://api.anthropic.com', model: 'claude-sonnet-4-5' })
    const usage = { input: 1000, cachedInput: 0, output: 0 }
    expect(costOf({ ...usage, cacheWriteInput: 1000 }, 0) / costOf(usage, 0)).toBeCloseTo(1.25)
  })

  test("an attempt has the list's price for its own minute", () => {
    const { costOf } = tariffOf({ upstream: 'a', origin: 'https://api.deepseek.com', model: 'deepseek-v4-pro' })
    const usage = { input_tokens: 5000, cache_read_tokens: 4000, output_tokens: 70 }
    const costs = ['00:59', '01:00', '03:59', '04:01'].map((time) => {
      const timestamp = new Date(`2026-11-03T${time}Z`)
      const cost = costOf({ input: 5000, cachedInput: 4000, output: 70 }, timestamp.getTime())
      expect(cost).toBeCloseTo(calcPrice(usage, 'deepseek-v4-pro', { timestamp }).total_price, 12)
      return cost
    })
    expect(costs[1]).toBeGreaterThan(costs[0])
  })

  test('the date that is shown belongs to the installed price list', () => {
    const manifest = readFileSync(join(root, 'node_modules/@pydantic/genai-prices/package.json'), 'utf8')
    expect(PRICE_LIST.version).toBe(JSON.parse(manifest).version)
  })

  test('a mistake in config.json stops the start, and is named', async () => {
    const cwd = homeWith({ prices: { m: { cachedInput: 1, uncachedInput: -1, output: 1 } } })
    await expect(startBilled({}, {}, { cwd })).rejects.toThrow(/config\.json: prices\.m\.uncachedInput/)
  })
})

describe('ballast usage', () => {
  test('reads a ledger of version 1', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 11, 21) })
    onTestFinished(() => vi.useRealTimers())
    const home = scratchFolder()
    cpSync(join(root, 'test/samples/ledger-v1'), join(home, 'ledger-v1'), { recursive: true })
    const { stdout } = await ballastHere(['usage', '--by', 'model'], { BALLAST_HOME: home })
    expect(stdout).toMatch(/^deepseek-v4-flash +0 +20,000 +200 +\$0\.0031$/m)
    expect(stdout).toMatch(/^local\\u\{1b\} +0 +~500 +0 +no price$/m)
    expect(stdout).toMatch(/^Billed in all .* ~\$0\.0031\+$/m)
    expect(stdout).toContain('s1: the system prompt changed (9,000 tokens, $0.0013 more)')
    expect(stdout).toContain(`the provider's, as of ${PRICE_LIST.date}`)
    expect((await ballastHere(['usage', '--since', '1h'], { BALLAST_HOME: home })).stdout).toContain(
      'has nothing since',
    )
  })

  test.each(['--by=week', '--since=soon', '--since=2026-02-31', '--since=0d'])('refuses %s', async (flag) => {
    expect(await ballastHere(['usage', flag])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('must be'),
    })
  })
})
