import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { startProcess } from '../../orchestrator/process/start.ts'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { dshEnv } from '../support/dsh.ts'
import { dshBin, root } from '../support/paths.ts'

export const pluginFolder = join(root, 'dsh-plugin')

/** Keeps npm and pnpm, which have nothing to download, from looking for their own updates. */
export const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  npm_config_registry: NO_UPSTREAM,
}

/** Replaces DSH's settings.yaml, which a running DSH follows. The first-run notice counts as seen. */
export function writeSettings(folder, sections = {}) {
  const home = dshEnv(folder).DSH_HOME
  mkdirSync(home, { recursive: true })
  const seen = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }
  writeFileSync(join(home, 'settings.yaml'), JSON.stringify({ ...seen, ...sections }))
}

/** Starts the real `dsh web` in `folder`/workspace, until the test ends. */
export async function startDshWeb(folder, baseUrl, env) {
  const workspace = join(folder, 'workspace')
  mkdirSync(workspace, { recursive: true })
  const patch = join(folder, 'patch.json')
  writeFileSync(patch, JSON.stringify([{ id: 'session-title-llm', disabled: true }]))
  const dsh = startProcess([dshBin, 'web', '--patch', patch, '--no-open', '--port', '0'], {
    cwd: workspace,
    // A desktop would get the system's folder chooser, which no test can drive.
    env: { ...dshEnv(folder, baseUrl), SSH_CONNECTION: 'test', ...env },
    graceMs: 100,
  })
  onTestFinished(async () => {
    await dsh.stop()
  })
  let output = ''
  for (const stream of [dsh.stdout, dsh.stderr]) stream.on('data', (chunk) => (output += chunk))
  await expect.poll(() => output, { timeout: 100_000 }).toMatch(/dsh web: http\S+\s/)
  const url = /dsh web: (\S+)/.exec(output)[1]

  /** Calls DSH over HTTP, as any program on this machine can. */
  async function rpc(channel, method, payload) {
    const response = await fetch(new URL(`${channel}/${method}`, url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method, payload }),
    })
    return (await response.json()).result.value
  }
  return { url, workspace, rpc, stop: () => dsh.stop() }
}

export async function send(page, message) {
  await page.locator('textarea').fill(message)
  await page.locator('textarea').press('Enter')
}
