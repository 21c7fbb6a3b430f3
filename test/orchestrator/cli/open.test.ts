import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { ballast, ballastHere, NO_UPSTREAM, testEnv } from '../../support/ballast.ts'
import { ballastArgv, scratchFolder, writeFiles } from '../../support/paths.ts'
import { startBallast } from '../../support/proxy.ts'

const codeIn = (text) => /#code=([\w-]+)/.exec(text)[1]

async function serverFor(command) {
  const cwd = scratchFolder()
  const { url } = await startBallast(NO_UPSTREAM, { cwd, command, set: { cacheEnabled: false } })
  const send = (method, path, bearer) => fetch(url + path, { method, headers: { authorization: `Bearer ${bearer}` } })
  const signIn = async (secret) => (await send('POST', '/api/sign-in', secret)).json()
  return { cwd, send, signIn }
}

test("the code in the browser's command line runs no code, and the printed one does", async () => {
  const { cwd, send, signIn } = await serverFor('start')
  writeFiles(cwd, { 'my browser.sh': 'echo "$@" > "$HOME/argv"' })
  const BROWSER = `no-such-browser:false:sh '${cwd}/my browser.sh' --url=%s`
  const { stdout } = await ballast(['open'], { cwd, env: { BROWSER } })
  expect(stdout).toContain('in your browser')
  await expect.poll(() => readFileSync(join(cwd, 'argv'), 'utf8')).toMatch(/^--url=http:\S+\n$/)

  // Trading a key for another does not widen it.
  const { key } = await signIn((await signIn(codeIn(readFileSync(join(cwd, 'argv'), 'utf8')))).key)
  const statuses = {
    'POST /api/weaknet/retry': 200,
    'GET /api/sign-in': 200,
    'POST /api/sign-in/codes': 403,
    'POST /api/windtunnel/runs': 403,
    'POST /api/reprolab/prove': 403,
    'POST /api/weaknet/%2e%2e/reprolab/replay': 403,
  }
  for (const [call, status] of Object.entries(statuses))
    expect((await send(...call.split(' '), key)).status, call).toBe(status)
  expect((await signIn(codeIn(stdout))).scope).toBe('full')
})

test('with no browser the address is printed, and a file gets no code that would run code', async () => {
  const { cwd, signIn } = await serverFor('start')
  const [node, main] = ballastArgv
  const script = '"$0" "$1" open > log'
  await execa('sh', ['-c', script, node, main], { cwd, env: testEnv(cwd, { BROWSER: 'none' }), extendEnv: false })
  const log = readFileSync(join(cwd, 'log'), 'utf8')
  expect(log).toMatch(/^To sign in to http/)
  expect((await signIn(codeIn(log))).scope).toBe('limited')
})

test('a server in a terminal runs code for its token alone, and with no server there is nothing to open', async () => {
  const { cwd, signIn } = await serverFor('run')
  const open = (...flags) => ballastHere(['open', '--print', ...flags], { BALLAST_HOME: join(cwd, 'ballast') })
  expect((await signIn(codeIn((await open()).stdout))).scope).toBe('limited')
  expect(await open('--port', '1')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('ballast start') })
})
