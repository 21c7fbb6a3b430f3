import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { onTestFinished } from 'vitest'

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

export function launchBrowser() {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('Chromium is not on PATH, and CHROMIUM_BIN is not set.')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server', LOOPBACK_ONLY] })
}

/** A page with storage of its own in `browser`, until the test ends. */
export async function openPage(browser, contextOptions = {}) {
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
