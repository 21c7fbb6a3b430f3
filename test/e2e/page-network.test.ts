import { mkdirSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { listen } from '../dsh-plugin/session.ts'
import { NO_UPSTREAM, TOKEN } from '../support/ballast.ts'
import { button, englishIn, hasBrowser, link, overflows, region, shareBrowser, textOf } from '../support/browser.ts'
import { scratchFolder } from '../support/paths.ts'
import { QUESTION, startBallast, startProxy } from '../support/proxy.ts'
import { startRelayed } from '../support/relay.ts'
import { noise } from '../support/seeded.ts'

const GOOD = { say: 'the answer' }
const AN_HOUR_BETWEEN_ATTEMPTS = { backoffBaseMs: 3_000_000, backoffMaxMs: 3_000_000, jitterRatio: 0, probeMode: 'off' }

const visit = shareBrowser()
const signIn = ({ access, url }, options?) => visit(access.signInUrl(url), options)
const figure = (page, name) => page.getByRole('term').filter({ hasText: name }).locator('+ dd')

async function lampColour(page) {
  const colour = await page.locator('.lamp').evaluate((lamp) => getComputedStyle(lamp).backgroundColor)
  const [red, green] = colour.match(/\d+/g).map(Number)
  return red < 128 ? 'green' : green < 128 ? 'red' : 'yellow'
}

describe.skipIf(!hasBrowser())('the Network section', () => {
  test('goes yellow, red and green as probeUrl is broken and restored', async () => {
    // Red waits for the threshold to be lowered, so yellow lasts however slow the browser is.
    const server = await startProxy([GOOD], { criticalFailures: 100, heartbeatBaseIntervalMs: 200 })
    const page = await signIn(server)
    const state = region(page, 'Link').getByRole('status')
    async function setAndSee(key, value, words, colour) {
      await link(page, 'Settings').click()
      await page.getByLabel(key).fill(value)
      await page.keyboard.press('Enter')
      await link(page, 'Network').click()
      await textOf(state).toMatch(words)
      expect(await lampColour(page)).toBe(colour)
    }

    await setAndSee(
      'probeUrl',
      NO_UPSTREAM,
      /^Degraded\s+Bad probe address .*nothing of the provider.*127\.0\.0\.1:1 was refused.*Correct probeUrl/s,
      'yellow',
    )
    await textOf(region(page, 'Link')).toMatch(/Next probe in \d.* failed probe/)
    await setAndSee('criticalFailures', '1', /^Offline.*was refused/s, 'red')
    await expect.poll(() => page.title()).toBe('Offline · Ballast')
    await setAndSee('probeUrl', '', /^Online/, 'green')
    await page.getByText('3 changes').click()
    await textOf(region(page, 'Link').getByRole('listitem')).toMatch(/Online.*Offline.*Degraded.*Online/s)
    await button(page, '中文').click()
    await textOf(region(page, '链路').getByRole('listitem')).toMatch(/离线.*探测地址不通.*拒绝了连接/s)
    expect(await englishIn(page.locator('main'))).toEqual([])
  })

  test('a waiting request shows its attempts, and can be retried now or cancelled', async () => {
    const server = await startProxy(
      [{ fault: 'unavailable' }, GOOD, { fault: 'unavailable' }],
      AN_HOUR_BETWEEN_ATTEMPTS,
    )
    const page = await signIn(server)
    const [underWay, recent] = [region(page, 'Under way'), region(page, 'Recent requests')]

    const retried = server.ask()
    await textOf(underWay).toMatch(/Waiting.*Attempt 1\s+Provider busy.*HTTP 503.*Next attempt in (49|50) min/s)
    await textOf(region(page, 'Link').getByRole('status')).toMatch(/^Online\s+The link is up, but 1 request is waiting/)
    await button(page, 'Retry now').click()
    expect((await retried).said).toBe(GOOD.say)
    await recent.getByText('2 attempts').click()
    await textOf(recent).toMatch(/Attempt 1.*HTTP 503.*then waited.*Attempt 2\s+Whole/s)

    const cancelled = server.ask({ ...QUESTION, model: 'another' })
    await button(underWay, 'Cancel request').click()
    expect((await cancelled).status).toBe(424)
    await textOf(recent).toMatch(/another.*Cancelled/s)
  })

  test('leads with the last final error and what to do, until a request gets through', async () => {
    const script = [{ fault: 'bad-key' }, { fault: 'unavailable' }, GOOD]
    const server = await startProxy(script, { maxAttempts: 1 })
    const page = await signIn(server)
    const state = page.locator('.main-link').getByRole('status')
    await server.ask()
    await textOf(state).toMatch(/^A request failed\s+The provider answered HTTP 401.*Correct the key/s)
    expect(await lampColour(page)).toBe('red')
    await expect.poll(() => page.title()).toBe('A request failed · Ballast')
    await link(page, 'Usage').click()
    await textOf(page.getByRole('banner')).toContain('A request failed')
    await link(page, 'Network').click()
    await server.ask()
    await textOf(state).toMatch(/gave up after 1 attempt\. The provider answered HTTP 503.*Ask again later/s)
    await button(page, '中文').click()
    await textOf(state).toMatch(/^请求失败\s+Ballast 已放弃：已尝试 1 次。服务商返回了 HTTP 503。.*请稍后重试/s)
    await textOf(region(page, '最近的请求')).toMatch(/已放弃.*服务商报错/s)
    for (const row of await page.locator('.request').all()) await row.click()
    await textOf(region(page, '最近的请求')).toMatch(/已放弃：已尝试 1 次.*更正密钥/s)
    expect(await englishIn(page.locator('main'))).toEqual([])
    await server.ask()
    await textOf(state).toMatch(/^在线/)
  })

  test('names a wait that the provider asked for', async () => {
    const upstream = await listen((_, response) => response.writeHead(429, { 'retry-after': '120' }).end('{}'))
    const server = await startBallast(upstream)
    const page = await signIn(server)
    const asking = fetch(`${server.url}/v1/chat/completions`, { method: 'POST', body: JSON.stringify(QUESTION) })
    await textOf(region(page, 'Link').getByRole('status')).toContain('the provider asked for a wait of 2 min.')
    await textOf(region(page, 'Under way')).toMatch(/Rate limited.*the provider asked for a wait of 2 min/s)
    await button(page, 'Cancel request').click()
    expect((await asking).status).toBe(424)
  })

  test('turning probes off ends the red that they caused, and Retry now does not claim to probe', async () => {
    const server = await startProxy([GOOD], { criticalFailures: 1, probeUrl: NO_UPSTREAM })
    const page = await signIn(server)
    const state = region(page, 'Link').getByRole('status')
    await textOf(state).toMatch(/^Offline/)
    await server.api('PATCH', '/api/weaknet/params', { probeMode: 'off' })
    await textOf(state).toMatch(/^Online/)
    await button(page, 'Retry now').click()
    await textOf(page.locator('.toast')).toBe('Probes are off in Settings. No request is waiting.')
  })

  test('an expired reply stops counting as stored', async () => {
    const server = await startProxy([GOOD])
    const page = await signIn(server)
    await server.ask()
    await textOf(region(page, 'Statistics')).toContain('1 stored')
    await server.api('PATCH', '/api/weaknet/params', { cacheMaxAgeMs: 1000 })
    await server.ask({ ...QUESTION, model: 'another' })
    await textOf(region(page, 'Statistics')).toContain('2 misses · 0 stored')
  })

  test('counts the cache hits, forgets one reply, clears the cache and resets the statistics', async () => {
    const server = await startProxy([GOOD])
    const page = await signIn(server)
    const cacheResult = async (model) => (await server.ask({ ...QUESTION, model })).headers['x-ballast-cache']
    expect([await cacheResult('a'), await cacheResult('b'), await cacheResult('a')]).toEqual(['miss', 'miss', 'hit'])
    await textOf(figure(page, 'Cache hits')).toBe('1')

    await page.getByText('From cache').click()
    await button(page, 'Forget cached reply').click()
    await page.getByText('The reply is forgotten.').waitFor()
    expect([await cacheResult('a'), await cacheResult('b')]).toEqual(['miss', 'hit'])

    await button(page, 'Clear cache').click()
    await button(page, 'Clear').click()
    await page.getByText('The cache is empty.').waitFor()
    expect(await cacheResult('b')).toBe('miss')

    await button(page, 'Reset statistics').click()
    await textOf(page.getByRole('dialog')).toContain('recent requests is emptied too')
    await button(page, 'Reset').click()
    await textOf(figure(page, 'Cache hits')).toBe('0')
    await textOf(region(page, 'Recent requests')).toContain('No requests yet')
  })

  test('says when the server is gone, and catches up with its successor', async () => {
    const server = await startProxy([GOOD])
    const page = await signIn(server)
    await textOf(region(page, 'Link')).toContain('Online')
    await server.close()
    await textOf(page.getByRole('alert')).toContain('Ballast is not answering.')
    await textOf(region(page, 'Link').getByRole('status')).toBe('Unknown')

    await startBallast(server.provider.url, { port: Number(new URL(server.url).port) })
    await textOf(region(page, 'Link')).toContain('Online')
    await page.getByLabel('Token').fill(TOKEN)
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  test('with a relay, leads with the link to it and counts what it saved', async () => {
    const allowance = (connection) => (connection === 0 ? { down: 2000 } : {})
    const server = await startRelayed([{ say: noise('reply', 8000) }], { allowance })
    await server.ask({ ...QUESTION, messages: ['again '.repeat(10_000)] })
    const page = await signIn(server)
    await textOf(region(page, 'Link')).toContain(`Through the relay at ${server.link.url}`)
    await textOf(region(page, 'Statistics')).toMatch(/Relay resumptions\s+1\s+[\d.]+ KiB saved/)
  })

  test("shows each named upstream's link, keeps a client's text as text, and fits 565 px", async () => {
    const cwd = scratchFolder()
    mkdirSync(`${cwd}/ballast`)
    const upstreams = { spare: { url: `${NO_UPSTREAM}/${'long'.repeat(40)}` } }
    writeFileSync(`${cwd}/ballast/config.json`, JSON.stringify({ upstreams }))
    const server = await startProxy([{ fault: 'reset' }, { fault: 'bad-key' }], { criticalFailures: 1 }, { cwd })
    await server.ask({ ...QUESTION, model: '<img src=x>\u202e<b>bold</b>' })
    const page = await signIn(server, { viewport: { width: 565, height: 700 } })

    await textOf(region(page, 'Other links')).toMatch(/spare\s+Offline.*was refused/s)
    await page.getByText('<img src=x>\\u202e<b>bold</b>', { exact: true }).click()
    await textOf(region(page, 'Recent requests')).toMatch(/Attempt 2\s+Provider error.*did not accept the API key/s)
    expect(await overflows(page)).toBe(false)
  })
})
