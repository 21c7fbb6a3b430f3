import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { option } from '../../orchestrator/windtunnel/messages.ts'
import { caseFile, project, shout } from '../orchestrator/windtunnel/support.ts'
import { NO_UPSTREAM, serveBallast } from '../support/ballast.ts'
import { button, englishIn, hasBrowser, link, overflows, region, shareBrowser, textOf } from '../support/browser.ts'
import { dshBin, root, scratchFolder, writeFiles } from '../support/paths.ts'
import { startBallast } from '../support/proxy.ts'

const RUNS = '/api/windtunnel/runs'
const MARKUP = '<img src=x onerror=alert(1)>'
const NARROW = { viewport: { width: 565, height: 700 } }
const SLOW = { timeout: 200_000 }

const visit = shareBrowser()

async function openSection(cwd, env = {}) {
  const server = await startBallast(NO_UPSTREAM, { cwd, env })
  const page = await visit(server.access.signInUrl(server.url), NARROW)
  await link(page, 'Windtunnel').click()
  return { ...server, page }
}

const field = (page, label) => page.getByLabel(label, { exact: true })
const part = (page, title) => page.locator('.part', { has: page.getByRole('heading', { name: title }) })
const row = (page, name) => page.locator('.rows > li', { hasText: name })
const ended = (page, state) => page.getByRole('status').getByText(state).waitFor(SLOW)
const goTo = (page, id) => page.evaluate((hash) => (location.hash = hash), `#/windtunnel/${id}`)

async function start(page, fields) {
  for (const [label, text] of Object.entries(fields)) await field(page, label).fill(text)
  await button(page, 'Start run').click()
}

/** Turns to Chinese, unfolds everything, and resolves to the English that is left. */
async function englishLeft(page) {
  await button(page, '中文').click()
  const folded = page.locator('main details:not([open]) > summary')
  await expect
    .poll(async () => {
      await folded.evaluateAll((summaries) => summaries.map((summary) => summary.click()))
      return (await page.locator('main details:not(:has(> .disclosed)), .passed-checks .muted:empty').all()).length
    })
    .toBe(0)
  return englishIn(page.getByRole('main'))
}

/** A folder whose history has a run of version 0.1.0. */
function withStoredRun() {
  const cwd = project()
  const samples = join(root, 'test/samples/windtunnel/runs')
  cpSync(samples, join(cwd, 'ballast/windtunnel/runs'), { recursive: true })
  return { cwd, id: readdirSync(samples)[0] }
}

/** A plugin whose tool leaves `waiting` in the folder, and then waits for `gate` to appear there. */
const waitingPlugin = (folder, onApply = '') => `
  import { existsSync, writeFileSync } from 'node:fs'
  import { setTimeout as sleep } from 'node:timers/promises'
  export const inject = ['tools']
  export function apply(ctx) {
    ${onApply}
    ctx.tools.register({
      name: 'wait',
      description: 'Waits for the gate to open.',
      parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      async execute() {
        writeFileSync(${JSON.stringify(join(folder, 'waiting'))}, '')
        while (!existsSync(${JSON.stringify(join(folder, 'gate'))})) await sleep(50)
        return '${MARKUP}'
      },
    })
  }`

