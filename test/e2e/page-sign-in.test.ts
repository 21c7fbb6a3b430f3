import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ballastHere, NO_UPSTREAM, serveBallast, TOKEN } from '../support/ballast.ts'
import { button, hasBrowser, link, openWithProfile, region, shareBrowser, textOf } from '../support/browser.ts'
import { scratchFolder } from '../support/paths.ts'
import { reply, scriptedProvider, startBallast, startProxy } from '../support/proxy.ts'

const visit = shareBrowser()

async function paste(scope, token) {
  await scope.getByLabel('Token').fill(token)
  await scope.getByLabel('Token').press('Enter')
}

/** Whether any file under a folder holds the text, in an encoding that a browser stores. */
function isOnDisk(folder, text) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const contents = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name)))
  return contents.some((bytes) => bytes.includes(text) || bytes.includes(text, 0, 'utf16le'))
}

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

  test('signing in lasts for the tab, yet the browser stores nothing that would open the server', async () => {
    const { url, access } = await startBallast(NO_UPSTREAM)
    const [profile, address] = [scratchFolder(), access.signInUrl(url)]
    const page = await openWithProfile(profile)
    await page.goto(address)
    const key = (await page.waitForRequest('**/api/weaknet/status')).headers().authorization.split(' ')[1]
    const otherSite = `${url.replace('127.0.0.1', 'localhost')}/healthz`
    for (const comeBack of [
      () => page.reload(),
      () => page.goto(otherSite).then(() => page.goBack()),
      () => page.goto(otherSite).then(() => page.goto(address)),
    ]) {
      await comeBack()
      await button(page, 'Sign out').waitFor()
    }
    const otherTab = await page.context().newPage()
    await otherTab.goto(url)
    await textOf(otherTab.getByRole('form')).toContain('Read-only')

    // What the tab stores does reach the disk, so a stored key would be found.
    const stored = await page.evaluate(() => sessionStorage.getItem('ballast.tab'))
    await page.context().close()
    expect(access.scopeOf(key)).toBe('full')
    const found = [stored, key, btoa(`ballast:${key}`)].map((text) => isOnDisk(profile, text))
    expect(found).toEqual([true, false, false])
  })

  test('a limited sign-in asks for the token only where code would run, and signing out lasts too', async () => {
    const { home } = await startBallast(NO_UPSTREAM, { command: 'serve' })
    const page = await visit(
      /http:\S+#code=\S+/.exec((await ballastHere(['open', '--print'], { BALLAST_HOME: home })).stdout)[0],
    )
    await expect.poll(() => button(page, 'Retry now').isEnabled()).toBe(true)
    expect(await page.getByRole('form').count()).toBe(0)
    await link(page, 'Windtunnel').click()
    const form = page.getByRole('form', { name: 'Sign in' })
    await textOf(form).toContain('needs one more step')
    await paste(form, TOKEN)
    await form.waitFor({ state: 'detached' })
    await page.reload()
    await button(page, 'Sign out').waitFor()
    expect(await form.count()).toBe(0)
    await button(page, 'Sign out').click()
    await textOf(form).toContain('Sign in to see this')
    await page.reload()
    await textOf(form).toContain('Sign in to see this')
  })

  test("the address's language gives way to the user's choice, after a reload too", async () => {
    const page = await visit(`${(await startBallast(NO_UPSTREAM)).url}/?lang=zh#/usage`)
    await button(page, 'English').click()
    await page.reload()
    await textOf(page.getByRole('heading', { level: 1 })).toBe('Usage')
  })

  test('until then the page is read-only and says how; the token can be pasted', async () => {
    const { url } = await startProxy([])
    const page = await visit(url)
    await textOf(region(page, 'Link')).toContain('Online')
    await textOf(page.getByRole('form')).toMatch(/Read-only.*Run ballast open/s)
    expect(await region(page, 'Link').getByRole('button').isDisabled()).toBe(true)
    await link(page, 'Settings').click()
    expect(await page.getByLabel('maxAttempts').isDisabled()).toBe(true)
    await link(page, 'Reprolab').click()
    await textOf(page.getByRole('form')).toContain('Sign in to see this')

    await paste(page, '不是令牌')
    await textOf(page.getByRole('alert')).toContain('not this server’s token')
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
    await textOf(anonymous.getByRole('form')).toContain('ballast open --print')
    await paste(anonymous, TOKEN)
    await expect.poll(() => button(anonymous, 'Retry now').isEnabled()).toBe(true)
    expect([await schemeOf(signedIn), await schemeOf(anonymous)]).toEqual(['dark', 'light'])
  })
})
