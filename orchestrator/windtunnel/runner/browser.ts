/** One Chromium for each runner, started when a case first needs it. */

import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Browser } from 'playwright-core'
import { messageOf, UserError } from '../../../common/errors.ts'
import { chromiumProblem } from './messages.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

/** Where there is no network namespace, this keeps the page from the network. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'

/** Chromium makes a socket in its temporary folder, and the path of a socket must be short. */
const MAX_TEMPORARY_PATH = 56

let launched: Promise<Browser> | undefined

function findBrowser(env: NodeJS.ProcessEnv): string | undefined {
  const inFolders = (folders: (string | undefined)[], names: string[]): string[] =>
    folders.flatMap((folder) => (folder ? names.map((name) => join(folder, name)) : []))
  const usual = [
    ...inFolders(env.PATH?.split(delimiter) ?? [], NAMES),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...inFolders([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ]
  return (env.CHROMIUM_BIN ? [env.CHROMIUM_BIN] : usual).find(existsSync)
}

async function launch(scratch: string): Promise<Browser> {
  const executablePath = findBrowser(process.env)
  if (!executablePath) throw new UserError(chromiumProblem.notFound())
  const { chromium } = await import('playwright-core')
  // The run removes its scratch folder even if the browser is killed, so the browser's files go there.
  const env = { ...process.env, HOME: scratch, ...(scratch.length <= MAX_TEMPORARY_PATH && { TMPDIR: scratch }) }
  Object.assign(process.env, { TMPDIR: scratch, TEMP: scratch })
  const args = ['--disable-gpu', '--no-proxy-server', LOOPBACK_ONLY]
  return chromium.launch({ executablePath, args, env, handleSIGTERM: false }).catch((error: unknown) => {
    throw new UserError(
      chromiumProblem.didNotStart({ program: executablePath, error: messageOf(error).split('\n')[0] ?? '' }),
    )
  })
}

/** Rejects with a `UserError` if there is none to be had. */
export function sharedBrowser(scratch: string): Promise<Browser> {
  return (launched ??= launch(scratch))
}

/** A case that ran out of time leaves its page open. */
export async function closePages(): Promise<void> {
  const browser = await launched?.catch(() => undefined)
  await Promise.allSettled(browser?.contexts().map((context) => context.close()) ?? [])
}

export async function closeBrowser(): Promise<void> {
  await (await launched)?.close()
}
