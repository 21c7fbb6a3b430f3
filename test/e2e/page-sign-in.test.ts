import { describe, expect, test } from 'vitest'
import { NO_UPSTREAM, serveBallast, TOKEN } from '../support/ballast.ts'
import { button, hasBrowser, link, region, shareBrowser, textOf } from '../support/browser.ts'
import { reply, scriptedProvider, startBallast, startProxy } from '../support/proxy.ts'

const visit = shareBrowser()

async function paste(scope, token) {
  await scope.getByLabel('Token').fill(token)
  await scope.getByLabel('Token').press('Enter')
}

const stored = (page) => page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.values))

describe.skipIf(!hasBrowser())('signing in to the page', () => {
  test('the printed address works once, and leaves nothing in the address bar', async () => {
    const { url, output } = await serveBallast()
    const address = /^Page: (\S+)/m.exec(output())[1]
    expect(address).not.toContain(TOKEN)
    const first = await visit(address)
    await button(first, 'Sign out').waitFor()
    expect(first.url()).toBe(`${url}/`)

    const second = await visit(address)
    await textOf(second.getByRole('alert')).toMatch(/has been used/)
    expect(second.url()).toBe(`${url}/`)
  })

  test('a reload keeps the sign-in, yet nothing that the browser stores would open the server', async () => {
    const { url, access } = await startBallast(NO_UPSTREAM)
    const page = await visit(access.signInUrl(url))
    const key = (await page.waitForRequest('**/api/weaknet/status')).headers().authorization.split(' ')[1]
    expect(access.signIns.isKey(key)).toBe(true)

    await page.reload()
    await button(page, 'Sign out').waitFor()
    expect([access.signIns.isKey(key), await stored(page), await page.context().cookies()]).toEqual([false, [], []])
    await page.goto(`${url}/healthz`)
    expect(await stored(page)).toEqual([])
  })

  test('until then the page is read-only and says how; the token can be pasted', async () => {
    const { url } = await startProxy([])
    const page = await visit(url)
    await textOf(region(page, 'Link')).toContain('Online')
    await textOf(page.getByRole('form')).toMatch(/Read-only.*Open the address that Ballast printed/s)
    expect(await region(page, 'Link').getByRole('button').isDisabled()).toBe(true)
    await link(page, 'Settings').click()
    expect(await page.getByLabel('maxAttempts').isDisabled()).toBe(true)
    await link(page, 'Reprolab').click()
    await textOf(page.getByRole('form')).toContain('Sign in to see this')

    await paste(page, '不是令牌')
    await textOf(page.getByRole('alert')).toBe('That is not the token of this server.')
    await paste(page, ` ${TOKEN} `)
    await textOf(region(page, 'Runs')).toContain('No runs yet')
    await button(page, 'Sign out').click()
    await textOf(page.getByRole('form')).toContain('Sign in to see this')
  })

  test('on another interface the page shows nothing before the sign-in, and everything after', async () => {
    const { url, access } = await startProxy([], {}, { host: '0.0.0.0' })
    const page = await visit(url)
    await textOf(page.getByRole('form')).toContain('Sign in to see this')
    expect(await page.getByRole('region').count()).toBe(0)
    await page.goto(access.signInUrl(url))
    await textOf(region(page, 'Link')).toContain('Online')
    await page.reload()
    await textOf(region(page, 'Link')).toContain('Online')
  })

  test('in a frame of another loopback origin it shows Network, Usage and Settings, in the language and theme asked for', async () => {
    const { url, api } = await startProxy([])
    const { code } = (await api('POST', '/api/sign-in/codes')).body
    const html = `<iframe src="${url}/?embed=1&lang=zh&theme=dark#code=${code}"></iframe>
      <iframe src="${url}/?embed=1&lang=en&theme=light"></iframe>`
    const host = await scriptedProvider([reply(200, html, { 'content-type': 'text/html' })])
    const page = await visit(`http://localhost:${host.port}/`)
    const [signedIn, anonymous] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame())
    const schemeOf = (frame) => frame.locator('html').evaluate((root) => getComputedStyle(root).colorScheme)

    await textOf(signedIn.getByRole('link')).toBe('网络\n用量\n设置')
    expect(await button(signedIn, '立即重试').isEnabled()).toBe(true)
    expect(await signedIn.getByRole('banner').count()).toBe(0)
    await textOf(anonymous.getByRole('form')).toContain('Paste the token that Ballast printed')
    await paste(anonymous, TOKEN)
    await expect.poll(() => button(anonymous, 'Retry now').isEnabled()).toBe(true)
    expect([await schemeOf(signedIn), await schemeOf(anonymous)]).toEqual(['dark', 'light'])
  })
})
