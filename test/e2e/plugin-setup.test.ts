import { appendFileSync, cpSync, globSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { runningServers } from '../../orchestrator/server/running.ts'
import { OFFLINE } from '../dsh-plugin/web.ts'
import { ballast, ballastHere, endServersAfterTest } from '../support/ballast.ts'
import { dshEnv } from '../support/dsh.ts'
import { freePort } from '../support/free-port.ts'
import { dshBin, root, scratchFolder, writeFiles } from '../support/paths.ts'
import { DONE, say, scriptedProvider, stream } from '../support/proxy.ts'

/** A Ballast that can be upgraded and removed. */
function installBallast(folder) {
  for (const name of ['package.json', 'common', 'orchestrator', 'proxy', 'dsh-plugin']) {
    cpSync(join(root, name), join(folder, name), { recursive: true })
  }
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
  return [process.execPath, join(folder, 'orchestrator/main.ts')]
}

test('after setup a plain dsh just works: through a cut, a kill -9 and an upgrade, until Ballast is removed', async () => {
  const folder = join(scratchFolder(), 'with spaces')
  const [copy, home, workspace] = ['copy', 'state', 'workspace'].map((name) => join(folder, name))
  const argv = installBallast(copy)
  endServersAfterTest(home)
  mkdirSync(workspace)

  const pids = []
  let script = async ({ index }) => {
    const [{ pid }] = await runningServers(home)
    pids.push(pid)
    // DSH alone would take the first of these for a whole answer.
    if (index === 0) return stream([say('Half an'), DONE])
    if (index === 1) process.kill(pid, 'SIGKILL')
    return { say: 'The whole answer.' }
  }
  const provider = await scriptedProvider((request) => script(request))
  const { DEEPSEEK_BASE_URL: _, ...env } = dshEnv(folder)
  const patch = 'profiles/headless/cordis.patch.yml'
  const files = {
    'settings.yaml': `# My gateway.\r\nllm-deepseek:\r\n  baseURL: ${provider.url}\r\n`,
    [patch]: '# One request for each step.\n- { id: session-title-llm, disabled: true }\n',
  }
  writeFiles(env.DSH_HOME, files)
  const PATH = [dirname(dshBin), process.env.PATH].join(delimiter)
  const setupEnv = { ...env, ...OFFLINE, PATH, BALLAST_HOME: home, DEEPSEEK_BASE_URL: undefined }
  const setup = (...flags) => ballast(['setup', '--yes', ...flags], { cwd: folder, argv, env: setupEnv })
  const dsh = () =>
    execa(dshBin, ['--profile', 'headless', 'Answer.'], {
      cwd: workspace,
      env,
      extendEnv: false,
      reject: false,
      stdin: 'ignore',
    })
  const toolsIn = ({ body }) =>
    body.tools.map((tool) => tool.function.name).filter((name) => /^(reprolab|windtunnel)_/.test(name))

  expect(await setup('--port', String(await freePort()))).toMatchObject({ exitCode: 0, stderr: '' })
  expect(await runningServers(home)).toEqual([])
  expect(await dsh()).toMatchObject({ exitCode: 0, stdout: 'The whole answer.', stderr: '' })
  expect([pids[0] === pids[1], pids[1] === pids[2], pids.length]).toEqual([true, false, 3])
  expect(toolsIn(provider.requests[0])).toEqual([])
  expect(await runningServers(home)).toMatchObject([{ pid: pids[2], command: 'start' }])

  // An upgrade, now with the tools. They sign in to a server whose token nobody has.
  appendFileSync(join(copy, 'dsh-plugin/index.js'), "console.log('A newer plugin.')\n")
  await setup('--tools')
  expect(await runningServers(home)).toEqual([])
  script = ({ body }) => {
    const result = body.messages.find(({ role }) => role === 'tool')
    return result ? { say: result.content } : { calls: [{ name: 'reprolab_status', args: { run: 'none' } }] }
  }
  expect((await dsh()).stdout).toMatch(/^A newer plugin\.\n.*There is no run "none"/)
  expect(globSync(`${home}/servers/*/*`)).toEqual([expect.stringMatching(/server\.json$/)])

  await ballastHere(['stop'], { BALLAST_HOME: home })
  rmSync(copy, { recursive: true })
  const { stderr, exitCode } = await dsh()
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/Ballast, which is no longer at .*ballast setup --undo/),
  ])
  expect(readFileSync(/follow (.*undo\.txt)/.exec(stderr)[1], 'utf8')).toContain(`"llm-deepseek" to ${provider.url}`)

  expect((await ballastHere(['setup', '--undo', '--yes'], setupEnv)).exitCode).toBe(0)
  const read = (name) => readFileSync(join(env.DSH_HOME, name), 'utf8')
  expect(Object.keys(files).map(read)).toEqual(Object.values(files))
  expect(read('profiles/headless/package.json')).not.toContain('ballast')
})
