// DSH 0.1.5 and later cannot be installed. These stand-ins follow their source, in the parts where it differs.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { apply } from '../../dsh-plugin/index.js'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { startProxy } from '../support/proxy.ts'
import { pluginFolder } from './web.ts'

const refuse = (message) => () => {
  throw new Error(message)
}

function hostWith(services, config?) {
  const ctx = { ...services, get: (name) => services[name], inject: ([name], start) => services[name] && start(ctx) }
  apply(ctx, config)
}

/** The browser half's label, drawn once its first answer has come. */
async function drawLabel(call) {
  let plugin
  let dock
  const window = { __ModuleLoader__: { load: ({ factory }) => (plugin = factory(() => react)) }, setTimeout() {} }
  const reading = Promise.withResolvers()
  const react = {
    createElement: (_type, _props, ...children) => children.flat().join(''),
    useEffect: (effect) => react.state || effect(),
    useState: () => [react.state, reading.resolve],
  }
  runInNewContext(readFileSync(join(pluginFolder, 'client.js'), 'utf8'), { window })
  plugin.apply({
    get: () => ({ directoryFor: refuse('cannot get property "remote.session" without inject') }),
    effect() {},
    connection: { rpc: { call } },
    locale: { getLocale: () => ({ active: 'en' }) },
    slots: { inject: (_slot, fill) => fill(), register: (_entry, view) => (dock ??= view) },
  })
  const props = { sessionId: 's', t: (key, { state }) => state ?? key }
  dock(props)
  react.state = await reading.promise
  return dock(props)
}

test('the label comes by a route under /api, with the URL from describe(), for a session not yet opened', async () => {
  const ballast = await startProxy([])
  const row = { baseURL: ballast.baseUrl }
  const routes = new Map()
  hostWith({
    launchEnvironment: { get: (name) => ({ value: name === 'BALLAST_URL' ? ballast.url : '', source: 'process' }) },
    agentDefaultModel: { currentSelection: () => ({ provider: 'deepseek-official' }) },
    llm: {
      listConfigurableProviders: () => [
        { provider: 'deepseek-official', settingsNs: 'llm-deepseek', settingsPath: [] },
      ],
    },
    settings: { describe: () => [{ ns: 'llm-deepseek', value: row }] },
    connection: {
      rpc: { handle: refuse('cannot get property "webServer" without inject') },
      fetch: { register: (route) => routes.set(route.path, route) },
    },
  })
  async function call(channel, method, payload) {
    const body = JSON.stringify({ type: 'client-request', rpcId: '7', method, payload })
    const response = await routes
      .get(`${channel}/${method}`)
      .fetch(new Request('dsh-app://app', { method: 'POST', body }))
    const { result, ...envelope } = await response.json()
    expect(envelope).toEqual({ type: 'server-response', rpcId: '7' })
    return result
  }
  expect(await drawLabel(call)).toBe('online')
  row.baseURL = NO_UPSTREAM
  expect(await drawLabel(call)).toBe('bypassed')
})

test('a part that meets an unknown DSH says so, and fails alone', () => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => complaints.mockRestore())
  const handle = vi.fn()
  const config = { url: NO_UPSTREAM, command: ['/node', '/gone.js'], home: '/home' }
  hostWith(
    { on: refuse('no such event'), tools: { register: refuse('taken') }, connection: { rpc: { handle } } },
    config,
  )
  expect(handle).toHaveBeenCalledOnce()
  hostWith({ launchEnvironment: {} }, 'not a map')
  expect(complaints.mock.calls.join('\n')).toMatch(/without starting the server.*\n.*without its tools.*\n.*any of its/)
})
