import { once } from 'node:events'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
} from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'
import { describe, expect, onTestFinished, test } from 'vitest'
import { wireFor } from '../../orchestrator/provider/provider.ts'
import { parseSshUrl } from '../../orchestrator/ssh/address.ts'
import { Dialer } from '../../orchestrator/ssh/dialer.ts'
import { remoteParcel } from '../../orchestrator/ssh/programs.ts'
import { ballast } from '../support/ballast.ts'
import { dshEnv, headlessArgv, stepsThenAnswer } from '../support/dsh.ts'
import { flakyLink } from '../support/flaky-link.ts'
import { scratchFolder, writeFiles } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { DONE, QUESTION, STOP, say, scriptedProvider, startBallast, stream } from '../support/proxy.ts'
import { sshHost, startOverSsh } from '../support/relay.ts'
import { SSHD } from '../support/sshd.ts'

const GOOD = { say: 'the whole answer' }
const logins = (host) => host.log().split('Accepted publickey').length - 1
const textIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join('')

/** A reply that stops after "a" until `finish` is called. */
function heldReply() {
  const { promise, resolve } = Promise.withResolvers()
  return { script: [stream([say('a'), promise, say('b'), STOP, DONE]), GOOD], finish: resolve }
}

async function slowUplink(port, bytesPerSecond) {
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    void Promise.allSettled([
      pipeline(far, near),
      pipeline(
        near,
        async function* (chunks) {
          for await (const chunk of chunks) yield await sleep((1000 * chunk.length) / bytesPerSecond, chunk)
        },
        far,
      ),
    ])
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return server.address()
}

