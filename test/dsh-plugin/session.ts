import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { delimiter, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { execaSync } from 'execa'
import { expect, onTestFinished } from 'vitest'
import { NO_UPSTREAM, TOKEN, testEnv } from '../support/ballast.ts'
import { runDsh } from '../support/dsh.ts'
import { dshBin, scratchFolder, writeFiles } from '../support/paths.ts'
import { scriptedProvider, startBallast } from '../support/proxy.ts'
import { pluginFolder } from './web.ts'

export function commitFiles(folder, files) {
  writeFiles(folder, files)
  const git = (...args) => execaSync('git', args, { cwd: folder, env: testEnv(folder), extendEnv: false })
  git('init', '--quiet')
  git('add', '--all')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--quiet', '--message', 'Begin')
}

export async function listen(handler) {
  const server = createServer((request, response) => void handler(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** The real server, in a working folder of its own, and a workspace for DSH. */
export async function setUp() {
  const folder = scratchFolder()
  const workspace = join(folder, 'workspace')
  mkdirSync(workspace)
  const PATH = [dirname(process.execPath), dirname(dshBin), process.env.PATH].join(delimiter)
  return { folder, workspace, ballast: await startBallast(NO_UPSTREAM, { env: { PATH } }) }
}

/**
 * Runs the real headless DSH with the plugin, and a model that makes one call for each step: `[tool, args]`, or a
 * function of the earlier results that gives one. `user` answers each request for approval; without it nobody does.
 * With `stopWhen`, the user presses Stop after the first approval, once that function has resolved.
 */
export async function converse({ folder, ballast }, steps, { user, stopWhen, env, config } = {}) {
  const resultsIn = ({ body }) => body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content)
  const model = await scriptedProvider(async (request) => {
    const results = resultsIn(request)
    const step = steps[results.length]
    if (!step) return { say: 'Done.' }
    const [name, args = {}] = typeof step === 'function' ? await step(results) : step
    return { calls: [{ name, args }] }
  })

  const asked = []
  const url = await listen(async (request, response) => {
    if (request.url === '/stop') return void stopWhen().finally(() => response.end())
    asked.push(await text(request))
    response.end(stopWhen ? 'allow-then-stop' : await user(asked.at(-1)))
  })
  const rows = [{ id: 'ballast', name: join(pluginFolder, 'index.js'), config }]
  if (user || stopWhen) rows.push({ id: 'user', name: join(import.meta.dirname, 'stand-in-user.mjs'), config: { url } })

  const { stdout, stderr, timedOut } = await runDsh(folder, model.url, {
    patch: [{ insert: rows }],
    env: { BALLAST_URL: ballast.url, BALLAST_TOKEN: TOKEN, ...env },
  })
  expect(timedOut).toBe(false)
  if (!stopWhen) expect(stdout, stderr).toContain('Done.')
  const last = model.requests.at(-1)
  return { results: resultsIn(last), asked, tools: last.body.tools.map((tool) => tool.function.name) }
}

export const approving = { user: () => 'allowed-once' }
