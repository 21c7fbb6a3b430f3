import { connect, createServer as createTcpServer } from 'node:net'
import { ProxyAgent, request } from 'undici'
import { describe, expect, onTestFinished, test } from 'vitest'
import { systemProxyFor } from '../../proxy/upstream/system-proxy.ts'
import { serveBallast } from '../support/ballast.ts'
import { hasProgram } from '../support/programs.ts'
import { open, QUESTION, scriptedProvider, startBallast, startProxy } from '../support/proxy.ts'
import { join, listening, providerBehindTls, systemProxy } from '../support/public-host.ts'

const GOOD = { say: 'the whole answer' }
const QUICK = { backoffBaseMs: 100, firstContactWaitMs: 300 }

/** A system proxy in SOCKS5 (RFC 1928), without a login. */
async function socksProxy(targetPort) {
  const asked = []
  const server = createTcpServer((socket) => {
    socket.once('data', () => {
      socket.write(Buffer.of(5, 0))
      socket.once('data', (request) => {
        asked.push(`${request.subarray(5, -2).toString()}:${request.readUInt16BE(request.length - 2)}`)
        socket.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0))
        join(socket, targetPort)
      })
    })
  })
  return { asked, host: `127.0.0.1:${await listening(server)}` }
}

async function askThrough(proxy, url, options = {}) {
  const dispatcher = new ProxyAgent({ uri: proxy, ...options })
  onTestFinished(() => dispatcher.destroy())
  const { statusCode, headers, body } = await request(`${url}/chat/completions`, {
    dispatcher,
    method: 'POST',
    body: JSON.stringify(QUESTION),
  })
  return { status: statusCode, headers, text: await body.text() }
}

test.each([
  ['https://api.test', { HTTPS_PROXY: 'p:1', HTTP_PROXY: 'q:1' }, 'p:1'],
  ['https://api.test', { http_proxy: 'http://q:1' }, 'q:1'],
  ['http://api.test', { HTTPS_PROXY: 'p:1' }, undefined],
  ['https://api.test', { all_proxy: 'a:1', HTTP_PROXY: 'q:1' }, 'a:1'],
  ['https://api.test', { ALL_PROXY: 'a:1', HTTPS_PROXY: 'p:1' }, 'p:1'],
  ['http://api.test', { ALL_PROXY: 'a:1', HTTP_PROXY: 'q:1' }, 'q:1'],
  ['http://api.test', { ALL_PROXY: 'socks5://a:1', HTTP_PROXY: ' ' }, 'a:1'],
  ['https://api.test', { HTTPS_PROXY: 'p:1', NO_PROXY: 'x, .test' }, undefined],
  ['https://api.test', { HTTPS_PROXY: 'p:1', no_proxy: 'API.test:443' }, undefined],
  ['https://api.test', { HTTPS_PROXY: 'p:1', NO_PROXY: 'api.test:80,pi.test' }, 'p:1'],
  ['https://api.test', { HTTPS_PROXY: 'p:1', NO_PROXY: '*' }, undefined],
  ['https://[2001:db8::1]', { HTTPS_PROXY: 'p:1', NO_PROXY: '2001:db8::1' }, undefined],
  ['https://192.0.2.9', { HTTPS_PROXY: 'p:1', NO_PROXY: '192.0.2.0/99,::/0,192.0.2.8/29' }, undefined],
  ['https://192.0.2.7', { HTTPS_PROXY: 'p:1', NO_PROXY: '192.0.2.0/99,::/0,192.0.2.8/29' }, 'p:1'],
  ['https://[2001:db8::1]', { HTTPS_PROXY: 'p:1', NO_PROXY: '2001:db8::/32' }, undefined],
  ...['localhost', '127.0.0.9', '[::1]'].map((host) => [`https://${host}`, { HTTPS_PROXY: 'p:1' }, undefined]),
])('the system proxy for %s under %j is %s', (url, env, host) => {
  expect(systemProxyFor(new URL(url), env)?.host).toBe(host)
})

