import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { homeWith } from '../orchestrator/dsh/home.ts'
import { NO_UPSTREAM } from '../support/ballast.ts'
import { scratchFolder, writeFiles } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { open, scriptedProvider, startBallast } from '../support/proxy.ts'
import { providerBehindTls, systemProxy } from '../support/public-host.ts'
import { sshHost, startOverSsh } from '../support/relay.ts'
import { SSHD } from '../support/sshd.ts'

const GOOD = { say: 'the whole answer' }

function writeProgram(folder, name, text) {
  writeFiles(folder, { [name]: null })
  writeFiles(folder, { [name]: `#!/bin/sh\n${text}\n` })
  chmodSync(join(folder, name), 0o755)
}

const spoil = {
  'an unknown host key': ({ folder }) => writeFiles(folder, { known_hosts: '' }),
  'a changed host key': ({ folder }) =>
    writeFiles(folder, { known_hosts: `the-server ${readFileSync(join(folder, 'user-key.pub'), 'utf8')}` }),
  'a password prompt': ({ folder }) => rmSync(join(folder, 'user-key')),
  'a bad SSH config': ({ folder }) => appendFileSync(join(folder, 'ssh_config'), 'Nonsense yes\n'),
  'no ssh': (host) => (host.env.BALLAST_SSH_COMMAND = 'no-such-ssh'),
  'no Node': ({ folder }) => rmSync(join(folder, 'bin/node')),
  'an old Node': ({ folder }) => writeProgram(folder, 'bin/node', 'echo v22.18.0'),
  'no state folder': ({ home }) => writeFiles(home, { '.local': 'a file' }),
}

