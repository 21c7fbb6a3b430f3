// Every failure here is made by the server's own code.
import './window.ts'
import { expect, test } from 'vitest'
import { checkReach } from '../../proxy/index.ts'
import { notFromRelay } from '../../proxy/relay/wire/protocol.ts'
import { portalSigns } from '../../proxy/reply/outcome.ts'
import { networkFailure } from '../../proxy/upstream/network-failure.ts'
import { explainFailure } from '../../web/network/reasons.ts'
import { listen } from '../dsh-plugin/session.ts'
import { startProxy } from '../support/proxy.ts'

const fromError = (code, connected = false) =>
  networkFailure(Object.assign(new Error(), { code }), new URL('https://provider.test'), connected)

const nameOf = (failure) => explainFailure(failure).name

async function failuresOf(faults, set = {}) {
  const script = faults.map((fault) => ({ fault, say: 'An answer in several pieces. '.repeat(5) }))
  const server = await startProxy(script, {
    delivery: 'buffered',
    probeMode: 'off',
    maxAttempts: faults.length,
    ...set,
  })
  await server.ask()
  const { recent } = (await server.api('GET', '/api/weaknet/activity')).body
  return recent[0].attempts.map(({ failure }) => failure)
}

test.each([
  ['ECONNREFUSED', 'Refused'],
  ['ENOTFOUND', 'DNS failure'],
  ['EAI_AGAIN', 'DNS failure'],
  ['UND_ERR_CONNECT_TIMEOUT', 'Timed out'],
  ['ENETUNREACH', 'No connection'],
  ['ECONNRESET', 'No connection'],
  ['UND_ERR_ABORTED', 'Proxy failure'],
  ['DEPTH_ZERO_SELF_SIGNED_CERT', 'Untrusted certificate'],
  ['UND_ERR_PRX_TLS', 'Untrusted certificate'],
  ['ERR_SSL_WRONG_VERSION_NUMBER', 'TLS failure'],
])('%s while connecting reads "%s"', (code, name) => {
  expect(nameOf(fromError(code))).toBe(name)
})

test.each([
  ['a time-out after connecting', fromError('ETIMEDOUT', true), 'Cut off'],
  ['a redirect', portalSigns({ status: 302, headers: {} }), 'Intercepted'],
  ['a web page', portalSigns({ status: 200, headers: { 'content-type': 'text/html' } }), 'Intercepted'],
  ['HTTP 511', portalSigns({ status: 511, headers: {} }), 'Intercepted'],
])('%s has a name', (_, failure, name) => {
  expect(nameOf(failure)).toBe(name)
})

test("a 503 from a relay's front door is not blamed on the provider", () => {
  expect(explainFailure(notFromRelay({ status: 503, headers: {} })).name).toBe('No connection')
})

test('a probe that meets silence has timed out', async () => {
  const url = await listen(() => {})
  expect(nameOf(await checkReach(new URL(url), {}, 20))).toBe('Timed out')
})

test("the provider's faults are told apart", async () => {
  const failures = await failuresOf(['rate-limit', 'unavailable', 'server-error', 'clean-cut'])
  expect(failures.map(nameOf)).toEqual(['Rate limited', 'Provider busy', 'HTTP error', 'Ended early'])
  expect(failures[0]).toMatchObject({ kind: 'status', reason: 'http_status', particulars: { status: 429 } })
})

test('a reply that stops moving has stalled', async () => {
  expect((await failuresOf(['stall'], { idleTimeoutMs: 20 })).map(nameOf)).toEqual(['Stalled'])
})
