import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { ballast, endServersAfterTest, NO_UPSTREAM, serveBallast } from '../support/ballast.ts'
import { dshEnv, runDsh } from '../support/dsh.ts'
import { freePort } from '../support/free-port.ts'
import { dshBin, root, scratchFolder, writeFiles } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { open, scriptedProvider } from '../support/proxy.ts'
import { sshHost } from '../support/relay.ts'
import { SSHD } from '../support/sshd.ts'
import { nodeTest } from './reprolab/projects.ts'
import { scratchRepo } from './reprolab/scratch-repo.ts'

const LONG_MS = 400_000

/** Without what npm set for this run. Locked versions come from the cache that installing the checkout filled. */
const npmEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|GIT_)/.test(name)),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
}
const run = (cwd, file, ...args) => execa(file, args, { cwd, env: npmEnv, extendEnv: false })

/** The source as it is now, with nothing installed or built. */
async function bareCopy() {
  const folder = join(scratchFolder(), 'source')
  const { stdout } = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of stdout.split('\0').filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(folder, file))
  }
  return folder
}

/** A project that has our runtime dependencies locked, so that npm has no version to look up. */
function consumer() {
  const folder = join(scratchFolder(), 'my project')
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'))
  const runtime = Object.entries(packages).filter(
    ([path, { dev }]) => path.startsWith('node_modules/') && !dev && !packages[path].link,
  )
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}')
  writeFileSync(
    join(folder, 'package-lock.json'),
    JSON.stringify({ lockfileVersion: 3, packages: { '': {}, ...Object.fromEntries(runtime) } }),
  )
  return folder
}

const sources = {
  async 'a packed tarball'(source) {
    const { stdout } = await run(source, 'npm', 'pack', '--silent')
    return join(source, stdout.split('\n').at(-1))
  },
  async 'a git URL'(source) {
    await run(source, 'git', 'init', '--quiet')
    await run(source, 'git', 'add', '--all')
    await run(
      source,
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--quiet',
      '--message',
      'Source',
    )
    return `git+${pathToFileURL(source).href}`
  },
}

test.each(Object.keys(sources))(
  'installed from %s, every part works outside the checkout',
  { timeout: LONG_MS },
  async (way) => {
    const cwd = consumer()
    await run(cwd, 'npm', 'install', '--allow-git=all', await sources[way](await bareCopy()))
    const argv = [join(cwd, 'node_modules/.bin/ballast')]

    // One use of `Schema` as a value, such as destructuring it, inlines all of it and slows the start.
    expect(existsSync(join(cwd, 'node_modules/dsh-ballast/dist/vendor/effect/dist/crypto'))).toBe(false)

    const provider = await scriptedProvider([{ fault: 'unavailable' }, { say: 'installed' }])
    const server = await serveBallast({ argv, cwd, upstream: provider.url, set: { backoffBaseMs: 100 } })
    expect((await open(server.baseUrl).done).said).toBe('installed')
    expect((await open(server.baseUrl).done).headers['x-ballast-cache']).toBe('hit')
    expect((await server.api('GET', '/')).body).toContain('<title>Ballast')
    expect(Object.keys((await server.api('GET', '/openapi.json')).body.paths)).toContain('/api/reprolab/prove')
    expect(server.output()).not.toContain('warning')

    if (hasProgram(SSHD, '-V')) {
      const host = await sshHost()
      const relayed = await serveBallast({
        argv,
        upstream: provider.url,
        flags: ['--relay', host.urlAt()],
        env: host.env,
      })
      expect([(await open(relayed.baseUrl).done).said, host.relays().length]).toEqual(['installed', 1])
    }

    cpSync(join(root, 'cases/notes'), join(cwd, 'notes'), { recursive: true })
    const tunnel = await ballast(['windtunnel', 'notes', '--shard', '1/4', '--dsh', dshBin, '--json'], { argv, cwd })
    expect(JSON.parse(tunnel.stdout)).toMatchObject({ status: 'passed' })

    const repo = scratchRepo()
    writeFiles(repo.folder, { ...nodeTest.test, ...nodeTest.fix })
    const prove = ['reprolab', 'prove', '--json', '--base', 'HEAD', '--suite', 'node --test', '--', ...nodeTest.target]
    expect(JSON.parse((await ballast(prove, { argv, cwd: repo.folder, env: repo.env })).stdout).verdict).toBe('proven')

    const env = { ...dshEnv(cwd, provider.url), BALLAST_HOME: join(cwd, 'state') }
    endServersAfterTest(env.BALLAST_HOME)
    const setup = ['setup', '--yes', '--profile', 'headless', '--port', String(await freePort()), '--dsh', dshBin]
    expect((await ballast(setup, { argv, cwd, env })).exitCode).toBe(0)
    expect((await runDsh(cwd, NO_UPSTREAM)).stdout).toBe('installed')
    expect((await ballast(['stop'], { argv, cwd, env })).stdout).toContain('in the background')
  },
)
