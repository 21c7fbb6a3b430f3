import { expect, test } from 'vitest'
import { OFFLINE, send, startDshWeb, writeSettings } from '../dsh-plugin/web.ts'
import { ballast as command, NO_UPSTREAM, TOKEN } from '../support/ballast.ts'
import { button, englishIn, hasBrowser, openBrowser } from '../support/browser.ts'
import { dshEnv } from '../support/dsh.ts'
import { freePort } from '../support/free-port.ts'
import { dshBin, scratchFolder } from '../support/paths.ts'
import { reply, say, startProxy, stream } from '../support/proxy.ts'

const piAi = (baseURL) => ({
  'llm-pi-ai': {
    providers: {
      gateway: { api: 'openai-completions', baseURL, apiKeyEnv: 'DEEPSEEK_API_KEY', models: [{ id: 'other-model' }] },
    },
  },
})

/** The label as a person sees it: the colour of its dot, and its words. */
function readLabel(page) {
  return page.evaluate(() => {
    const label = document.querySelector('[data-ballast]')
    if (!label) return 'none'
    const [r, g, b] = getComputedStyle(label.firstChild).backgroundColor.match(/\d+/g).map(Number)
    const isGrey = Math.max(r, g, b) - Math.min(r, g, b) < 40
    return `${isGrey ? 'grey' : g > r ? 'green' : g > 120 ? 'yellow' : 'red'} ${label.innerText}`
  })
}