describe.runIf(hasProgram('openssl', 'version'))('over real TLS', () => {
  test('an untrusted certificate gets no request, and is explained', async () => {
    const { port, provider } = await providerBehindTls([GOOD])
    const { ask } = await startBallast(`https://127.0.0.1:${port}/v1`, { set: QUICK })
    expect(await ask()).toMatchObject({ status: 424, text: expect.stringContaining('NODE_EXTRA_CA_CERTS') })
    expect(provider.requests).toEqual([])
  })

  test('NODE_EXTRA_CA_CERTS is trusted, and loopback goes past the system proxy', async () => {
    const { port, certFile } = await providerBehindTls([{ fault: 'reset' }, GOOD])
    const { host, asked } = await systemProxy(port)
    const env = { NODE_EXTRA_CA_CERTS: certFile, HTTPS_PROXY: host }
    const { baseUrl } = await serveBallast({
      upstream: `https://127.0.0.1:${port}/v1`,
      env,
      set: { backoffBaseMs: 100 },
    })
    expect([(await open(baseUrl).done).said, asked]).toEqual([GOOD.say, []])
  })

  test('HTTPS_PROXY carries requests and tunnels, with its login', async () => {
    const { port, certFile, cert } = await providerBehindTls([{ fault: 'reset' }, GOOD])
    const { host, asked } = await systemProxy(port)
    const env = { NODE_EXTRA_CA_CERTS: certFile, HTTPS_PROXY: `http://me:pw@${host}` }
    const { baseUrl, url } = await serveBallast({
      upstream: 'https://provider.test/v1',
      env,
      set: { backoffBaseMs: 100 },
    })
    expect((await open(baseUrl).done).said).toBe(GOOD.say)
    expect((await askThrough(url, 'https://provider.test/v1', { requestTls: { ca: cert } })).text).toContain('[DONE]')
    expect(new Set(asked.map(String))).toEqual(new Set([`provider.test:443,Basic ${btoa('me:pw')}`]))
  })

  test('a SOCKS proxy carries requests, and a tunnel is refused with the reason', async () => {
    const { port, certFile } = await providerBehindTls([{ fault: 'reset' }, GOOD])
    const { host, asked } = await socksProxy(port)
    const env = { NODE_EXTRA_CA_CERTS: certFile, HTTPS_PROXY: `socks5h://${host}` }
    const { baseUrl, url } = await serveBallast({
      upstream: 'https://provider.test/v1',
      env,
      set: { backoffBaseMs: 100 },
    })
    expect((await open(baseUrl).done).said).toBe(GOOD.say)
    expect(new Set(asked)).toEqual(new Set(['provider.test:443']))
    await expect(askThrough(url, 'https://provider.test/v1')).rejects.toThrow('501')
  })
})

describe('as a forward proxy', () => {
  test('gives an absolute-form request the full treatment', async () => {
    const { url, provider } = await startProxy([{ ...GOOD, fault: 'error-then-done' }, GOOD], { delivery: 'buffered' })
    const ask = () => askThrough(url, provider.url, { proxyTunnel: false })
    expect(await ask()).toMatchObject({
      status: 200,
      text: expect.stringContaining('"stop"'),
      headers: { 'x-ballast-cache': 'miss' },
    })
    expect((await ask()).headers['x-ballast-cache']).toBe('hit')
  })

  test('tunnels CONNECT unread, and retries only the connecting', async () => {
    const { url, provider, status } = await startProxy([{ fault: 'unavailable' }])
    await provider.close()
    const answer = askThrough(url, provider.url, { proxyTunnel: true })
    await expect.poll(() => status().retriesTotal).toBeGreaterThan(0)
    await provider.reopen()
    expect([(await answer).status, provider.requests.length]).toEqual([503, 1])
  })

  test('stops connecting when the client of a tunnel leaves', async () => {
    const { url, provider, status } = await startProxy([GOOD])
    await provider.close()
    const socket = connect(Number(new URL(url).port), '127.0.0.1')
    socket.write(`CONNECT 127.0.0.1:${provider.port} HTTP/1.1\r\nhost: x\r\n\r\n`)
    await expect.poll(() => status().activeRequests).toBe(1)
    socket.destroy()
    await expect.poll(() => status().activeRequests).toBe(0)
  })

  test('refuses any other target', async () => {
    const [{ url, provider }, other] = await Promise.all([startProxy([GOOD]), scriptedProvider([GOOD])])
    expect((await askThrough(url, other.url, { proxyTunnel: false })).status).toBe(403)
    expect((await askThrough(url, `${provider.url}x`, { proxyTunnel: false })).status).toBe(403)
    await expect(askThrough(url, other.url, { proxyTunnel: true })).rejects.toThrow('403')
    expect([...provider.requests, ...other.requests]).toEqual([])
  })

  test.each([true, false])('needs the token on other interfaces (tunnel: %s)', async (proxyTunnel) => {
    const { url, provider, token } = await startProxy([GOOD], {}, { host: '0.0.0.0' })
    await expect(askThrough(url, provider.url, { proxyTunnel })).rejects.toThrow('407')
    expect((await askThrough(url.replace('//', `//ballast:${token}@`), provider.url, { proxyTunnel })).status).toBe(200)
    expect(provider.requests.map(({ headers }) => headers['proxy-authorization'])).toEqual([undefined])
  })
})
