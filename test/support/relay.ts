import { onTestFinished } from 'vitest'
import { startRelayServer } from '../../orchestrator/server/relay-server.ts'
import { NO_UPSTREAM, testEnv } from './ballast.ts'
import { flakyLink } from './flaky-link.ts'
import { scratchFolder } from './paths.ts'
import { QUICK, scriptedProvider, startBallast } from './proxy.ts'
import { startSshd } from './sshd.ts'

export const RELAY_ENV = { BALLAST_RELAY_TOKEN: 'relay-token' }

export async function startRelay(upstream, { set = {}, cwd = scratchFolder(), ...options } = {}) {
  const relay = await startRelayServer({
    host: '127.0.0.1',
    port: 0,
    upstream,
    overrides: { ...QUICK, ...set },
    expiryMs: 600_000,
    memoryBytes: 64 * 2 ** 20,
    env: testEnv(cwd, RELAY_ENV),
    warn: console.error,
    ...options,
  })
  let closing
  const close = () => (closing ??= relay.close())
  onTestFinished(close)
  return { ...relay, cwd, close, port: Number(new URL(relay.url).port) }
}

/** A provider, a relay beside it, and a local server that reaches the relay over a link which can be spoiled. */
export async function startRelayed(
  script,
  { allowance, relay: relayOptions = {}, allowDirect = false, set = {}, env = RELAY_ENV } = {},
) {
  const provider = await scriptedProvider(script)
  const relay = await startRelay(provider.url, relayOptions)
  const link = await flakyLink(relay.port, allowance)
  const options = {
    env,
    set: { probeMode: 'off', ...set },
    relay: { url: link.url, allowDirect, allowPlainHttp: false },
  }
  return { provider, relay, link, ...(await startBallast(allowDirect ? provider.url : NO_UPSTREAM, options)) }
}

/** An sshd until the test ends. Ask for it before the server, so that it is stopped after it. */
export async function sshHost(options?) {
  const host = await startSshd(scratchFolder(), options)
  onTestFinished(() => host.stop())
  return host
}

/** A provider, an SSH host beside it, and a local server that reaches the host over a link which can be spoiled. */
export async function startOverSsh(script, { host, allowance, allowDirect = false, set = {}, env = {}, cwd } = {}) {
  host ??= await sshHost()
  const provider = await scriptedProvider(script)
  const link = await flakyLink(host.port, allowance)
  const options = { cwd, env: { ...host.env, ...env }, set, relay: { url: host.urlAt(link.port), allowDirect } }
  return { host, provider, link, ...(await startBallast(provider.url, options)) }
}
