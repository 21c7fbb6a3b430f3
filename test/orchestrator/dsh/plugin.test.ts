import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pluginFolder } from '../../dsh-plugin/web.ts'
import { ballastHere } from '../../support/ballast.ts'
import { root } from '../../support/paths.ts'

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

test.each([
  ['no dsh', [], { PATH: '' }, /Cannot run "dsh": it is not installed/],
  ['a dsh that fails', ['--dsh', 'false'], {}, /not installed: false plugin --profile web add .* exited with 1/],
  ['a path for a profile', ['--profile', '../web'], {}, /is not the name of a profile/],
  ['another word', ['now'], {}, /The only plugin command/],
])('%s is an error that says so', async (_, flags, env, message) => {
  expect(await ballastHere(['plugin', 'install', ...flags], env)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  })
})

test("the plugin has Ballast's version and no dependencies, and npm would pack all that DSH loads", () => {
  const plugin = manifestOf(pluginFolder)
  expect(plugin.version).toBe(manifestOf(root).version)
  expect(Object.keys(plugin).filter((key) => /dependencies/i.test(key))).toEqual([])
  const loaded = globSync('**/*.{js,yml}', { cwd: pluginFolder }).map((file) => file.split('/')[0])
  expect(new Set(plugin.files)).toEqual(new Set(loaded))
})