test.runIf(hasBrowser())('the installed plugin follows Ballast in the real dsh web', { timeout: 300_000 }, async () => {
  const folder = scratchFolder()
  const set = { statusPollMs: 100, backoffBaseMs: 60_000, backoffMaxMs: 60_000, heartbeatMaxIntervalMs: 1000 }
  const opening = openBrowser()
  const env = { ...dshEnv(folder), ...OFFLINE }
  const installed = await command(['plugin', 'install', '--dsh', dshBin], { cwd: folder, env })
  expect(installed).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/ballast run -- \S*dsh web/) })
  writeSettings(folder)

  // DSH starts with no server running.
  const port = await freePort()
  const BALLAST_URL = `http://127.0.0.1:${port}`
  const dsh = await startDshWeb(folder, `${BALLAST_URL}/v1`, { BALLAST_URL, BALLAST_TOKEN: TOKEN })
  expect((await dsh.rpc('/ballast', 'label', {})).label).toEqual({ colour: 'grey', state: 'notRunning' })
  let turn = { say: 'The whole answer.' }
  const ballast = await startProxy(() => turn, { ...set, criticalFailures: 1e6 }, { port })
  const change = (params) => ballast.weaknet.params.change(params)
  await dsh.rpc('/api', 'workspace.create', { path: dsh.workspace })
  const page = await opening
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  await page.goto(dsh.url)
  const label = () => expect.poll(() => readLabel(page), { timeout: 60_000, interval: 100 })

  // An outage, from before the first message to its answer.
  await label().toBe('green Ballast: online')
  await ballast.provider.close()
  await send(page, 'Hello')
  await label().toMatch(/^yellow Ballast: waiting for network, attempt \d+$/)
  await change({ criticalFailures: 1 })
  await label().toMatch(/^red Ballast: waiting for network/)
  await ballast.provider.reopen()
  await page.getByText('The whole answer.').waitFor()
  await label().toMatch(/^green Ballast: recovered on attempt \d+$/)

  // An error that comes late, before the 200 or after it.
  for (const [holdHeadersMs, words] of [
    [60_000, 'early'],
    [0, 'late'],
  ]) {
    await change({ holdHeadersMs })
    const asked = ballast.provider.requests.length
    const refusal = Promise.withResolvers()
    turn = refusal.promise
    await send(page, `Fail ${words}`)
    await expect.poll(() => ballast.provider.requests.length).toBe(asked + 1)
    refusal.resolve(reply(402, { error: { message: `No balance, ${words}.` } }))
    await label().toMatch(/^red Ballast: the provider answered HTTP 402\nThe account has no balance\. Top it up/)
    await page.getByText(`No balance, ${words}.`).first().waitFor()
  }

  // A reply that breaks after some text has been shown, and whose repeat fails for good.
  await change({ maxAttempts: 2, backoffBaseMs: 100, delivery: 'live' })
  const shown = Promise.withResolvers()
  turn = stream([say('Half an answer'), shown.promise])
  await send(page, 'Fail halfway')
  await page.getByText('Half an answer').waitFor()
  await button(page, 'Stop generating').waitFor()
  turn = reply(503, { error: { message: 'Down for good.' } })
  shown.resolve()
  await page.getByText('Retried model request').first().waitFor()
  await button(page, 'Stop generating').waitFor({ state: 'detached' })
  // DSH takes the text back, and shows no error for a step that it has repeated. Only the label tells.
  const countOf = (text) => page.getByText(text).count()
  expect([await countOf('Half an answer'), await countOf('This turn failed')]).toEqual([0, 2])
  await label().toMatch(/^red Ballast: no whole reply came\n.*gave up after 2 attempts.*HTTP 503.*Ask again later/)

  // A replayed answer can be forgotten.
  turn = { say: 'Another answer.' }
  for (const _ of ['stored', 'replayed']) await ballast.ask()
  await label().toBe('green Ballast: replayed from cache')
  await page.getByRole('button', { name: 'Ask afresh' }).click()
  await label().toMatch(/^green Ballast: that reply is forgotten/)
  expect((await ballast.ask()).headers['x-ballast-cache']).toBe('miss')
  ballast.weaknet.activity.reset()

  await change({ showStatusDock: false })
  await label().toBe('none')
  await change({ showStatusDock: true, weakWindowMs: 0 })
  await label().toBe('green Ballast: online')

  // settings.yaml wins over the environment, and each session has a provider of its own.
  writeSettings(folder, { 'llm-deepseek': { baseURL: NO_UPSTREAM }, ...piAi(`${ballast.url}/t/${TOKEN}/v1`) })
  await label().toMatch(/^grey Ballast: this model does not go through it.*ballast doctor/)
  const [{ sessionId }] = (await dsh.rpc('/api', 'session.list', {})).items
  await dsh.rpc('/api', 'session.selectModel', { sessionId, provider: 'gateway', model: 'other-model' })
  await label().toBe('green Ballast: online')
  expect((await dsh.rpc('/ballast', 'label', { provider: 'deepseek-official' })).label.state).toBe('bypassed')

  // Whatever an agent asks of the channel, it learns nothing that stands for the token.
  const overheard = await dsh.rpc('/ballast', 'sign-in', { provider: 'gateway' })
  expect(overheard).toEqual({
    label: { colour: 'green', state: 'online' },
    address: ballast.url,
    page: 'ready',
    visible: true,
    pollMs: 100,
  })

  // Settings frames the page in DSH's theme and language.
  const settings = page.getByRole('dialog')
  const framed = () => settings.locator('iframe').getAttribute('src')
  await page.getByRole('button', { name: 'Settings' }).click()
  await settings.getByRole('button', { name: 'Ballast' }).click()
  expect(await framed()).toBe(`${ballast.url}/?embed=1&lang=en&theme=light`)
  const frame = settings.frameLocator('iframe')
  await frame.getByText('Cache hits').waitFor()

  // Signing in there outlasts the dialog, and a reload of DSH.
  const isSignedIn = (name) => expect.poll(() => button(frame, name).isEnabled()).toBe(true)
  await frame.getByLabel('Code or token').fill((await ballast.api('POST', '/api/sign-in/codes')).body.code)
  await button(frame, 'Sign in').click()
  await isSignedIn('Retry now')
  for (const leave of [() => button(settings, 'Close').click(), () => page.reload()]) {
    await leave()
    await settings.waitFor({ state: 'detached' })
    await page.getByRole('button', { name: 'Settings' }).click()
    await settings.getByRole('button', { name: 'Ballast' }).click()
    await isSignedIn('Retry now')
  }

  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(framed).toBe(`${ballast.url}/?embed=1&lang=en&theme=dark`)
  await settings.getByRole('button', { name: 'General' }).click()
  await settings.getByRole('button', { name: 'English' }).click()
  await page.getByText('中文').click()
  await label().toBe('green Ballast：在线')
  await settings.getByRole('button', { name: 'Ballast' }).click()
  expect(await framed()).toBe(`${ballast.url}/?embed=1&lang=zh&theme=dark`)
  await isSignedIn('立即重试')

  // An error, its remedy and the tooltip are in DSH's language too.
  turn = { fault: 'bad-key' }
  await ballast.ask({ other: true })
  await label().toMatch(/^red Ballast：服务商返回 HTTP 401\n.*更正密钥/)
  const status = settings.locator('[data-ballast]')
  expect([await status.getAttribute('title'), await englishIn(status)]).toEqual([
    expect.stringMatching(/401.*密钥/),
    [],
  ])

  await ballast.close()
  await label().toMatch(/^grey Ballast：未在 http:\S+ 运行.*ballast run -- dsh web/)
  await settings.getByText('未在').waitFor()
  expect(await settings.locator('iframe').count()).toBe(1)
  expect(errors).toEqual([])
})
