import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { addToIndex } from '../../orchestrator/reprolab/runs/directory.ts'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { button, englishIn, hasBrowser, link, overflows, region, shareBrowser, textOf } from '../support/browser.ts'
import { root, writeFiles } from '../support/paths.ts'
import { startBallast } from '../support/proxy.ts'
import { hangingTest } from './reprolab/hanging-test.ts'
import { BUGGY, FIXED, NEW_TEST, nodeTest, OLD_TEST } from './reprolab/projects.ts'
import { NOTHING_GIVEN, scratchRepo } from './reprolab/scratch-repo.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const NARROW = { viewport: { width: 565, height: 700 } }
const { spec, suite, target } = nodeTest

const visit = shareBrowser()

/** The page of a server that shares its home with the repository's commands. */
async function openReprolab(repo) {
  const server = await startBallast(NO_UPSTREAM, { cwd: repo.outside })
  const page = await visit(server.access.signInUrl(server.url), NARROW)
  await link(page, 'Reprolab').click()
  async function show(id) {
    await page.evaluate((hash) => (location.hash = hash), `#/reprolab/${id}`)
    await page.getByText(id).first().waitFor()
  }
  return { ...server, page, show }
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return readFileSync(await file.path(), 'utf8')
}

/** Opens every gate first, since a closed one has no content. */
async function englishOnPage(page) {
  for (const gate of await page.locator('details.row').all()) {
    await gate.evaluate((details) => (details.open = true))
    await gate.locator('.disclosed').first().waitFor()
  }
  return englishIn(page.getByRole('main'))
}

const part = (page, name) => page.locator('.part', { has: page.getByRole('heading', { name, exact: true }) })
const standing = (page) => textOf(page.getByRole('main').getByRole('status'))

