import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { OFFLINE, pluginFolder, startDshWeb } from '../dsh-plugin/web.ts'
import { ballast, NO_UPSTREAM } from '../support/ballast.ts'
import { dshEnv, runDsh } from '../support/dsh.ts'
import { dshBin, root, scratchFolder } from '../support/paths.ts'
import { scriptedProvider } from '../support/proxy.ts'

const NO_SERVER = { BALLAST_URL: NO_UPSTREAM }

function install(folder, flags = [], env = {}, argv?) {
  const PATH = [dirname(dshBin), process.env.PATH].join(delimiter)
  return ballast(['plugin', 'install', ...flags], {
    cwd: folder,
    argv,
    env: { ...dshEnv(folder), ...OFFLINE, PATH, ...env },
  })
}

test('the plugin goes into the web profile, which starts with no server running', async () => {
  const folder = scratchFolder()
  expect(await install(folder)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('ballast run -- dsh web'),
  })
  const dsh = await startDshWeb(folder, NO_UPSTREAM, NO_SERVER)
  expect((await dsh.rpc('/ballast', 'label', {})).label).toEqual({ colour: 'grey', state: 'notRunning' })
})

test('a newer Ballast renews the plugin, which outlives it and leaves the provider URL alone', async () => {
  const folder = join(scratchFolder(), 'with spaces')
  const copy = join(folder, 'copy')
  for (const name of ['package.json', 'orchestrator', 'proxy', 'dsh-plugin']) {
    cpSync(join(root, name), join(copy, name), { recursive: true })
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'))
  const argv = [process.execPath, join(copy, 'orchestrator/main.ts')]
  const installCopy = () => install(folder, ['--profile', 'headless'], { BALLAST_HOME: join(copy, 'home') }, argv)

  await installCopy()
  rmSync(join(copy, 'home'), { recursive: true, force: true })
  appendFileSync(join(copy, 'dsh-plugin/index.js'), "console.log('A newer plugin.')\n")
  expect((await installCopy()).exitCode).toBe(0)
  rmSync(copy, { recursive: true })

  const provider = await scriptedProvider([{ say: 'Straight from the provider.' }])
  const { stdout } = await runDsh(folder, provider.url, { env: NO_SERVER })
  expect(stdout).toBe('A newer plugin.\nStraight from the provider.')
  expect(provider.requests[0].body.tools.map((tool) => tool.function.name)).toContain('reprolab_start')
})

test.each([
  ['no dsh', [], { PATH: '' }, /Cannot run "dsh": it is not installed/],
  ['a dsh that fails', ['--dsh', 'false'], {}, /not installed: false plugin --profile web add .* exited with 1/],
  ['a path for a profile', ['--profile', '../web'], {}, /is not the name of a profile/],
  ['another word', ['now'], {}, /The only plugin command/],
])('%s is an error that says so', async (_, flags, env, message) => {
  expect(await install(scratchFolder(), flags, env)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  })
})

test("the plugin has Ballast's version, and no dependencies", () => {
  const [plugin, own] = [pluginFolder, root].map((folder) =>
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
  )
  expect(plugin.version).toBe(own.version)
  expect(Object.keys(plugin).filter((key) => /dependencies/i.test(key))).toEqual([])
})
