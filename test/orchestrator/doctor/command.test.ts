import { expect, test } from 'vitest'
import { checkServer } from '../../../orchestrator/doctor/server.ts'
import { checkUpstreams } from '../../../orchestrator/doctor/upstreams.ts'
import { listen } from '../../dsh-plugin/session.ts'
import { ballast, ballastHere, NO_UPSTREAM } from '../../support/ballast.ts'
import { ballastArgv, scratchFolder, writeFiles } from '../../support/paths.ts'
import { scriptedProvider, startProxy } from '../../support/proxy.ts'
import { startRelayed } from '../../support/relay.ts'

const PROXIED = { HTTP_PROXY: 'http://127.0.0.1:1', NODE_USE_ENV_PROXY: '1' }

/** Where DEEPSEEK_BASE_URL is Ballast itself, a doctor that found no server would turn to the public API. */
function folderWithUpstream() {
  const cwd = scratchFolder()
  writeFiles(cwd, { 'ballast/config.json': JSON.stringify({ upstreams: { default: { url: NO_UPSTREAM } } }) })
  return cwd
}

const asFound = (proxy) => ({ url: new URL(proxy.url), status: proxy.status() })

async function upstreamsOf(proxy) {
  const findings = await checkUpstreams(asFound(proxy), { timeoutMs: 60_000, env: {} })
  return findings.map(({ status, message }) => `${status}: ${message}`).join('\n')
}

test('under ballast run nothing is in the way, a system proxy included', async () => {
  const provider = await scriptedProvider([])
  const run = ['run', '--port', '0', '--upstream', provider.url, '--', ...ballastArgv, 'doctor']
  const { stdout, exitCode } = await ballast(run, { cwd: folderWithUpstream(), env: PROXIED })
  expect(stdout).toContain(`${provider.url} answers.\n\nNothing stands between DSH and its provider.`)
  expect(exitCode).toBe(0)
})

test('every obstacle is named in one run, each with its remedy', async () => {
  const cwd = scratchFolder()
  writeFiles(cwd, {
    '.env': 'DEEPSEEK_BASE_URL=http://127.0.0.1:2/v1\n',
    '.dsh/settings.yaml': 'llm-pi-ai: { providers: { "\\e[2J": {} } }\nllm-deepseek: { baseURL: "http://127.0.0.1:3" }',
  })
  const { stdout, exitCode } = await ballast(['doctor', '--port', '2'], { cwd, env: PROXIED })
  expect(stdout).toContain('In the way: env-file, route, system-proxy, server, upstream.')
  expect(stdout.match(/^fail .*\n {20}\w/gm)).toHaveLength(5)
  expect(stdout).not.toContain('\u001b')
  expect(exitCode).toBe(1)
})

test('a server that is not Ballast, as JSON', async () => {
  const stranger = await listen((_request, response) => response.end('<html>'))
  const { stdout, exitCode } = await ballastHere(['doctor', '--json', '--url', stranger])
  const { ok, findings } = JSON.parse(stdout)
  expect([ok, exitCode]).toEqual([false, 1])
  expect(findings).toContainEqual({
    check: 'server',
    status: 'fail',
    message: expect.stringContaining('is not Ballast'),
    remedy: expect.stringContaining('--url'),
    localized: {
      message: expect.objectContaining({
        code: 'running.notBallast',
        particulars: { origin: stranger, status: '200' },
      }),
      remedy: expect.objectContaining({ zh: expect.stringContaining('请用 --url') }),
    },
  })
})

test("the running server's own trouble is reported, though the upstream answers", async () => {
  const proxy = await startProxy([], { probeUrl: NO_UPSTREAM })
  await expect.poll(() => proxy.status().mode).toBe('degraded')
  expect(await upstreamsOf(proxy)).toMatch(/^fail: .*answers from here, but the server's link is degraded/)
})

test('behind a relay, an upstream that cannot be reached directly is only a warning', async () => {
  const proxy = await startRelayed([])
  const before = await upstreamsOf(proxy)
  expect(before).toMatch(/^warn: /m)
  expect(before).not.toMatch(/^fail: /m)
  proxy.link.down()
  expect(await upstreamsOf(proxy)).toMatch(/^fail: \S+ \(relay\) is out of reach/m)
})

test('a server that is switched off is a warning', async () => {
  const proxy = await startProxy([], { enabled: false })
  expect(checkServer(asFound(proxy))).toMatchObject({
    status: 'warn',
    message: expect.stringContaining('switched off'),
  })
})
