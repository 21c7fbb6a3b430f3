import { once } from 'node:events'
import { chmodSync, lstatSync, mkdirSync, renameSync, statSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { choosePort } from '../../../orchestrator/dsh/setup/port.ts'
import { pluginFolder } from '../../dsh-plugin/web.ts'
import { ballast } from '../../support/ballast.ts'
import { freePort } from '../../support/free-port.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { homeWith, laterDsh, profile } from './home.ts'

const GATEWAY = 'https://gw.test/anthropic/?key=sk-secret'
const WEB = 'profiles/web/cordis.patch.yml'
const gatewayPatch = (url = GATEWAY) => `# Work.\n- id: llm-deepseek\n  config:\n    baseURL: ${url} # ask Li\n`

test('each provider goes to its own upstream, a repeat changes nothing, and undoing restores every byte', async () => {
  const files = {
    'settings.yaml': `\ufeff${stringify({
      'llm-deepseek': { baseURL: GATEWAY },
      'llm-deepseek-account': { thinking: 'disabled' },
      'llm-pi-ai': {
        providers: {
          glm: { api: 'openai-completions', baseURL: 'https://open.bigmodel.cn/api/paas/v4' },
          claude: { api: 'anthropic-messages', baseURL: 'https://open.bigmodel.cn/api/anthropic' },
          'my box': { baseURL: 'http://192.168.1.9:8000/v1' },
          openai: { apiKeyEnv: 'OPENAI_API_KEY' },
          google: {},
          unheard: {},
          locked: { baseURL: 'https://me:sk-secret@gw.test' },
        },
      },
    }).replaceAll('\n', '\r\n')}`,
    [WEB]: '# Mine.\n[]\n',
    'state/config.json': '// Mine.\n{"upstreams":{"spare":{"url":"https://spare.test"},},}',
  }
  const { setup, undo, inForce, read, url } = await homeWith(files)
  const { stdout, exitCode } = await setup()
  expect([exitCode, stdout.includes('sk-secret')]).toEqual([0, false])
  expect(stdout).toContain(`llm-deepseek.baseURL: https://gw.test/anthropic -> ${url}/v1`)
  expect(stdout.match(/"\w+" stays direct/g).join()).toMatch(/google.*unheard.*locked/)

  const urlOf = (name) => inForce('web', 'llm-pi-ai', 'providers', name, 'baseURL')?.replace(url, '')
  // llm-pi-ai looks for the vendor's host in these.
  expect(['glm', 'claude', 'my box', 'openai', 'google'].map(urlOf)).toEqual([
    '/u/open.bigmodel.cn',
    '/u/open.bigmodel.cn-2',
    '/u/mybox',
    '/u/api.openai.com',
    undefined,
  ])
  expect(inForce('web', 'llm-deepseek-account')).toEqual({ thinking: 'disabled' })
  expect(inForce('headless', 'ballast')).toMatchObject({ url, tools: false })
  expect(read('state/config.json')).toMatch(/^\/\/ Mine\./)
  expect(parse(read('state/config.json').replace('// Mine.', '')).upstreams).toEqual({
    spare: { url: 'https://spare.test' },
    default: { url: GATEWAY },
    'open.bigmodel.cn': { url: 'https://open.bigmodel.cn/api/paas/v4' },
    'open.bigmodel.cn-2': { url: 'https://open.bigmodel.cn/api/anthropic' },
    mybox: { url: 'http://192.168.1.9:8000/v1' },
    'api.openai.com': { url: 'https://api.openai.com/v1' },
  })

  const contents = () => Object.keys(files).map(read)
  const once = contents()
  expect((await setup()).stdout).toContain('Already set up')
  expect(contents()).toEqual(once)
  expect((await undo()).exitCode).toBe(0)
  expect(contents()).toEqual(Object.values(files))
  expect([read('ballast/setup.json'), read('ballast/undo.txt')]).toEqual([undefined, undefined])
  expect(read('profiles/web/package.json')).not.toContain('ballast')
  expect((await undo()).stdout).toContain('nothing to undo')
})

test('with no gateway, config.json is not needed; DEEPSEEK_BASE_URL is one, unless it names Ballast', async () => {
  for (const [env, expected, files = {}] of [
    [{}, undefined],
    [{ DEEPSEEK_BASE_URL: 'http://localhost:3180/v1' }, undefined],
    [{ DEEPSEEK_BASE_URL: 'http://127.0.0.1:9/v1', BALLAST_URL: 'http://127.0.0.1:9' }, undefined],
    [{ DEEPSEEK_BASE_URL: GATEWAY }, { default: { url: GATEWAY } }],
    [{}, { default: { url: GATEWAY } }, { '.env': `DEEPSEEK_BASE_URL=${GATEWAY}\r\n` }],
  ]) {
    const { setup, inForce, upstreams, url } = await homeWith(files)
    const { stdout } = await setup(['--profile', 'web'], env)
    expect(stdout.includes("DeepSeek's own API")).toBe(expected === undefined)
    expect([inForce('web', 'llm-deepseek', 'baseURL'), upstreams()]).toEqual([`${url}/v1`, expected])
    expect(inForce('headless', 'ballast')).toBeUndefined()
  }
})

test("one profile's gateway never becomes another's, and each is undone alone", async () => {
  const { setup, undo, inForce, upstreams, read, url } = await homeWith({ ...profile('web'), [WEB]: gatewayPatch() })
  await setup()
  const urls = () => ['web', 'headless'].map((name) => inForce(name, 'llm-deepseek', 'baseURL'))
  expect([urls(), upstreams()]).toEqual([[`${url}/u/gw.test/v1`, `${url}/v1`], { 'gw.test': { url: GATEWAY } }])
  await undo(['--profile', 'web'])
  expect([urls(), read(WEB)]).toEqual([[GATEWAY, `${url}/v1`], gatewayPatch()])
  await undo()
  expect([urls(), read('state/config.json')]).toEqual([[GATEWAY, undefined], undefined])
})

test('a file that serves every profile takes them all along, there and back', async () => {
  const { setup, undo, inForce, read } = await homeWith({ ...profile('mine'), 'cordis.patch.yml': gatewayPatch() })
  expect((await setup(['--profile', 'web'])).stdout).toMatch(/serves every profile[^]*Set up: web, headless, mine/)
  await undo(['--profile', 'web'])
  expect([inForce('mine', 'ballast'), read('cordis.patch.yml')]).toEqual([undefined, gatewayPatch()])
})

test("a gateway from a plugin's list of patches is taken over with the rest of its row", async () => {
  const { setup, undo, inForce, read, url } = await homeWith({
    ...profile('web', 'corp'),
    'profiles/web/node_modules/corp/package.json': { dsh: { bundle: { patch: ['./a.yml', './b.yml'] } } },
    'profiles/web/node_modules/corp/a.yml': gatewayPatch('https://old.test'),
    'profiles/web/node_modules/corp/b.yml': `${gatewayPatch()}    maxTokens: 9\n`,
    [WEB]: '[]\n',
  })
  await setup(['--profile', 'web'])
  expect(inForce('web', 'llm-deepseek')).toEqual({ baseURL: `${url}/u/gw.test/v1`, maxTokens: 9 })
  await undo()
  expect(read(WEB)).toBe('[]\n')
})

test("a repeat moves the port, adds the tools and keeps the user's flags; undoing still finds the first state", async () => {
  const { home, run, setup, undo, inForce, read } = await homeWith({ ...profile('web'), [WEB]: gatewayPatch() })
  await setup(['--profile', 'web'])
  writeFiles(home, { [WEB]: read(WEB).replace(/"\]/, '", --set, maxAttempts=3]') })
  const port = String(await freePort())
  await run(['setup', '--yes', '--profile', 'web', '--port', port])
  await run(['setup', '--yes', '--profile', 'web', '--tools'])
  expect(inForce('web', 'llm-deepseek', 'baseURL')).toBe(`http://127.0.0.1:${port}/u/gw.test/v1`)
  expect(inForce('web', 'ballast', 'tools')).toBe(true)
  expect(inForce('web', 'ballast', 'command').slice(2)).toEqual(['start', '--port', port, '--set', 'maxAttempts=3'])
  await undo()
  expect(read(WEB)).toBe(gatewayPatch())
})

test('undoing keeps later edits, and follows settings.yaml into the profile where DSH 0.1.7 has moved it', async () => {
  const providers = { a: { baseURL: 'https://a.test' }, b: { baseURL: 'https://b.test' } }
  const { home, setup, undo, inForce, read, upstreams } = await homeWith({
    'settings.yaml': stringify({ 'llm-pi-ai': { providers } }),
  })
  await setup()
  const config = parse(read('settings.yaml'))['llm-pi-ai']
  config.providers.b.baseURL = 'https://newer.test'
  renameSync(join(home, 'settings.yaml'), join(home, 'settings.yaml.imported'))
  writeFiles(home, {
    [WEB]: read(WEB) + stringify([{ id: 'llm-pi-ai', config }]),
    'state/config.json': { upstreams: { ...upstreams(), mine: { url: 'https://c.test', fallbacks: ['b.test'] } } },
  })
  await undo()
  expect(inForce('web', 'llm-pi-ai', 'providers')).toEqual({ ...providers, b: { baseURL: 'https://newer.test' } })
  expect([inForce('web', 'ballast'), Object.keys(upstreams())]).toEqual([undefined, ['b.test', 'mine']])
})

test('a profile that dsh refuses is left working, with the step to take by hand; a repeat then finishes', async () => {
  const { home, setup, undo, inForce, url } = await homeWith(profile('desktop'))
  const { stdout, exitCode } = await setup()
  expect(stdout).toMatch(/managed exclusively[^]*Plugins page this file: \S+\.tgz[^]*Set up: web, headless\./)
  expect(stdout).toContain('DeepSeek account stay direct')
  expect([exitCode, inForce('desktop', 'llm-deepseek')]).toEqual([1, undefined])

  writeFiles(home, profile('desktop', 'dsh-plugin-ballast'))
  mkdirSync(join(home, 'profiles/desktop/node_modules'))
  symlinkSync(pluginFolder, join(home, 'profiles/desktop/node_modules/dsh-plugin-ballast'))
  expect((await setup([], { dsh: 'no-such-dsh' })).exitCode).toBe(0)
  expect(inForce('desktop', 'llm-deepseek', 'baseURL')).toBe(`${url}/v1`)
  await undo()
  expect(inForce('desktop', 'llm-deepseek')).toBeUndefined()
})

test('a file that serves a refused profile too waits for it', async () => {
  const { setup, read, upstreams } = await homeWith({ ...profile('desktop'), 'cordis.patch.yml': gatewayPatch() })
  expect(await setup()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('No provider has been pointed') })
  expect([read('cordis.patch.yml'), upstreams()]).toEqual([gatewayPatch(), undefined])
})

test('a broken config.json does not keep DSH from being undone', async () => {
  const { home, setup, undo, read } = await homeWith({ 'cordis.patch.yml': gatewayPatch() })
  await setup()
  writeFiles(home, { 'state/config.json': '{ oops' })
  expect([(await undo()).exitCode, read('cordis.patch.yml'), read('state/config.json')]).toEqual([
    0,
    gatewayPatch(),
    '{ oops',
  ])
})

test('a linked, private file stays so', async () => {
  const { home, setup, read, url } = await homeWith({ 'dotfiles/patch.yml': gatewayPatch() })
  chmodSync(join(home, 'dotfiles/patch.yml'), 0o600)
  symlinkSync(join(home, 'dotfiles/patch.yml'), join(home, 'cordis.patch.yml'))
  await setup()
  expect(read('dotfiles/patch.yml')).toBe(gatewayPatch(`${url}/v1`))
  const file = join(home, 'cordis.patch.yml')
  expect([lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600])
})

test.each([
  ['broken YAML', { 'settings.yaml': 'a: [' }, /settings\.yaml has a mistake on line 1/],
  ['UTF-16', { [WEB]: Buffer.from('\ufeff[]', 'utf16le') }, /seems to be UTF-16/],
  ['a GBK comment', { [WEB]: Buffer.from('# \xcd\xf8\n[]', 'latin1') }, /is not UTF-8/],
  ['a broken config.json', { 'state/config.json': '{"upstreams": {"a": {"uri": "x"}}}' }, /upstreams\.a\.uri/],
  ["a newer Ballast's record", { 'ballast/setup.json': { version: 2 } }, /has version 2/],
  ['no DSH', {}, /cannot be run, and .* holds no profile/, { dsh: 'no-such-dsh' }],
])('%s stops setup before anything is changed', async (_, files, message, more?) => {
  const { setup, read } = await homeWith(files)
  expect(await setup([], more)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) })
  expect(read('profiles/web/package.json')).toBeUndefined()
})

test('it asks first, and only a yes goes ahead', async () => {
  const { home, env, port, read } = await homeWith({})
  const ask = (input) => ballast(['setup', '--port', String(port), '--dsh', laterDsh], { cwd: home, env, input })
  expect(await ask('')).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/Go ahead\?[^]*add --yes/) })
  expect(read(WEB)).toBeUndefined()
  expect((await ask('y\r\n')).exitCode).toBe(0)
  expect(read(WEB)).toContain(`:${port}/v1`)
})

test('a port that another program holds is passed over, or refused if it was asked for', async () => {
  const holder = createServer()
  await once(holder.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void holder.close())
  const [held, free] = [holder.address().port, await freePort()]
  expect(await choosePort(scratchFolder(), undefined, [held, free])).toBe(free)
  await expect(choosePort(scratchFolder(), held)).rejects.toThrow(/is in use/)
})