describe.runIf(hasProgram(SSHD, '-V'))('setting up a relay over SSH', () => {
  test.each([
    ['an unknown host key', 'Host key verification failed. Run "ssh -p'],
    ['a changed host key', 'Do not accept the new host key'],
    ['a password prompt', 'Permission denied (publickey,password)'],
    ['a bad SSH config', 'bad configuration options'],
    ['no ssh', 'no-such-ssh'],
    ['no Node', 'Node was not found on'],
    ['an old Node', 'is v22.18.0, which is too old'],
    ['no state folder', 'ENOTDIR'],
  ])('%s ends a request at once, and says so', async (problem, words) => {
    const host = await sshHost({ settings: ['PasswordAuthentication yes', 'PermitRootLogin yes'] })
    spoil[problem](host)
    const { ask, close, status, warnings, provider, link } = await startOverSsh([GOOD], {
      host,
      set: { probeMode: 'off' },
    })
    const told = expect.stringContaining(words)
    expect(await ask()).toMatchObject({ status: 424, json: { error: { message: told } } })
    expect([status().cause, warnings, provider.requests]).toEqual([told, [told], []])
    await close()
    expect(link.connections).toBeLessThan(2)
  })

  test('probes do not repeat a refused login, and requests go direct where that is allowed', async () => {
    const host = await sshHost()
    spoil['a password prompt'](host)
    const { ask, status, link } = await startOverSsh([GOOD], { host, allowDirect: true })
    await expect.poll(() => status().upstreams[0].failedProbes).toBeGreaterThan(4)
    expect(link.connections).toBe(1)
    expect([(await ask()).said, status().relay.flights]).toEqual([GOOD.say, 0])
  })

  test("config.json is enough, with a version manager's Node, a talkative shell and a config made for typing", async () => {
    const [host, provider] = await Promise.all([sshHost(), scriptedProvider([GOOD])])
    const nvm = join(host.home, '.nvm/versions/node/v24.0.0/bin')
    mkdirSync(nvm, { recursive: true })
    renameSync(join(host.folder, 'bin/node'), join(nvm, 'node'))
    writeProgram(host.folder, 'bin/sh', 'printf "Welcome!\\nNo line end"; echo Mail >&2; exec /bin/sh')
    const habits = ['Host box', 'HostName 127.0.0.1', `Port ${host.port}`, 'RequestTTY force', 'RemoteCommand tmux']
    appendFileSync(join(host.folder, 'ssh_config'), habits.join('\n'))
    const cwd = scratchFolder()
    const onThisMachine = await scriptedProvider([{ say: 'local' }])
    writeFiles(cwd, { 'ballast/config.json': { relay: 'ssh://box', upstreams: { mine: { url: onThisMachine.url } } } })
    const { ask, status, url } = await startBallast(provider.url, { cwd, env: host.env })
    expect((await open(`${url}/u/mine`).done).said).toBe('local')
    expect((await open(`${url}/u/mine`).done).headers['x-ballast-cache']).toBe('hit')
    expect([(await ask()).said, status().relay]).toMatchObject([GOOD.say, { url: 'ssh://box', flights: 1 }])
    expect((await startBallast(provider.url, { cwd, relay: { url: 'none' } })).status().relay).toBe(null)
  })

  test.runIf(hasProgram('openssl', 'version'))(
    "providers are reached over TLS, with the host's proxy and CA",
    async () => {
      const { provider, port, certFile } = await providerBehindTls([GOOD])
      const proxy = await systemProxy(port)
      const host = await sshHost({ remoteEnv: [`HTTPS_PROXY=${proxy.host}`, `NODE_EXTRA_CA_CERTS=${certFile}`] })
      const cwd = scratchFolder()
      const config = { relay: host.urlAt(), upstreams: { near: { url: `https://127.0.0.1:${port}/v1` } } }
      writeFiles(cwd, { 'ballast/config.json': config })
      const { url } = await startBallast('https://provider.test/v1', { cwd, env: host.env })
      for (const path of ['/v1', '/u/near']) expect((await open(url + path).done).said).toBe(GOOD.say)
      expect([provider.requests.length, proxy.asked[0][0]]).toEqual([2, 'provider.test:443'])
    },
  )

  test('doctor reports each link, up to the first that is broken', async () => {
    const [host, provider] = await Promise.all([sshHost(), scriptedProvider([])])
    const upstreams = { default: { url: provider.url }, gone: { url: NO_UPSTREAM } }
    const { run, port } = await homeWith({ 'state/config.json': { relay: host.urlAt(), upstreams } })
    const chain = async () => {
      const { findings } = JSON.parse((await run(['doctor', '--json', '--port', String(port)], host.env)).stdout)
      const links = findings.slice(findings.findIndex(({ check }) => check === 'server') + 1)
      return links.map(({ status, check }) => `${status} ${check}`).join(', ')
    }
    const direct = 'ok upstream, warn upstream'
    expect(await chain()).toBe(`ok ssh, ok remote-node, ok relay, ok upstream, fail upstream, ${direct}`)
    await expect.poll(host.relays).toEqual([])
    spoil['an old Node'](host)
    expect(await chain()).toBe(`ok ssh, fail remote-node, ${direct}`)
    spoil['an unknown host key'](host)
    expect(await chain()).toBe(`fail ssh, ${direct}`)
  })

  test('setup names only a relay that works, and undoing takes it out', async () => {
    const host = await sshHost()
    const { setup, undo, read, home } = await homeWith({})
    const flags = ['--profile', 'web', '--relay']
    expect(await setup([...flags, host.urlAt(1)], host.env)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('Connection refused'),
    })
    expect(existsSync(join(home, 'profiles'))).toBe(false)

    expect((await setup([...flags, host.urlAt()], host.env)).exitCode).toBe(0)
    expect(JSON.parse(read('state/config.json')).relay).toBe(host.urlAt())
    expect((await setup([...flags, host.urlAt()], host.env)).stdout).toContain('Already set up')
    writeFiles(home, { 'state/config.json': `// Mine.\n${read('state/config.json')}` })
    await undo()
    expect(read('state/config.json')).toBe('// Mine.\n{\n  "version": 1\n}\n')
  })
})
