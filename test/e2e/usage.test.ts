import { describe, expect, test } from 'vitest'
import { ballastHere, serveBallast } from '../support/ballast.ts'
import { billing } from '../support/billing.ts'
import { button, hasBrowser, link, overflows, region, shareBrowser, textOf } from '../support/browser.ts'
import { runDsh, stepsThenAnswer } from '../support/dsh.ts'
import { deepseekPatch } from '../support/dsh-adapters.ts'
import { scratchFolder } from '../support/paths.ts'
import { open, QUESTION, scriptedProvider, startProxy } from '../support/proxy.ts'

test("the ledger equals the provider's account of a DSH task with faults, after a kill -9 and a restart", async () => {
  const faults = { 1: 'unavailable', 2: 'interrupted', 4: 'rate-limit', 5: 'reset', 8: 'stall' }
  const task = stepsThenAnswer(3, 'The work is done.')
  const { script, account, bills } = billing((request) => ({ ...task(request), fault: faults[request.index] }))
  const provider = await scriptedProvider(script)
  const options = { upstream: provider.url, cwd: scratchFolder(), set: { backoffBaseMs: 100 } }
  const first = await serveBallast(options)
  const dsh = await runDsh(scratchFolder(), first.baseUrl, { patch: deepseekPatch(first.baseUrl) })
  expect(dsh).toMatchObject({ exitCode: 0, stdout: 'The work is done.' })
  const usage = async () =>
    JSON.parse((await ballastHere(['usage', '--json'], { BALLAST_HOME: `${first.cwd}/ballast` })).stdout)
  await expect.poll(usage).toMatchObject({ attempts: 8, totals: { ...account(), estimatedTokens: 0 } })

  open(first.baseUrl)
  await expect.poll(usage).toMatchObject({ attempts: 9 })
  await first.stop('SIGKILL')
  const second = await serveBallast({ ...options, checksAnswers: true })
  const { totals, estimated, wasted } = (await second.api('GET', '/api/weaknet/usage?by=session')).body
  const interrupted = bills.find(({ fault }) => fault === 'interrupted')
  expect(estimated.uncachedInput).toBeGreaterThan(0)
  for (const [kind, tokens] of Object.entries(account(({ fault }) => fault !== 'stall'))) {
    expect(totals[kind] - estimated[kind]).toBe(tokens)
    expect(wasted[kind] - estimated[kind]).toBe(interrupted[kind])
  }
})

describe.skipIf(!hasBrowser())('the Usage section', () => {
  const visit = shareBrowser()

  test('shows what was billed, draws it, and names a change in the system prompt', async () => {
    const { script, account } = billing(() => ({ say: 'yes' }))
    const server = await startProxy(script)
    const page = await visit(server.url, { viewport: { width: 400, height: 800 } })
    await link(page, 'Usage').click()
    await textOf(region(page, 'Spending')).toContain('No request went to a provider')
    for (const hour of [1, 2]) {
      const messages = [{ role: 'system', content: `It is ${hour}. ${'Rules. '.repeat(900)}` }, ...QUESTION.messages]
      await server.ask({ ...QUESTION, model: 'deepseek-v4-flash', messages })
    }
    await server.ask({ ...QUESTION, model: '<b>own</b>', messages: [] })
    await button(page, 'Today').click()
    await textOf(region(page, 'Prompt cache misses')).toMatch(/The system prompt changed.*tokens · \$0\.\d+ more/s)
    await textOf(region(page, 'Spending')).toMatch(/Billed\s+\$0\.\d+\+.*as of \d{4}-.*No price is known for <b>own/s)
    const bar = await region(page, 'Spending').getByRole('img').getAttribute('aria-label')
    expect(bar).toContain(`Uncached input ${account().uncachedInput.toLocaleString('en')} · Output ${account().output}`)
    await button(page, 'Model').click()
    await textOf(page.getByRole('row').last()).toMatch(/^<b>own<\/b>.*no price$/s)
    expect(await overflows(page)).toBe(false)
    await button(page, '中文').click()
    await textOf(region(page, '提示词缓存未命中')).toContain('系统提示词变了')
  })
})
