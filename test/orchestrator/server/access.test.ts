import { once } from 'node:events'
import { connect } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { Access } from '../../../orchestrator/server/access.ts'
import { NO_UPSTREAM, TOKEN } from '../../support/ballast.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { open, QUESTION, say, startBallast, startProxy, stream } from '../../support/proxy.ts'

const GOOD = { say: 'hi' }
const get = (url, path, headers = {}, method = 'GET') => open(url, null, { method, path, headers }).done

test("Ballast's token never reaches the provider as a key", async () => {
  const { url, ask, provider, access } = await startProxy([GOOD])
  const mistakes = [
    { headers: { authorization: `Bearer ${TOKEN}` } },
    { headers: { authorization: `Bearer ${access.signIn(TOKEN).key}` } },
    { headers: { 'x-api-key': TOKEN }, path: '/messages' },
    { headers: { 'x-goog-api-key': TOKEN } },
    { path: `/chat/completions?key=${TOKEN}` },
    { path: `/t/${TOKEN}/chat/completions` },
  ]
  const refused = { status: 401, json: { error: { code: 'token_as_key' } } }
  for (const options of mistakes) expect(await ask(QUESTION, options)).toMatchObject(refused)
  const asForwardProxy = connect(Number(new URL(url).port), '127.0.0.1')
  asForwardProxy.write(`GET ${provider.url}/models HTTP/1.0\r\nhost: 127.0.0.1\r\nx-api-key: ${TOKEN}\r\n\r\n`)
  expect(String(await buffer(asForwardProxy))).toContain('token_as_key')
  expect(provider.requests).toEqual([])
  expect((await ask(QUESTION, { headers: { authorization: `Bearer ${TOKEN}-not` } })).said).toBe('hi')
})

test('with the token demanded, loopback opens nothing but /healthz', async () => {
  const { url, ask, api, provider } = await startProxy([GOOD], {}, { requireToken: true })
  const paths = ['/healthz', '/', '/metrics', '/api/weaknet/status', '/v1/models']
  const statuses = await Promise.all(paths.map(async (path) => (await get(url, path)).status))
  expect([statuses, provider.requests]).toEqual([[200, 401, 401, 401, 401], []])
  expect((await api('GET', '/api/weaknet/status')).status).toBe(200)
  expect((await ask(QUESTION, { headers: { host: 'ballast.example' } })).said).toBe('hi')
})

describe('the allow-list', () => {
  test('lets in what it names, and each refusal names its flag', async () => {
    const options = { allowHosts: ['Ballast.Test'], allowOrigins: ['https://chat.test:443/', 'dsh-app://app'] }
    const { url, ask } = await startProxy([GOOD], {}, options)
    const withHeaders = (headers) => get(url, '/api/weaknet/status', headers)
    const refusal = (words) => ({ status: 403, text: expect.stringContaining(words) })
    expect((await withHeaders({ host: 'ballast.test:8080' })).status).toBe(200)
    expect(await withHeaders({ host: 'a.ballast.test:1' })).toMatchObject(refusal('--allow-host a.ballast.test'))
    expect(await withHeaders({ origin: 'http://chat.test' })).toMatchObject(refusal('--allow-origin http://chat.test'))
    expect(await withHeaders({ origin: 'null' })).toMatchObject(refusal('--allow-origin ORIGIN'))

    for (const origin of ['https://chat.test', 'dsh-app://app']) {
      const shared = { status: 200, headers: { 'access-control-allow-origin': origin } }
      expect([await withHeaders({ origin }), await ask(QUESTION, { headers: { origin } })]).toMatchObject([
        shared,
        shared,
      ])
      const asking = {
        origin,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization',
      }
      expect(await get(url, '/v1/chat/completions', asking, 'OPTIONS')).toMatchObject({
        status: 204,
        headers: { 'access-control-allow-headers': 'authorization' },
      })
      expect((await get(url, '/api/weaknet/cache', { origin }, 'DELETE')).status).toBe(401)
    }
  })

  test.each([
    { allowHosts: ['*'] },
    { allowHosts: ['https://a.test'] },
    { allowHosts: [''] },
    { allowOrigins: ['*'] },
    { allowOrigins: ['null'] },
    { allowOrigins: ['a.test:80'] },
    { allowOrigins: ['https://a.test/page'] },
  ])('refuses %j', (options) => {
    expect(() => new Access('127.0.0.1', TOKEN, undefined, options)).toThrow(/--allow-\w+ takes one/)
  })
})

test('a server that stops resets an unfinished HTTP/1.0 reply, and has warned of that protocol', async () => {
  const { url, close, warnings } = await startProxy([stream([say('half'), new Promise(() => {})])])
  const body = JSON.stringify(QUESTION)
  const socket = connect(Number(new URL(url).port), '127.0.0.1')
  socket.write(`POST /v1/chat/completions HTTP/1.0\r\nhost: 127.0.0.1\r\ncontent-length: ${body.length}\r\n\r\n${body}`)
  await once(socket, 'readable')
  await Promise.all([expect(buffer(socket)).rejects.toThrow('ECONNRESET'), close()])
  expect(warnings).toEqual([expect.stringContaining('proxy_http_version 1.1')])
})

test('the start says what a parameter file changes, if git tracks it', async () => {
  const cwd = scratchFolder()
  const params = { enabled: false, retryStatuses: [], cacheEnabled: true, reduceMaxTokens: 100 }
  writeFiles(cwd, { '.dsh/weaknet-params.json': params })
  const start = async () => (await startBallast(NO_UPSTREAM, { cwd, set: { cacheEnabled: false } })).warnings
  expect(await start()).toEqual([])
  await execa('git', ['init', '-q'], { cwd })
  await execa('git', ['add', '-f', '.dsh'], { cwd })
  expect(await start()).toEqual([
    expect.stringMatching(/sets enabled=false, retryStatuses=\[\]\. .*no reply is checked.*ignored: reduceMaxTokens/),
  ])
})
