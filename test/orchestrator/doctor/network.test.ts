import dns from 'node:dns'
import { once } from 'node:events'
import { createServer as createHttpsServer } from 'node:https'
import { execa } from 'execa'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkSystemProxy } from '../../../orchestrator/doctor/system-proxy.ts'
import { checkUpstreams } from '../../../orchestrator/doctor/upstreams.ts'
import { listen } from '../../dsh-plugin/session.ts'
import { NO_UPSTREAM, testEnv } from '../../support/ballast.ts'
import { makeCertificate } from '../../support/certificate.ts'
import { scratchFolder } from '../../support/paths.ts'
import { hasProgram } from '../../support/programs.ts'

async function probe(upstream, timeoutMs = 60_000) {
  const probing = { upstream, timeoutMs, env: testEnv(scratchFolder()) }
  const [{ status, check, message }] = await checkUpstreams({ url: new URL('http://127.0.0.1:2') }, probing)
  return `${status} ${check}: ${message}`
}

test.each([
  ['an API that wants a key', 401, {}, /^ok upstream/],
  ['a redirect', 302, { location: 'http://127.0.0.1:1/login' }, /^fail portal: .*redirected/],
  ['a web page', 200, { 'content-type': 'text/html' }, /^fail portal/],
  ['a demand to sign in', 511, {}, /^fail portal: .*511/],
])('an upstream that answers with %s', async (_, status, headers, expected) => {
  expect(await probe(await listen((_request, response) => response.writeHead(status, headers).end()))).toMatch(expected)
})

test('an upstream that is closed, silent or mistyped', async () => {
  expect(await probe(NO_UPSTREAM)).toMatch(/^fail upstream: .*refused/)
  expect(await probe(await listen(() => {}), 100)).toMatch(/^fail upstream: .*did not answer within 0\.1 s/)
  expect(await probe('127.0.0.1:1')).toMatch(/^fail upstream: --upstream must be a URL/)
})

test('a name that cannot be looked up is DNS', async () => {
  const failure = Object.assign(new Error('getaddrinfo EAI_AGAIN'), { code: 'EAI_AGAIN' })
  const lookup = vi
    .spyOn(dns, 'lookup')
    .mockImplementation((_name, _options, done) => setImmediate(() => done(failure)))
  onTestFinished(() => lookup.mockRestore())
  expect(await probe('http://localhost:1/v1')).toMatch(/^fail dns: .*could not be looked up/)
})

test.runIf(hasProgram('openssl', 'version'))('an untrusted certificate and a failed handshake are TLS', async () => {
  const server = createHttpsServer(await makeCertificate())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  expect(await probe(`https://127.0.0.1:${server.address().port}`)).toMatch(/^fail tls: .*NODE_EXTRA_CA_CERTS/)
  expect(await probe((await listen(() => {})).replace('http:', 'https:'))).toMatch(/^fail tls: .*handshake/)
})

const PROXY = 'http://user:secret@127.0.0.1:2'
const OBEYED = { HTTP_PROXY: PROXY, NODE_USE_ENV_PROXY: '1' }

// Older versions of Node have no way to obey the variables.
test.runIf(process.allowedNodeEnvironmentFlags.has('--use-env-proxy')).each([
  [OBEYED, 'fail'],
  [{ http_proxy: PROXY, NODE_OPTIONS: '--use-env-proxy' }, 'fail'],
  [{ ...OBEYED, NO_PROXY: 'localhost,127.0.0.0/8' }, 'fail'],
  [{ ...OBEYED, NO_PROXY: '127.0.0.1', no_proxy: 'localhost' }, 'fail'],
  [{ ...OBEYED, NO_PROXY: 'localhost, 127.0.0.1' }, 'ok'],
  [{ ...OBEYED, no_proxy: '*' }, 'ok'],
  [{ HTTPS_PROXY: PROXY, NODE_USE_ENV_PROXY: '1' }, 'ok'],
  [{ HTTP_PROXY: PROXY }, 'warn'],
  [{ ALL_PROXY: PROXY, NODE_USE_ENV_PROXY: '1' }, 'warn'],
])("with %j doctor says %s, and fails exactly where Node's fetch is captured", async (env, status) => {
  const url = await listen((_request, response) => response.end())
  const finding = checkSystemProxy({ url: new URL(url) }, env)
  expect(finding.status).toBe(status)
  expect(JSON.stringify(finding)).not.toContain('secret')
  const script = `await fetch('${url}'); process.exit()`
  const { failed } = await execa(process.execPath, ['-e', script], { env, extendEnv: false, reject: false })
  expect(failed).toBe(status === 'fail')
})