describe.skipIf(!hasBrowser())('windtunnel on the page', { timeout: 300_000 }, () => {
  test('a run is started, watched and opened, and one behind it says what it waits for', async () => {
    const cwd = scratchFolder()
    const leaky = { name: `leaky ${MARKUP}`, plugin: './leaky.mjs', script: [{ call: 'wait' }], timeoutMs: 200_000 }
    writeFiles(join(cwd, 'cases'), {
      'leaky.mjs': waitingPlugin(cwd, 'globalThis.leftBehind = true'),
      'leaky.case.mjs': caseFile(leaky),
    })
    const { page, api } = await openSection(cwd)
    await start(page, { Cases: 'cases', 'DSH program': dshBin })
    await textOf(region(page, 'Cases')).toMatch(/leaky <img.*Running/s)

    await link(page, 'All runs').click()
    await start(page, { Filter: 'later' })
    await textOf(page.getByRole('status')).toBe('Queued')
    await textOf(page.getByRole('main')).toMatch(/1 run ahead.*the one under way is cases/s)
    const queued = page.url().split('/').at(-1)
    await link(page, 'cases').click()
    await textOf(page.getByRole('status')).toBe('Running')
    await goTo(page, queued)
    await textOf(page.getByRole('status')).toBe('Queued')
    await button(page, 'Cancel run').click()
    await textOf(page.getByRole('status')).toBe('Cancelled')
    await link(page, 'All runs').click()
    await page.getByRole('link', { name: /Running/ }).click()

    writeFileSync(join(cwd, 'gate'), '')
    await ended(page, 'Failed')
    await page.getByText(leaky.name).click()
    await textOf(part(page, 'L0 Loading')).toMatch(/Failed\s+L0\.leak\.globals/)
    await part(page, 'L1 Contract')
      .getByText(/checks passed/)
      .click()
    await textOf(part(page, 'L1 Contract')).toMatch(/L1\.registered\s+The tools are in the registry/)
    await textOf(part(page, 'Coverage')).toMatch(/wait\s+tool · ran/)
    await textOf(part(page, 'Calls')).toContain(MARKUP)
    await textOf(part(page, 'Events')).toMatch(/tool\/call.*tool\/result.*turn\/end/s)
    await textOf(part(page, 'Footprint difference')).toMatch(/\+ \S*leftBehind/)
    expect([await page.locator('img').count(), await overflows(page)]).toEqual([0, false])

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'JUnit').click()])
    const junit = await api('GET', `${RUNS}/${page.url().split('/').at(-1)}/report?format=junit`)
    expect(readFileSync(await file.path(), 'utf8')).toBe(junit.body)

    expect(await englishLeft(page)).toEqual([])
    await textOf(region(page, '用例')).toMatch(
      /未通过的检查：L0\.leak\.globals。.*leftBehind 仍然存在。请.*工具已注册/s,
    )
    await goTo(page, 'no-such-run')
    await textOf(page.getByRole('alert')).toBe('找不到运行 no-such-run。')
  })

  describe('a run that ends early keeps its finished case, and tells the stopped one from the one that never began', () => {
    /** Resolves once the second of three cases is inside its tool. */
    async function halfway(api, cwd) {
      const common = { plugin: './wait.mjs', timeoutMs: 200_000 }
      writeFiles(cwd, {
        'wait.mjs': waitingPlugin(cwd),
        'a.case.mjs': caseFile([
          { ...common, name: 'first' },
          { ...common, name: 'second', script: [{ call: 'wait' }] },
          { ...common, name: 'third' },
        ]),
      })
      const { id } = (await api('POST', RUNS, { dsh: dshBin, jobs: 1, allowNetwork: true })).body
      await expect.poll(() => existsSync(join(cwd, 'waiting')), SLOW).toBe(true)
      return id
    }

    async function expectCases(page) {
      await textOf(page.locator('.rows .badge')).toBe('Passed\nStopped midway\nNot started')
      await textOf(page.getByRole('main')).toContain('1 passed · 2 not finished')
      for (const name of ['second', 'third']) await row(page, name).locator('summary').click()
      await textOf(row(page, 'second')).toMatch(/while this case was running, so it has no result\.$/)
      await textOf(row(page, 'third')).toMatch(/a\.case\.mjs\s+Not started\s+The run ended before this case began\.$/)
    }

    test('when it is cancelled', async () => {
      const cwd = project()
      const { page, api } = await openSection(cwd)
      await goTo(page, await halfway(api, cwd))
      await button(page, 'Cancel run').click()
      await ended(page, 'Cancelled')
      await expectCases(page)
      await textOf(row(page, 'second').locator('.detail')).toMatch(/ · [1-9][\d.]* m?s$/)
      expect(await englishLeft(page)).toEqual([])

      await button(page, '修改后重新运行').click()
      await textOf(region(page, '新的运行')).toContain('{"jobs":1,"allowNetwork":true}')
    })

    test.each([
      ['SIGTERM', 'Ballast was stopped before'],
      ['SIGKILL', 'Ballast ended without warning'],
    ])('after %s to its server', async (signal, reason) => {
      const cwd = project()
      const server = await serveBallast({ cwd, env: { TMPDIR: join(cwd, 'tmp') } })
      await halfway(server.api, cwd)
      await server.stop(signal)
      const { page } = await openSection(cwd)
      await page.getByRole('link', { name: /1 passed.*Interrupted/ }).click()
      await textOf(page.locator('.notice')).toContain(reason)
      await expectCases(page)
      await textOf(row(page, 'second')).not.toContain(' 0 ms')
      expect(await englishLeft(page)).toEqual([])
    })
  })

  test('a plugin that needs a config has no green layer, and the form takes one', async () => {
    const cwd = project()
    cpSync(join(root, 'cases/faulty/strict.mjs'), join(cwd, 'strict.mjs'))
    const { page } = await openSection(cwd)
    await start(page, { Plugin: 'strict.mjs', 'DSH program': dshBin })
    await ended(page, 'Not judged')
    await page.getByText('strict.mjs passes the automatic checks').click()
    await textOf(region(page, 'Cases')).toMatch(/needs a config.*“Config” field.*port/s)
    expect(await page.getByRole('img', { name: /^L0/ }).getAttribute('aria-label')).toBe('L0: Not finished')
    expect(await page.locator('.marks [data-tone=ok]').count()).toBe(0)
    expect(await englishLeft(page)).toEqual([])
    await textOf(region(page, '用例')).toMatch(/strict\.mjs 的自动检查.*页面上的“配置”栏/s)

    await button(page, '修改后重新运行').click()
    await field(page, '配置').fill('{port: 1}')
    await button(page, '开始运行').click()
    await textOf(page.getByRole('alert')).toContain('“配置”不是有效的 JSON')
    await field(page, '配置').fill('{"port": 1}')
    await button(page, '开始运行').click()
    await ended(page, '通过')
  })

  test('each field that advice names is in the form, and reaches the run', async () => {
    const cwd = project()
    const { page, api } = await openSection(cwd)
    await page.getByText('More options').click()
    const labels = (language) => Object.values(option).map((message) => /“(.+)”/.exec(message()[language])[1])
    for (const label of labels('en')) await field(page, label).waitFor()
    expect(await englishLeft(page)).toEqual([])
    for (const label of labels('zh')) await field(page, label).waitFor()

    const texts = { 插件: shout, 配置: 'false', 时间上限: '5', 要停用的行: 'a, b', 'DSH 程序': dshBin, 筛选: 'none' }
    for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text)
    await field(page, 'Profile').selectOption('web')
    await field(page, '更新快照').check()
    await button(page, '开始运行').click()
    await textOf(page.getByRole('alert')).toBe('没有哪个用例的文件名或名称包含 "none"。')
    expect((await api('GET', RUNS)).body.runs[0].options).toEqual({
      plugin: shout,
      config: false,
      timeoutMs: 5,
      disableRows: ['a', 'b'],
      dsh: [dshBin],
      filter: 'none',
      profile: 'web',
      update: true,
    })
  })

  test('paths start from the folder on show or from ~, may hold a comma, and their mistakes are told in Chinese', async () => {
    const cwd = project({ 'a, b/one.case.mjs': caseFile({ name: 'one', plugin: shout, scirpt: [] }) })
    const home = project({ 'two.case.mjs': 'export default {', 'three.case.mjs': 'process.exit(0)' })
    const { page } = await openSection(cwd, { HOME: home })
    await textOf(region(page, 'New run')).toContain(`Paths start from ${cwd} `)
    await start(page, { Cases: 'nowhere', 'DSH program': dshBin })
    await textOf(page.getByRole('alert')).toBe(`There is no file or folder nowhere. Relative paths start from ${cwd}.`)
    await start(page, { Cases: 'tmp' })
    await textOf(page.getByRole('alert')).toContain('“Plugin” field')
    await start(page, { Cases: '', Plugin: '~/absent' })
    await textOf(page.getByRole('alert')).toBe(`There is no plugin at ${home}/absent.`)

    await start(page, { Cases: 'a, b\n~', Plugin: '' })
    await ended(page, 'Not judged')
    expect(await englishLeft(page)).toEqual([])
    await textOf(page.getByRole('alert')).toMatch(
      /^a, b\/one\.case\.mjs 中的用例 "one"：scirpt.*script.*\n导入 \S+three\.case\.mjs 时.*\n无法导入 \S+two\.case\.mjs（第 1 行）/,
    )
  })

  test('a run that version 0.1.0 stored opens whole, with its findings in English', async () => {
    const { cwd, id } = withStoredRun()
    const { page } = await openSection(cwd)
    await goTo(page, id)
    await textOf(page.locator('.rows .badge')).toBe('Passed\nFailed')
    await englishLeft(page)
    await textOf(region(page, '用例')).toMatch(/模块能够导入.*L2\.text failed\..*Call 1 \(shout\) gave the text "HI"/s)
  })

  test('a case that version 0.1.0 skipped may have begun, so it is not called unstarted', async () => {
    const { cwd, id } = withStoredRun()
    const file = join(cwd, 'ballast/windtunnel/runs', id, 'report.json')
    const report = JSON.parse(readFileSync(file, 'utf8'))
    Object.assign(report.cases[1], { status: 'skipped', reason: 'The run was cancelled.' })
    writeFileSync(file, JSON.stringify(report))
    const { page } = await openSection(cwd)
    await goTo(page, id)
    await textOf(page.locator('.rows .badge')).toBe('Passed\nNot finished')
  })
})
