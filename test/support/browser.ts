import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { afterAll, expect, onTestFinished } from 'vitest'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe']
/** Every other name fails to resolve, so that no test, and no service of the browser's, leaves this machine. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'

function findBrowser() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)))
  return process.env.CHROMIUM_BIN || onPath.find((path) => existsSync(path))
}

/** Whether the tests that need a browser can run. In CI they must, so a missing browser fails them instead. */
export function hasBrowser() {
  if (process.env.CI || findBrowser()) return true
  process.stderr.write('\nSKIPPED: the tests that need Chromium, which is not on PATH. CHROMIUM_BIN may name it.\n')
  return false
}

function launchOptions() {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('Chromium is not on PATH, and CHROMIUM_BIN is not set.')
  return { executablePath, args: ['--disable-gpu', '--no-proxy-server', LOOPBACK_ONLY] }
}

const isElsewhere = ({ protocol, hostname }) =>
  /^https?:$/.test(protocol) && !['127.0.0.1', 'localhost'].includes(hostname)

const launchBrowser = () => chromium.launch(launchOptions())

/** A page in a browser that keeps its profile in `folder`, as a person's does, until the test ends. */
export async function openWithProfile(folder) {
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions(), locale: 'en-US' })
  onTestFinished(() => context.close())
  context.setDefaultTimeout(60_000)
  return context.newPage()
}

/** A page with storage of its own in `browser`, until the test ends. */
async function openPage(browser, contextOptions = {}) {
  const context = await browser.newContext({ locale: 'en-US', ...contextOptions })
  onTestFinished(() => context.close())
  context.setDefaultTimeout(60_000)
  return context.newPage()
}

/** A page in a browser of its own, until the test ends. */
export async function openBrowser(contextOptions = {}) {
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  return openPage(browser, contextOptions)
}

/**
 * One browser for a whole file of tests of the status page. Returns a function that opens an address in a fresh page.
 * A test fails if its page throws, runs into its Content-Security-Policy, or asks another host for anything.
 */
export function shareBrowser() {
  let launched
  afterAll(async () => (await launched)?.close())
  return async (address, contextOptions = {}) => {
    launched ??= launchBrowser()
    const page = await openPage(await launched, contextOptions)
    const faults = []
    page.on('pageerror', (error) => faults.push(error.stack))
    page.on(
      'console',
      (message) => /Content.Security.Policy|Trusted/i.test(message.text()) && faults.push(message.text()),
    )
    page.on('request', (request) => isElsewhere(new URL(request.url())) && faults.push(request.url()))
    onTestFinished(() => expect(faults).toEqual([]))
    await page.goto(address)
    return page
  }
}

/** Polls the text of what a locator finds, as in `await textOf(heading).toBe('Online')`. */
export function textOf(locator) {
  return expect.poll(async () => (await locator.allInnerTexts()).join('\n'), { timeout: 60_000, interval: 50 })
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const link = (scope, name) => scope.getByRole('link', { name, exact: true })
export const region = (scope, name) => scope.getByRole('region', { name, exact: true })

/** Whether anything sticks out of the window, or out of a card, which would clip it. */
export function overflows(page) {
  return page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.card')].some((box) => box.scrollWidth > box.clientWidth),
  )
}

/** The English phrases in what a locator finds, folded parts and tooltips included, and code and output left out. */
export async function englishIn(locator) {
  const texts = await locator.evaluate((root) => {
    const copy = root.cloneNode(true)
    for (const code of copy.querySelectorAll('pre, code, script, style')) code.remove()
    const elements = [copy, ...copy.querySelectorAll('*')]
    return elements.flatMap((element) => [
      ...['title', 'placeholder', 'aria-label'].map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].map((node) => node.nodeValue ?? ''),
    ])
  })
  return englishInText(texts.join('\n'))
}

/** Three words in a row are a phrase. A command or a name in quotes is not. */
export function englishInText(text) {
  return text.replace(/“[^”]*”|`[^`]*`/g, '\n').match(/(?<![\w./-])[A-Za-z][a-z']*(?: [a-z']+){2,}\b/g) ?? []
}
