import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { findServer } from '../../dsh-plugin/host/address.js'
import { Autostart } from '../../dsh-plugin/host/autostart.js'
import { labelReader } from '../../dsh-plugin/host/label.js'
import { signedIn } from '../../dsh-plugin/host/sign-in.js'
import { readRecords } from '../../orchestrator/server/registry.ts'
import { runningServers } from '../../orchestrator/server/running.ts'
import { ballastHere, endServersAfterTest, NO_UPSTREAM } from '../support/ballast.ts'
import { freePort } from '../support/free-port.ts'
import { ballastArgv, scratchFolder, writeFiles } from '../support/paths.ts'
import { startBallast } from '../support/proxy.ts'
import { listen } from './session.ts'

/** `fromProject` are the variables that DSH has taken from a project's .env. */
function plugin(config, fromProject = []) {
  const get = (name) => ({ value: process.env[name], source: fromProject.includes(name) ? 'project-env' : 'process' })
  const ctx = { get: (service) => (service === 'launchEnvironment' ? { get } : undefined) }
  const server = findServer(ctx, config)
  const autostart = server.launch && new Autostart(ctx, server, server.launch)
  return { server, autostart, label: async (request?) => (await labelReader(ctx, server, autostart)(request)).label }
}

test('a server that dies is replaced unasked, and one that was stopped waits until it is needed', async () => {
  const [home, port] = [scratchFolder(), String(await freePort())]
  endServersAfterTest(home)
  // Node has moved since the set-up, so DSH's own stands in.
  const command = ['/gone/node', ballastArgv[1], 'start', '--port', port, '--upstream', NO_UPSTREAM]
  const { autostart, label } = plugin({ url: `http://127.0.0.1:${port}`, command, home })
  await autostart.ensure()
  const [{ pid }] = await runningServers(home)
  process.kill(pid, 'SIGKILL')
  await expect
    .poll(() => {
      autostart.revive()
      return readRecords(home).map((record) => record.pid !== pid)
    })
    .toEqual([true])
  await autostart.ensure()

  await ballastHere(['stop'], { BALLAST_HOME: home })
  const ensure = vi.spyOn(autostart, 'ensure')
  autostart.revive()
  expect([ensure.mock.calls, await label()]).toEqual([[], { colour: 'grey', state: 'standingBy' }])
})

test("nothing of a project's .env or of a ballast run reaches the server, and a failed start is explained", async () => {
  const home = scratchFolder()
  const script = `require('fs').writeFileSync(__dirname + '/env.json', JSON.stringify(process.env))
    console.error('ballast: config.json is not valid JSON.'); process.exit(2)`
  writeFiles(home, { 'main.cjs': script })
  const variables = { BALLAST_TOKEN: 'known', BALLAST_HOME: '.', MINE: '1' }
  const ofRun = { BALLAST_URL: 'http://127.0.0.1:2', DEEPSEEK_BASE_URL: 'http://127.0.0.1:2/v1' }
  for (const [name, value] of Object.entries({ ...variables, ...ofRun })) vi.stubEnv(name, value)
  onTestFinished(() => vi.unstubAllEnvs())

  const config = { url: NO_UPSTREAM, command: [process.execPath, join(home, 'main.cjs')], home }
  const { server, autostart, label } = plugin(config, ['BALLAST_TOKEN', 'BALLAST_HOME'])
  await autostart.ensure()
  const { BALLAST_TOKEN, BALLAST_HOME, DEEPSEEK_BASE_URL, MINE } = JSON.parse(readFileSync(join(home, 'env.json')))
  expect([BALLAST_TOKEN, BALLAST_HOME, DEEPSEEK_BASE_URL, MINE]).toEqual([undefined, home, undefined, '1'])
  expect([server.url.port, server.token]).toEqual(['1', undefined])
  expect(await label()).toMatchObject({
    state: 'cannotStart',
    cause: expect.stringContaining('started. config.json is'),
  })
})

test("why the server cannot start is told in DSH's language", async () => {
  const config = { url: NO_UPSTREAM, command: [...ballastArgv, 'start', '--port', 'x'], home: scratchFolder() }
  const { autostart, label } = plugin(config)
  onTestFinished(async () => {
    await label({ language: 'en' })
  })
  await label({ language: 'zh' })
  await autostart.ensure()
  expect(autostart.problem.message).toMatch(/^无法启动 Ballast。--port 必须是/)
  expect((await label()).localized.cause.en).toContain('started. --port must be')
})

test.each([
  [{ command: ['node', '/main.js'] }],
  [{ command: ['/node', './main.js'] }],
  [{ command: '/node /main.js' }],
  [{ home: '.ballast' }],
  [{ url: 'http://ballast.test' }],
])('%j starts nothing, since a project could fill it in', (fields) => {
  const sound = { url: NO_UPSTREAM, command: ['/node', '/main.js'], home: '/home' }
  expect([plugin(sound).autostart, plugin({ ...sound, ...fields }).autostart].map(Boolean)).toEqual([true, false])
})

test("another program on the port is named, and gets no code for another port's server", async () => {
  const real = await startBallast(NO_UPSTREAM, { command: 'start' })
  const [{ id }] = readRecords(real.home)
  const heard = []
  let body = '<html>'
  const url = await listen((request, response) => {
    heard.push(request.url)
    response.writeHead(200, { 'x-ballast-server': id }).end(body)
  })
  const { server, autostart } = plugin({ url, command: ballastArgv, home: real.home })
  await expect(signedIn(server, autostart)).rejects.toThrow(/is not Ballast.*ballast setup --port/)
  body = '{"name": "ballast"}'
  expect([(await signedIn(server, autostart)).token, heard]).toEqual([undefined, ['/healthz', '/healthz']])
})
