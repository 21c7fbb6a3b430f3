import { spawn } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CODE_LIFETIME_MS, SignIns } from '../../../orchestrator/server/sign-ins.ts'
import { NO_UPSTREAM, TOKEN, testEnv } from '../../support/ballast.ts'
import { ballastArgv, scratchFolder } from '../../support/paths.ts'
import { startBallast } from '../../support/proxy.ts'

async function start(options = {}) {
  const server = await startBallast(NO_UPSTREAM, options)
  const send = (method, path, bearer) =>
    fetch(server.url + path, { method, headers: { authorization: `Bearer ${bearer}` } })
  return {
    ...server,
    send,
    newCode: async () => (await server.api('POST', '/api/sign-in/codes')).body.code,
    keyFor: async (secret) => (await (await send('POST', '/api/sign-in', secret)).json()).key,
    works: async (bearer) => (await send('POST', '/api/weaknet/stats/reset', bearer)).ok,
  }
}

test.each(['127.0.0.1', '0.0.0.0'])('on %s a code gives one key, and opens nothing itself', async (host) => {
  const { newCode, keyFor, works } = await start({ host })
  const code = await newCode()
  expect(await works(code)).toBe(false)
  const keys = (await Promise.all([code, code, code].map(keyFor))).filter(Boolean)
  expect(keys).toHaveLength(1)
  expect(keys[0]).not.toContain(TOKEN)
  expect(await works(keys[0])).toBe(true)
})

test('a key ends when it is traded, signed out or outlived by its server, and the token does not', async () => {
  const { keyFor, works, send } = await start()
  const first = await keyFor(TOKEN)
  const second = await keyFor(first)
  expect([await works(first), await works(second), await (await start()).works(second)]).toEqual([false, true, false])
  for (const bearer of [second, TOKEN]) await send('DELETE', '/api/sign-in', bearer)
  expect([await works(second), await works(TOKEN)]).toEqual([false, true])
})

test('a browser is asked for a password only when the page wants that, and never after a wrong one', async () => {
  const { url } = await start()
  const challengeOf = async (query, headers = {}) =>
    (await fetch(`${url}/api/sign-in/tabs/1/key${query}`, { method: 'POST', headers })).headers.get('www-authenticate')
  expect(await challengeOf('?challenge')).toMatch(/^Basic realm=/)
  expect(await challengeOf('')).toBe('Bearer')
  expect(await challengeOf('?challenge', { authorization: `Basic ${btoa('ballast:wrong')}` })).toBe('Bearer')
})

test('a code expires, unless it was made to last', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const signIns = new SignIns()
  const [early, late, lasting] = [signIns.newCode(), signIns.newCode(), signIns.newCode(Number.POSITIVE_INFINITY)]
  vi.advanceTimersByTime(CODE_LIFETIME_MS - 1)
  expect(signIns.spend(early)).toBe('full')
  vi.advanceTimersByTime(1)
  expect([signIns.spend(late), signIns.spend(lasting)]).toEqual([undefined, 'full'])
})

test('the oldest key makes room for the 1001st', () => {
  const signIns = new SignIns()
  const keys = Array.from({ length: 1001 }, () => signIns.newKey('full'))
  expect(keys.filter((key) => !signIns.scopeOfKey(key))).toEqual([keys[0]])
})

test.each([
  ['127.0.0.1', 200],
  ['0.0.0.0', 401],
])('on %s the page comes with status %i, a strict policy and the licence of what it inlines', async (host, status) => {
  const response = await fetch((await start({ host })).url)
  const html = await response.text()
  const policy = response.headers.get('content-security-policy').split('; ')
  const script = html.slice(html.indexOf('/*!'), html.lastIndexOf('</script>'))
  expect(response.status).toBe(status)
  expect(policy).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      `script-src 'sha256-${hash('sha256', script, 'base64')}'`,
      'frame-ancestors http://127.0.0.1:* http://localhost:* dsh-app://app',
    ]),
  )
  expect(script).toMatch(/Preact.*The MIT License/s)
  expect(html).not.toContain(TOKEN)
})

test('a log file gets no code, where it would not get the token', async () => {
  const cwd = scratchFolder()
  const log = join(cwd, 'log')
  const [node, main] = ballastArgv
  const env = testEnv(cwd, { BALLAST_TOKEN: TOKEN })
  const stdout = openSync(log, 'w')
  const server = spawn(node, [main, 'serve', '--port', '0'], { cwd, env, stdio: ['ignore', stdout, 'inherit'] })
  closeSync(stdout)
  const exit = once(server, 'exit')
  onTestFinished(async () => {
    server.kill()
    await exit
  })
  await expect.poll(() => readFileSync(log, 'utf8')).toMatch(/^Page: http:\/\/127\.0\.0\.1:\d+\/$/m)
})