describe.skipIf(!hasBrowser())('reprolab on the page', { timeout: 240_000 }, () => {
  test('a run shows its gates as they pass, its patches, output and report', async () => {
    const repo = scratchRepo(nodeTest, { name: 'sums' })
    const { page, api } = await openReprolab(repo)
    const { id, trees } = (await api('POST', '/api/reprolab/runs', { repo: 'sums', config: { repeats: 1 } })).body
    async function take(step, body?) {
      expect(await api('POST', `/api/reprolab/runs/${id}/${step}`, body)).toMatchObject({ status: 200 })
    }

    writeFiles(trees.control, { 'test/new.test.js': spec(NEW_TEST.replace('negatives', MARKUP)) })
    await take('set-test', { target, suite })
    await take('verify-red')
    await page.getByRole('link', { name: /sums.*RED: Passed.*GREEN: Not run.*RED verified/ }).click()
    await page.getByText('The test must fail without the fix').click()
    await page.getByText(/Test without the fix · 1 failed/).click()
    await textOf(region(page, 'Gates').locator('details details pre')).toContain(`adds ${MARKUP}`)

    writeFiles(trees.candidate, { 'sum.js': 'exports.add = (a, b) => a + b // \u202eevil\n' })
    for (const step of ['set-fix', 'verify-green', 'verify-regression', 'report']) await take(step)
    await standing(page).toBe('Proven')
    await textOf(region(page, 'Gates').locator('.badge')).toBe('Passed\nPassed\nPassed')
    await textOf(region(page, 'Test patch')).toContain(MARKUP)
    await textOf(region(page, 'Fix patch').locator('.added')).toContain('a + b // \\u202eevil')
    await textOf(region(page, 'Report')).toMatch(/Proven.*no other test got worse/s)
    expect([await page.locator('img').count(), await overflows(page)]).toEqual([0, false])
    expect(JSON.parse(await downloaded(page, 'report.json')).patches.fix.content).toContain('\u202eevil')

    writeFiles(trees.candidate, nodeTest.fix)
    await button(page, '中文').click()
    await textOf(region(page, '报告')).toContain('此报告已过时：此后 candidate 工作树又有改动。')
    expect(await englishOnPage(page)).toEqual([])
  })

  test('proven, refuted and inconclusive runs say what to do and what is not proved, in both languages', async () => {
    const repo = scratchRepo()
    const prove = async (changes, request = {}) => (await repo.prove(changes, { ...NOTHING_GIVEN, ...request })).run.id
    const empty = await prove(nodeTest.test)
    const refuted = await prove({ 'sum.js': `;${BUGGY}` })
    const proven = await prove({ 'sum.js': `try { ${FIXED} } catch {}\n` }, { ablate: true, mutate: true })
    const inconclusive = await prove({ 'test/old.test.js': spec(OLD_TEST.replace('it(', 'it.skip(')) })
    const { page, show } = await openReprolab(repo)

    await show(empty)
    await textOf(region(page, 'Fix patch')).toContain('The fix is empty')
    await textOf(region(page, 'Gates')).toMatch(/GREEN.*The fix is empty/s)
    await show(refuted)
    await textOf(part(page, 'Test')).toContain('node --test test/new.test.js (inferred)')
    await textOf(part(page, 'Next')).toMatch(/Change the fix until.*\nballast reprolab prove --repo /s)
    await textOf(region(page, 'Not proved by this report').getByRole('listitem')).toMatch(
      /^(It is not proved that .*\n?){5}$/,
    )

    await button(page, '中文').click()
    for (const [id, verdict, next] of [
      [empty, '已推翻', /修复是空的.*ballast reprolab prove/s],
      [refuted, '已推翻', /直到失败的测试都能通过.*ballast reprolab prove/s],
      [proven, '已证明', /可以分享/],
      [inconclusive, '无法定论', /请恢复这些旧测试.*--accept 'test\/old.test.js > adds'/s],
    ]) {
      await show(id)
      await standing(page).toBe(verdict)
      await textOf(part(page, '下一步')).toMatch(next)
      await textOf(region(page, '本报告没有证明以下各项').getByRole('listitem')).toMatch(/^(未证明.*\n?){3,}$/)
      expect([await englishOnPage(page), await overflows(page)]).toEqual([[], false])
    }
    await textOf(region(page, '关卡')).toMatch(/请用 --accept 按名称逐个接受.*该测试被跳过了/s)
    await textOf(region(page, '疑点')).toContain('修复在这里捕获了所有错误')
    await page.evaluate(() => (location.hash = '#/reprolab/nothing'))
    await textOf(page.getByRole('alert')).toBe('找不到运行记录 "nothing"。')
  })

  test('a refused prove, an interrupted one and a replay each look like what they are', async () => {
    const repo = scratchRepo()
    const { run, ...report } = await repo.prove()
    report.gates[0].tests[0].name = 'another'
    writeFiles(repo.outside, { 'edited.json': report })
    for (const path of [run.json, '../edited.json']) await repo.cli(['replay', path, '--yes', '--set', 'repeats=1'])
    await expect(repo.prove({}, { target: ['node', join(repo.folder, 'sum.js')] })).rejects.toThrow('relative path')
    const hanging = hangingTest(repo)
    writeFiles(repo.folder, hanging.files)
    const proving = repo.cli(['prove', '--set', 'graceMs=50'])
    await hanging.started()
    proving.kill('SIGTERM')
    await proving

    const { page } = await openReprolab(repo)
    const rows = region(page, 'Runs').getByRole('link')
    await textOf(rows.locator('.standing')).toBe('Interrupted\nRefused\nReport differs\nProven\nProven')
    await textOf(rows.locator('strong')).toMatch(/^(repo.*\n){2}(Replay of repo.*\n){2}repo/)
    expect(await overflows(page)).toBe(false)
    await button(page, '中文').click()
    for (const [index, said] of [
      /被 SIGTERM 信号中断.*目前还没有结论/s,
      /请把它写成相对路径.*请按拒绝的原因/s,
      /重放：repo.*失败的测试：原报告为 \["another"\]/s,
      /重放：repo.*报告在本机得到了验证.*不一致之处\s+未发现/s,
    ].entries()) {
      await region(page, '运行记录').getByRole('link').nth(index).click()
      await textOf(page.getByRole('main')).toMatch(said)
      await textOf(page.getByRole('main')).not.toMatch(/已启动|加载中/)
      expect(await englishOnPage(page)).toEqual([])
      await link(page, '全部运行').click()
    }
  })

  test('a patch shows changed line endings, and reads as GBK when asked', async () => {
    const repo = scratchRepo(nodeTest, { files: { 'dos.js': '// same\n', 'marked.js': '// same\n' } })
    const gbk = Buffer.from('2f2f20d6d0cec40a', 'hex')
    const changes = { 'dos.js': '// same\r\n', 'marked.js': '\ufeff// same\n', '说明.js': gbk }
    const { run } = await repo.prove({ ...nodeTest.test, ...nodeTest.fix, ...changes })
    const { page, show } = await openReprolab(repo)
    await show(run.id)
    const patch = region(page, 'Fix patch')
    await textOf(patch.locator('.diff')).toMatch(
      /^-\/\/ same\n+\+\/\/ sameCRLF$.*^-\/\/ same\n+\+\ufeff\/\/ sameBOM$/ms,
    )
    await patch.getByLabel('Encoding').selectOption('GBK')
    await textOf(patch.locator('.diff')).toMatch(/\+\+\+ b\/说明\.js.*\+\/\/ 中文/s)
    expect(readFileSync(run.markdown, 'utf8')).toMatch(/It is not UTF-8.*^-\/\/ same\n\+\/\/ same␍$/ms)
  })

  test('a log of megabytes opens at its end, and only the part in view is laid out', async () => {
    const repo = scratchRepo()
    const noise = "for (let n = 0; n < 80_000; n++) console.log(`line ${n} ${'of the log '.repeat(5)}`)\n"
    const config = { maxOutputBytes: 2 ** 23 }
    const { run } = await repo.prove({ 'test/new.test.js': spec(noise + NEW_TEST) }, { config })
    const { page, show } = await openReprolab(repo)
    await show(run.id)
    await page.getByText('The test must fail without the fix').click()
    await page.getByText(/Test without the fix · 1 failed/).click()
    const log = region(page, 'Gates').locator('details details pre')
    const seen = () =>
      log.evaluate((box) => {
        const pieces = [...box.querySelectorAll('span span')]
        const inView = (piece) => {
          const [own, outer] = [piece.getBoundingClientRect(), box.getBoundingClientRect()]
          return own.bottom > outer.top && own.top < outer.bottom
        }
        return {
          isWhole: box.textContent.length > 5e6,
          showsEnd: pieces.at(-1).getBoundingClientRect().bottom <= box.getBoundingClientRect().bottom,
          showsStart: inView(pieces[0]),
          isMostlySkipped: pieces.filter((piece) => piece.innerText).length < pieces.length / 10,
        }
      })
    await expect.poll(seen).toEqual({ isWhole: true, showsEnd: true, showsStart: false, isMostlySkipped: true })
    await log.scrollIntoViewIfNeeded()
    await log.press('Home')
    await textOf(log).toContain('line 0 of the log')
  })

  test('a run and a report of the first release open whole', async () => {
    const repo = scratchRepo()
    const [id, folder] = ['20260101-000000-abcdef', join(repo.outside, 'old')]
    cpSync(join(root, 'test/samples/reprolab-v1'), folder, { recursive: true })
    const ref = { version: 1, id, repo: repo.folder, commonDir: join(repo.folder, '.git'), folder }
    await addToIndex(repo.env.BALLAST_HOME, ref)
    const report = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'))
    for (const { sha256, content } of Object.values(report.patches))
      writeFiles(folder, { [`patches/${sha256}.patch`]: content })
    const { page, show } = await openReprolab(repo)
    await button(page, '中文').click()
    await show(id)
    await standing(page).toBe('已证明')
    for (const text of [report.summary, ...report.notProved, ...report.gates.map(({ summary }) => summary), FIXED])
      await textOf(page.getByRole('main')).toContain(text)
  })
})