describe.runIf(hasProgram(SSHD, '-V'))('a relay over SSH', () => {
  test('takes the real DSH through a task with one provider request a step, on connections that never last', async () => {
    const host = await sshHost()
    // The first copy needs three of these connections.
    const link = await flakyLink(host.port, () => ({ up: 60_000 }))
    const answer = 'one two three four five six'
    const turnFor = stepsThenAnswer(2, answer)
    async function killConnection() {
      const before = logins(host)
      link.cutAll()
      while (logins(host) === before) await sleep(10)
    }
    // No reply gets to its end until two connections have been killed under it.
    const provider = await scriptedProvider((request) => {
      const { opening, content, closing } = wireFor(turnFor(request), request)
      const first = sleep(100).then(killConnection)
      const second = first.then(() => sleep(300)).then(killConnection)
      return stream([...opening, content[0], first, content[1], second, ...content.slice(2), ...closing])
    })
    const cwd = scratchFolder()
    const flags = ['--port', '0', '--upstream', provider.url, '--relay', host.urlAt(link.port)]
    const task = headlessArgv(cwd, 'Answer the question.')
    const { exitCode, stdout } = await ballast(['run', ...flags, '--', ...task], {
      cwd,
      env: { ...dshEnv(cwd), ...host.env },
    })
    expect([exitCode, stdout, provider.requests.length]).toEqual([0, answer, 3])
    expect(logins(host)).toBeGreaterThan(8)
  })

  test('resumes a generation after ssh is killed, and after its connection dies in silence', async () => {
    const host = await sshHost()
    const { script, finish } = heldReply()
    const pidFile = join(host.folder, 'ssh.pid')
    const env = { BALLAST_SSH_COMMAND: `echo $$ > ${pidFile}; ${host.env.BALLAST_SSH_COMMAND}` }
    const { open, api, link, provider, status } = await startOverSsh(script, { host, env })
    const { reply, done } = open()
    await expect.poll(() => reply.said).toBe('a')
    const relays = host.relays()

    process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL')
    await api('PATCH', '/api/weaknet/params', { relayStallMs: 600 })
    await expect.poll(() => status().relay.resumptions).toBeGreaterThan(0)
    link.freeze()
    await expect.poll(() => status().mode).toBe('degraded')
    finish()
    await link.up()
    expect(await done).toMatchObject({ broken: false, said: 'ab' })
    expect([provider.requests.length, host.relays()]).toEqual([1, relays])
  })

  test("rides on the user's ControlMaster where it must, and goes around it once that is dead", async () => {
    const host = await sshHost()
    const link = await flakyLink(host.port)
    const [config, key, shared] = ['ssh_config', 'user-key', 'shared'].map((name) => join(host.folder, name))
    appendFileSync(config, `ControlMaster auto\nControlPath ${shared}\n`)
    const master = execa('ssh', ['-F', config, '-N', host.urlAt(link.port)], { reject: false })
    onTestFinished(() => void master.kill())
    await expect.poll(() => existsSync(shared)).toBe(true)
    const options = { env: host.env, relay: { url: host.urlAt(link.port) }, set: { probeMode: 'off' } }
    const { ask, api, status } = await startBallast((await scriptedProvider([GOOD])).url, options)
    renameSync(key, `${key}.away`)
    await ask()
    process.kill(host.relays()[0], 'SIGKILL')
    expect([(await ask({ ...QUESTION, step: 1 })).said, logins(host)]).toEqual([GOOD.say, 1])

    renameSync(`${key}.away`, key)
    await api('PATCH', '/api/weaknet/params', { relayStallMs: 600 })
    link.freeze()
    await link.up()
    await expect.poll(() => logins(host)).toBeGreaterThan(1)
    expect([(await ask({ ...QUESTION, step: 2 })).said, status().relay.flights]).toEqual([GOOD.say, 3])
  })

  test('is private, opens no port, keeps no key, and is gone with its server', async () => {
    const host = await sshHost()
    mkdirSync(host.state, { recursive: true, mode: 0o777 })
    const spare = await scriptedProvider([{ say: 'confidential reply' }])
    const cwd = scratchFolder()
    const entry = { url: `${spare.url}?key=query-secret`, apiKeyEnv: 'SPARE_KEY', models: { m: 'other' } }
    writeFiles(cwd, { 'ballast/config.json': { upstreams: { default: { fallbacks: ['spare'] }, spare: entry } } })
    const options = { host, cwd, env: { SPARE_KEY: 'spare-secret' } }
    const { ask, close, status } = await startOverSsh([{ fault: 'unavailable' }], options)
    expect((await ask({ ...QUESTION, messages: ['confidential prompt'] })).said).toBe('confidential reply')
    expect(spare.requests).toMatchObject([
      { body: { model: 'other' }, headers: { authorization: 'Bearer spare-secret' } },
    ])
    expect(status()).toMatchObject({
      retriesTotal: 0,
      relay: { url: expect.stringMatching(/^ssh:\/\/\w+@/), flights: 1 },
    })

    const [pid] = host.relays()
    const shown = ['cmdline', 'environ'].map((name) => readFileSync(`/proc/${pid}/${name}`, 'utf8')).join('')
    expect(textIn(host.home) + shown).not.toMatch(/confidential|sk-test-key|spare-secret|query-secret/)
    expect(statSync(host.state).mode & 0o777).toBe(0o700)
    const listeners = async (kinds) => (await execa('ss', [kinds])).stdout.includes(`pid=${pid},`)
    expect([await listeners('-lnptu'), await listeners('-lnpx')]).toEqual([false, true])

    await close()
    await expect.poll(host.relays).toEqual([])
    expect(readdirSync(host.state).filter((name) => name.endsWith('.sock'))).toEqual([])
  })

  test("follows this server's retry parameters, and is started again if it is killed", async () => {
    const { ask, api, host, provider } = await startOverSsh([{ fault: 'unavailable' }], { set: { maxAttempts: 2 } })
    expect([(await ask()).status, provider.requests.length]).toEqual([424, 2])
    await api('PATCH', '/api/weaknet/params', { maxAttempts: 3 })
    expect([(await ask()).status, provider.requests.length]).toEqual([424, 5])
    process.kill(host.relays()[0], 'SIGKILL')
    expect([(await ask()).status, provider.requests.length]).toEqual([424, 8])
  })

  test('is copied once, and again when it differs; a slow copy is no stall, and an unused relay exits', async () => {
    const host = await sshHost()
    const { packed } = await remoteParcel()
    async function logIn(port, stallMs = 10_000) {
      const words = []
      const env = { PATH: process.env.PATH, ...host.env }
      const onWord = (word) => words.push(word)
      const dialer = new Dialer(parseSshUrl(host.urlAt(port), 'url'), { env, unusedMs: 300, onWord })
      const pipe = await dialer.dial(stallMs, new AbortController().signal)
      expect(pipe).not.toHaveProperty('reason')
      pipe.destroy()
      return words.includes('send')
    }
    writeFiles(host.state, { 'relay-old.mjs': '', 'relay-recent.mjs': '' })
    utimesSync(join(host.state, 'relay-old.mjs'), 0, 0)
    const slow = await slowUplink(host.port, packed.length / 3)
    expect(await logIn(slow.port, 1500)).toBe(true)
    expect(await logIn(host.port)).toBe(false)

    const programs = readdirSync(host.state).filter((name) => name.endsWith('.mjs'))
    expect(programs.sort()).toEqual([expect.stringMatching(/^relay-[\da-f]+\.mjs$/), 'relay-recent.mjs'])
    appendFileSync(join(host.state, programs[0]), 'damage')
    expect(await logIn(host.port)).toBe(true)
    await expect.poll(host.relays).toEqual([])
    expect(packed.length).toBeLessThan(200_000)
  })
})
