import { mkdirSync, writeFileSync } from 'node:fs'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { paramDefs } from '../../proxy/index.ts'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { button, englishIn, hasBrowser, link, overflows, shareBrowser, textOf } from '../support/browser.ts'
import { scratchFolder } from '../support/paths.ts'
import { startBallast } from '../support/proxy.ts'

const visit = shareBrowser()

async function openSettings(serverOptions = {}, contextOptions = {}) {
  const server = await startBallast(NO_UPSTREAM, serverOptions)
  const page = await visit(server.access.signInUrl(server.url), contextOptions)
  await page.locator('a[href="#/settings"]').click()
  await page.getByLabel('enabled', { exact: true }).waitFor()
  const field = (key) => page.getByLabel(key, { exact: true })
  return {
    server,
    page,
    field,
    row: (key) => page.getByRole('listitem').filter({ has: field(key) }),
    params: () => server.weaknet.params.current,
    type: async (key, text, last = 'Enter') => {
      await field(key).fill(text)
      await field(key).press(last)
    },
  }
}

describe.skipIf(!hasBrowser())('the Settings section', () => {
  test('a change of every type applies at once and survives a restart; a reset undoes them', async () => {
    const changes = {
      maxAttempts: 7,
      reduceMaxTokens: 2048,
      retryStatuses: [500, 503],
      delivery: 'live',
      cacheEnabled: false,
    }
    const before = await openSettings()
    await before.type('maxAttempts', '7')
    await before.type('reduceMaxTokens', '2,048', 'Tab')
    await before.type('retryStatuses', '500，503')
    await before.field('delivery').selectOption('live')
    await before.field('cacheEnabled').click()
    for (const key of Object.keys(changes)) await textOf(before.row(key).getByRole('status')).toBe('Saved')
    expect(before.params()).toMatchObject(changes)
    await before.server.close()

    const { page, field, row, params } = await openSettings({ cwd: before.server.cwd })
    expect(params()).toMatchObject(changes)
    expect([await field('maxAttempts').inputValue(), await field('cacheEnabled').isChecked()]).toEqual(['7', false])
    await button(row('reduceMaxTokens'), 'Restore default').click()
    await expect.poll(params).toMatchObject({ ...changes, reduceMaxTokens: null })
    await button(page, 'Reset to defaults').click()
    await button(page, 'Reset').click()
    await expect.poll(() => field('maxAttempts').inputValue()).toBe('10')
    expect(params()).toMatchObject({ delivery: 'auto', cacheEnabled: true })
  })

  test('a bad value is explained beside its field, kept for mending, and not applied', async () => {
    const { field, row, params, type } = await openSettings()
    const before = params()
    for (const [key, text, range] of [
      ['maxAttempts', '0', 'a whole number from 1 to 100'],
      ['weakWindowMs', '', 'a whole number from 0 to 3600000'],
      ['reduceMaxTokens', 'many', 'empty, or a whole number from 100 to 128000'],
      ['probeUrl', 'ftp://127.0.0.1', 'empty, or an http or https URL without a user name'],
    ]) {
      await type(key, text)
      await textOf(row(key).getByRole('alert')).toBe(`Not applied. It must be ${range}.`)
      expect(await field(key).inputValue()).toBe(text)
    }
    expect(params()).toEqual(before)
    await field('maxAttempts').press('Escape')
    await expect.poll(() => field('maxAttempts').inputValue()).toBe('10')
  })

  test('a bad value is announced when its section is left, by a link or by Back', async () => {
    const { page, field, params } = await openSettings()
    await field('maxAttempts').fill('0')
    await link(page, 'Network').click()
    await textOf(page.locator('.toast')).toBe('Most attempts · Not applied. It must be a whole number from 1 to 100.')
    await link(page, 'Settings').click()
    await field('flawRetries').fill('many')
    await page.goBack()
    await textOf(page.locator('.toast')).toMatch(/^Retries of a flawed reply · Not applied/)
    expect(params()).toMatchObject({ maxAttempts: 10, flawRetries: 2 })
  })

  test('offers the failures to retry, reads a stored list in any case, and marks what it does not know', async () => {
    const cwd = scratchFolder()
    mkdirSync(`${cwd}/.dsh`)
    writeFileSync(`${cwd}/.dsh/weaknet-params.json`, '{"retryableCodes": ["transport", "banana"]}')
    const { row, params } = await openSettings({ cwd })
    const box = (name) => row('retryableCodes').getByRole('checkbox', { name })
    expect([await box('TRANSPORT').isChecked(), await box('TIMEOUT').isChecked()]).toEqual([true, false])
    await box('TIMEOUT').click()
    await textOf(row('retryableCodes').getByRole('status')).toMatch(/has BANANA, which means nothing.*STREAM_CLOSED/)
    await box('Unknown, and has no effect: BANANA').click()
    await textOf(row('retryableCodes').getByRole('status')).toBe('Saved')
    expect(params().retryableCodes).toEqual(['TRANSPORT', 'TIMEOUT'])
  })

  test('a value that the next start would ignore is not called saved', async () => {
    const { server, page, row, type } = await openSettings({ set: { maxAttempts: 3 } })
    const feedback = (key) => textOf(row(key).getByRole('status'))
    await type('maxAttempts', '4')
    await feedback('maxAttempts').toMatch(/^In force now, but --set gives maxAttempts/)
    await type('reduceMaxTokens', '500')
    await feedback('reduceMaxTokens').toBe('Saved')

    await execa({ cwd: server.cwd })`git init -q`
    await execa({ cwd: server.cwd })`git add .dsh`
    await type('reduceMaxTokens', '600')
    await feedback('reduceMaxTokens').toMatch(/^In force now, but git tracks .*ignores its reduceMaxTokens/)
    await type('flawRetries', '1')
    await feedback('flawRetries').toBe('Saved')
    await button(page, '中文').click()
    await feedback('reduceMaxTokens').toContain('受 git 跟踪')
  })

  test('turning on pruneToolResults asks first, all by keyboard', async () => {
    const { page, field, params } = await openSettings()
    const dialog = page.getByRole('dialog')
    await field('pruneToolResults').press('Space')
    await textOf(dialog).toMatch(/model loses that text.*prompt cache is forfeited/)
    await page.keyboard.press('Escape')
    await page.locator('dialog').waitFor({ state: 'detached' })
    expect([params().pruneToolResults, await field('pruneToolResults').isChecked()]).toEqual([false, false])

    await page.keyboard.press('Space')
    await dialog.waitFor()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await expect.poll(() => field('pruneToolResults').isChecked()).toBe(true)
    expect(params().pruneToolResults).toBe(true)
  })

  test("every parameter is there in the browser's language and theme, switches at once, and fits 565 px", async () => {
    const browser = { locale: 'zh-TW', colorScheme: 'dark', viewport: { width: 565, height: 700 } }
    const { page, row, type } = await openSettings({}, browser)
    const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)))
    expect(await red()).toBeLessThan(40)
    await page.emulateMedia({ colorScheme: 'light' })
    await expect.poll(red).toBeGreaterThan(230)

    async function expectEveryParameter(language) {
      const rows = await page.getByRole('listitem').allInnerTexts()
      for (const { key, description, effect } of paramDefs) {
        const text = rows.find((one) => one.split('\n')[0].endsWith(` ${key}`))
        for (const part of [description, effect]) expect(text).toContain(part[language])
      }
      expect(await overflows(page)).toBe(false)
    }
    await type('probeTimeoutMs', '1')
    await textOf(row('probeTimeoutMs')).toMatch(/范围：500 到 60000 之间的整数 · 默认：5000 \(5 秒\).*未生效/s)
    await expectEveryParameter('zh')
    expect(await englishIn(page.locator('main'))).toEqual([])
    const options = await page.locator('option, .checklist label').allInnerTexts()
    expect(options).toHaveLength(paramDefs.flatMap((def) => def.options ?? []).length)
    expect(options.filter((title) => !/\p{Script=Han}/u.test(title))).toEqual([])

    await button(page, 'English').click()
    await textOf(row('probeTimeoutMs')).toMatch(/from 500 to 60000 · Default: 5000 \(5 s\).*Not applied/s)
    await expectEveryParameter('en')
    await page.reload()
    await link(page, 'Settings').waitFor()
    await page.getByRole('searchbox').fill('JITTER')
    await textOf(page.locator('label')).toBe('Randomness of waits\njitterRatio')
  })
})
