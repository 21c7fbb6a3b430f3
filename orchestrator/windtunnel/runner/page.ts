import { setTimeout as sleep } from 'node:timers/promises'
import type { Locator, Page } from 'playwright-core'
import { messageOf, UserError } from '../../../common/errors.ts'
import type { Step, Text } from '../cases/case.ts'
import { browserHalves } from '../cases/subject.ts'
import { type Check, check, fail } from '../check.ts'
import { pageFault } from '../checks/behaviour-messages.ts'
import { checkPage, type PageFault } from '../checks/page.ts'
import { APP, BOOT_FAILURE, BOOT_SCREEN, pageScript, SLOT_CRASH, SLOTS, type Slot } from '../releases/web.ts'
import { cite, clip, show } from '../support/text.ts'
import { sharedBrowser } from './browser.ts'
import type { Dsh } from './dsh.ts'
import { chromiumProblem } from './messages.ts'

const STEP_LIMIT_MS = 10_000
const LOADER_LIMIT_MS = 45_000
const MAX_PAGE_TEXT = 2000
/** The page counts as settled after this long without a new response or a newly rendered slot. */
const QUIET_MS = 400
const MAX_QUIET_WAITS = 8

const visible = (locator: Locator): Locator => locator.filter({ visible: true }).first()

/** The page of `dsh web`, open at one session. */
export class WebPage {
  readonly #dsh: Dsh
  readonly #page: Page
  readonly #faults: PageFault[] = []
  #responses = 0

  /** Rejects with a `UserError` if there is no browser, or if the page fails and the plugin is not why. */
  static async open(dsh: Dsh, session: string): Promise<WebPage> {
    const browser = await sharedBrowser(dsh.job.scratch)
    await dsh.probe.showInPage(session)
    const opened = new WebPage(dsh, await browser.newPage({ locale: 'en-US' }))
    await opened.#load(session).catch(async (error: unknown) => {
      await opened.#page.close()
      throw new UserError(chromiumProblem.didNotOpen({ error: cite(messageOf(error).split('\n')[0]) }))
    })
    return opened
  }

  private constructor(dsh: Dsh, page: Page) {
    this.#dsh = dsh
    this.#page = page
    page.on('pageerror', (error) => this.#faults.push({ kind: 'uncaught', text: error.stack || error.message }))
    page.on('console', (message) => {
      if (SLOT_CRASH.test(message.text())) this.#faults.push({ kind: 'slot', text: message.text() })
    })
    const { coverage } = dsh.recorder
    page.on('response', (response) => {
      this.#responses++
      if (response.ok()) coverage.routeRan(new URL(response.url()).pathname)
    })
  }

  get hasBooted(): boolean {
    return !this.#faults.some(({ kind }) => kind === 'boot')
  }

  async play({ see = '', click, screenshot }: Step): Promise<Check[]> {
    const timeout = STEP_LIMIT_MS
    if (screenshot) {
      await this.#settle()
      await this.#page.screenshot({ path: screenshot }).catch((error: unknown) => {
        throw new UserError(chromiumProblem.cannotSave({ file: screenshot, error: messageOf(error) }))
      })
      return []
    }
    try {
      await (click
        ? this.#clickable(click).click({ timeout })
        : visible(this.#page.getByText(see)).waitFor({ timeout }))
      return check('L2.browser', [])
    } catch {
      const shown = clip(await this.#page.locator('body').innerText(), MAX_PAGE_TEXT)
      const problem = click ? pageFault.nothingToClick({ text: show(click) }) : pageFault.notShown({ text: show(see) })
      return check('L2.browser', [fail(problem, shown)])
    }
  }

  /** Opens the parts of Settings that the plugin fills. A slot that stays out of sight shows in the coverage. */
  async visitSettings(): Promise<void> {
    await this.#settle()
    const slots = (await this.#slots()).filter(({ name }) => name.startsWith('settings.'))
    if (slots.length === 0) return
    const tryClick = (target: Locator): Promise<void> =>
      target.click({ timeout: STEP_LIMIT_MS / 4 }).then(
        () => this.#settle(),
        () => {},
      )
    await tryClick(this.#clickable('Settings'))
    for (const { name, label } of slots) {
      const way = [...(name.startsWith('settings.plugin') ? ['Plugins'] : []), ...(label ? [label] : [])]
      for (const text of way) await tryClick(visible(this.#page.getByRole('dialog').getByText(text, { exact: true })))
    }
  }

  async close(): Promise<Check[]> {
    const { coverage } = this.#dsh.recorder
    if (this.hasBooted) await this.#settle()
    for (const { name, rendered } of await this.#slots())
      coverage.add({ kind: 'slot', name, exercised: rendered ? 'ran' : 'none' })
    const packages = browserHalves(this.#dsh.job.subject)
    coverage.raise('browser', 'ran', (name) => packages.includes(name))
    const checks = checkPage(this.#faults, packages)
    await this.#page.close()
    return checks
  }

  async #load(session: string): Promise<void> {
    const page = this.#page
    const packages = browserHalves(this.#dsh.job.subject)
    // The case's own limit applies.
    page.setDefaultTimeout(0)
    await page.addInitScript(pageScript(session, packages))
    await page.goto((await this.#dsh.web).signInUrl)
    // This comes before any plugin runs, so a page that never gets here is one that windtunnel does not understand.
    await page.waitForFunction('window.windtunnelSlots', undefined, { timeout: LOADER_LIMIT_MS, polling: 50 })
    const failure = page.locator(BOOT_SCREEN).filter({ hasText: BOOT_FAILURE })
    await failure.or(page.locator(APP)).first().waitFor({ state: 'attached' })
    if ((await failure.count()) === 0) return
    await this.#settle()
    const text = await failure.innerText()
    if (!packages.some((name) => text.includes(name))) throw new Error(text.replaceAll('\n', ' '))
    this.#faults.push({ kind: 'boot', text: text.slice(text.indexOf(BOOT_FAILURE)) })
  }

  #slots(): Promise<Slot[]> {
    return this.#page.evaluate<Slot[]>(SLOTS).catch(() => [])
  }

  async #settle(): Promise<void> {
    let before: string | undefined
    for (let waits = 0; waits < MAX_QUIET_WAITS; waits++) {
      const now = JSON.stringify([await this.#slots(), this.#responses])
      if (now === before) return
      before = now
      await sleep(QUIET_MS)
    }
  }

  #clickable(text: Text): Locator {
    const [page, exact] = [this.#page, { exact: true }]
    return visible(page.getByText(text, exact).or(page.getByLabel(text, exact)).or(page.getByTitle(text, exact)))
  }
}
