import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { NO_UPSTREAM, testEnv } from '../support/ballast.ts'
import { button, hasBrowser, link, overflows, region, shareBrowser, textOf } from '../support/browser.ts'
import { dshBin, scratchFolder, writeFiles } from '../support/paths.ts'
import { startBallast } from '../support/proxy.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const NARROW = { viewport: { width: 565, height: 700 } }

const visit = shareBrowser()

async function openSection(name, cwd) {
  const server = await startBallast(NO_UPSTREAM, { cwd })
  const page = await visit(server.access.signInUrl(server.url), NARROW)
  await link(page, name).click()
  return { ...server, page }
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return readFileSync(await file.path(), 'utf8')
}

/** A plugin that leaks a global, and whose tool waits for `gate` to exist. */
const leakyPlugin = (gate) => `
  import { existsSync } from 'node:fs'
  import { setTimeout as sleep } from 'node:timers/promises'
  export const inject = ['tools']
  export function apply(ctx) {
    globalThis.leftBehind = true
    ctx.tools.register({
      name: 'wait',
      description: 'Waits for the gate to open.',
      parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      async execute() {
        while (!existsSync(${JSON.stringify(gate)})) await sleep(50)
        return '${MARKUP}'
      },
    })
  }`

describe.skipIf(!hasBrowser())('runs on the page', () => {
  test('a windtunnel run is started, watched and opened', { timeout: 240_000 }, async () => {
    const cwd = scratchFolder()
    const gate = join(cwd, 'gate')
    const leaky = { name: `leaky ${MARKUP}`, plugin: './leaky.mjs', script: [{ call: 'wait' }], timeoutMs: 200_000 }
    writeFiles(join(cwd, 'cases'), {
      'leaky.mjs': leakyPlugin(gate),
      'leaky.case.mjs': `export default ${JSON.stringify(leaky)}`,
    })
    const { page, api } = await openSection('Windtunnel', cwd)
    async function start(paths) {
      await page.getByLabel('Cases').fill(paths)
      await button(page, 'Start run').click()
    }

    await page.getByLabel('DSH program').fill(dshBin)
    await start('nowhere')
    await textOf(page.getByRole('alert')).toBe('There is no file or folder nowhere.')
    await start('cases')
    await textOf(region(page, 'Cases')).toMatch(/leaky <img.*Running/s)

    await link(page, 'All runs').click()
    await button(page, 'Start run').click()
    await textOf(page.getByRole('status')).toBe('Queued')
    await button(page, 'Cancel run').click()
    await textOf(page.getByRole('status')).toBe('Cancelled')
    await link(page, 'All runs').click()
    await page.getByRole('link', { name: /Running/ }).click()

    writeFileSync(gate, '')
    await page.getByRole('status').getByText('Failed').waitFor({ timeout: 200_000 })
    await page.getByText(leaky.name).click()
    const part = (title) => page.locator('.part', { has: page.getByRole('heading', { name: title }) })
    await textOf(part('L0 Loading')).toMatch(/Failed\s+L0\.leak\.globals/)
    await part('L1 Contract')
      .getByText(/checks passed/)
      .click()
    await textOf(part('L1 Contract')).toContain('L1.registered')
    await textOf(part('Coverage')).toMatch(/wait\s+tool · ran/)
    await textOf(part('Calls')).toContain(MARKUP)
    await textOf(part('Events')).toMatch(/tool\/call.*tool\/result.*turn\/end/s)
    await textOf(part('Footprint difference')).toMatch(/\+ \S*leftBehind/)
    expect([await page.locator('img').count(), await overflows(page)]).toEqual([0, false])

    const id = page.url().split('/').at(-1)
    expect(await downloaded(page, 'JUnit')).toBe(
      (await api('GET', `/api/windtunnel/runs/${id}/report?format=junit`)).body,
    )

    await button(page, '中文').click()
    await textOf(region(page, '用例')).toMatch(
      /有检查未通过。 L0\.leak\.globals failed.*全局变量应保持原样。 \S*leftBehind/s,
    )
    await page.evaluate(() => (location.hash = '#/windtunnel/no-such-run'))
    await textOf(page.getByRole('alert')).toMatch(/^找不到该(记录|运行)。 .*no-such-run/)
  })

  test('a reprolab run shows its gates as they pass, its patches, output and report', {
    timeout: 240_000,
  }, async () => {
    const cwd = scratchFolder()
    const repo = join(cwd, 'sums')
    const git = (...args) => execa('git', args, { cwd: repo, env: testEnv(cwd), extendEnv: false })
    const testOf = (name, check) => `
      import assert from 'node:assert'
      import { test } from 'node:test'
      import { add } from './add.mjs'
      test('${name}', () => assert.equal(${check}))\n`
    writeFiles(repo, {
      'add.mjs': 'export const add = (a, b) => a - b\n',
      'zero.test.mjs': testOf('zero', 'add(1, 0), 1'),
    })
    await git('init')
    await git('add', '.')
    await git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Add')
    const { page, api } = await openSection('Reprolab', cwd)
    const { id, trees } = (await api('POST', '/api/reprolab/runs', { repo, config: { repeats: 1 } })).body
    async function take(step, body?) {
      expect(await api('POST', `/api/reprolab/runs/${id}/${step}`, body)).toMatchObject({ status: 200 })
    }

    writeFiles(trees.control, { 'sum.test.mjs': testOf(`adds ${MARKUP}`, 'add(1, 2), 3') })
    const suite = [process.execPath, '--test']
    await take('set-test', { target: [...suite, 'sum.test.mjs'], suite })
    await take('verify-red')
    await page.getByRole('link', { name: /sums.*RED: Passed.*GREEN: Not run.*RED verified/ }).click()
    await page.getByText('The test must fail without the fix').click()
    await page.getByText(/Test without the fix · 1 failed/).click()
    await textOf(region(page, 'Gates').locator('details details pre')).toContain(`adds ${MARKUP}`)

    writeFiles(trees.candidate, { 'add.mjs': 'export const add = (a, b) => a + b // \u202eevil\n' })
    for (const step of ['set-fix', 'verify-green', 'verify-regression', 'report']) await take(step)
    await textOf(page.getByRole('status')).toBe('Proven')
    await textOf(region(page, 'Gates').locator('.badge')).toBe('Passed\nPassed\nPassed')
    await textOf(region(page, 'Test patch')).toContain(MARKUP)
    await textOf(region(page, 'Fix patch').locator('.added')).toContain('a + b // \\u202eevil')
    await textOf(region(page, 'Report')).toMatch(/Proven.*no other test got worse.*Not proved/s)
    expect([await page.locator('img').count(), await overflows(page)]).toEqual([0, false])
    expect(JSON.parse(await downloaded(page, 'report.json')).patches.fix.content).toContain('\u202eevil')

    await button(page, '中文').click()
    await textOf(region(page, '报告')).toContain('其他测试也没有变差。 The test fails without the fix')
    await textOf(page.getByRole('main')).toContain('分享 report.md 和 report.json。 Share')
  })
})
