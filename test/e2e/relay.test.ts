import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { ballast, NO_UPSTREAM, serveBallast } from '../support/ballast.ts'
import { makeCertificate } from '../support/certificate.ts'
import { runDsh, stepsThenAnswer } from '../support/dsh.ts'
import { scratchFolder } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { open, QUESTION, scriptedProvider, startBallast } from '../support/proxy.ts'
import { RELAY_ENV, startRelay, startRelayed } from '../support/relay.ts'
import { noise } from '../support/seeded.ts'

test('the real DSH finishes a task, with no retry of its own, on a link that never lasts for a whole answer', async () => {
  const answer = Array.from({ length: 120 }, (_, word) => noise(word, 40)).join(' ')
  const allowance = () => ({ down: 1500, up: 6000 })
  const { baseUrl, cwd, provider, link, status } = await startRelayed(stepsThenAnswer(3, answer, { paceMs: 1 }), {
    allowance,
  })
  expect(await runDsh(cwd, baseUrl)).toMatchObject({ exitCode: 0, stdout: answer })
  expect([provider.requests.length, status().requestsTotal]).toEqual([4, 4])
  expect(link.cuts).toBeGreaterThan(8)
})

test.runIf(hasProgram('openssl', 'version'))(
  'the commands work over TLS, and the relay keeps no key, prompt or reply',
  async () => {
    const [provider, { certFile, keyFile }] = await Promise.all([
      scriptedProvider([{ say: 'private reply' }]),
      makeCertificate(),
    ])
    const cwd = scratchFolder()
    const relay = ballast(['relay', '--port', '0', '--upstream', provider.url, '--cert', certFile, '--key', keyFile], {
      cwd,
      env: RELAY_ENV,
    })
    onTestFinished(() => void relay.kill())
    let log = ''
    relay.stdout.on('data', (chunk) => (log += chunk))
    await expect.poll(() => log).toContain('https://127.0.0.1:')

    const env = { ...RELAY_ENV, NODE_EXTRA_CA_CERTS: certFile }
    const { baseUrl, url } = await serveBallast({ env, flags: ['--relay', /https:\S+/.exec(log)[0]] })
    expect((await open(baseUrl, { ...QUESTION, messages: ['private prompt'] }).done).said).toBe('private reply')
    expect((await ballast(['status', '--url', url])).stdout).toMatch(/Relay +1 flights, 0 resumptions/)

    relay.kill()
    const { exitCode, stderr } = await relay
    expect([exitCode, log]).toEqual([0, expect.stringContaining('POST /chat/completions: 200 whole')])
    const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    const kept =
      log + stderr + files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1')).join('')
    expect(kept).not.toMatch(/private|sk-test-key|relay-token/)
  },
)

test('a relay whose output has been closed goes on', async () => {
  const provider = await scriptedProvider([{ say: 'hi' }])
  const relay = ballast(['relay', '--port', '0', '--upstream', provider.url], { env: RELAY_ENV })
  onTestFinished(() => void relay.kill())
  const [url] = /http:\S+/.exec(await once(relay.stdout, 'data'))
  relay.stdout.destroy()
  const { ask } = await startBallast(NO_UPSTREAM, { env: RELAY_ENV, relay: { url }, set: { maxWaitMs: 1000 } })
  for (const step of [1, 2, 3]) expect((await ask({ ...QUESTION, step })).said).toBe('hi')
})

test('a relay serves its protocol to holders of the token, /healthz to all, and nothing else', async () => {
  const provider = await scriptedProvider([{ say: 'hi' }])
  const { url } = await startRelay(provider.url)
  const statusOf = async (method, path, token) =>
    (await open(url, null, { method, path, headers: { authorization: `Bearer ${token}` } }).done).status
  expect(await statusOf('GET', '/healthz', 'none')).toBe(200)
  expect(await statusOf('DELETE', `/relay/v1/flights/${'a'.repeat(22)}`, 'none')).toBe(401)
  for (const path of ['/v1/chat/completions', '/api/weaknet/status', '/', '/relay/v2/flights/x']) {
    expect(await statusOf('POST', path, RELAY_ENV.BALLAST_RELAY_TOKEN)).toBe(404)
  }
  expect(provider.requests).toEqual([])
})

test.each([
  [['relay', '--port', '0'], {}, 'Set BALLAST_RELAY_TOKEN'],
  [['relay', '--port', '0', '--host', '0.0.0.0'], RELAY_ENV, '--allow-plain-http'],
  [['relay', '--port', '0', '--cert', 'missing.pem', '--key', 'missing.pem'], RELAY_ENV, 'missing.pem'],
  [['serve', '--port', '0', '--relay', 'http://127.0.0.1:1'], {}, 'Set BALLAST_RELAY_TOKEN'],
  [['serve', '--port', '0', '--set', 'probeMode=off', '--relay', 'http://relay.test'], RELAY_ENV, '--allow-plain-http'],
])('%j does not start', async (args, env, words) => {
  expect(await ballast(args, { env })).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) })
})
