import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { commands } from '../../../orchestrator/cli/commands.ts'
import { ballast, ballastHere, serveBallast } from '../../support/ballast.ts'
import { scratchFolder } from '../../support/paths.ts'
import { DONE, open, QUESTION, STOP, say, scriptedProvider, stream } from '../../support/proxy.ts'
import { RELAY_ENV, startRelay } from '../../support/relay.ts'

const node = (source) => ['--', process.execPath, '-e', source]

test('every command has help that starts with its usage', async () => {
  for (const [name, entry] of commands) expect((await entry.load()).help).toContain(`ballast ${name}`)
  expect(await ballastHere(['serve', '--help'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('--upstream URL'),
  })
})

test.each([
  [['sever'], 'Unknown command "sever"'],
  [['serve', '--prot', '1'], "Unknown option '--prot'"],
  [['serve', '--port', '70000'], '--port must be a whole number from 0 to 65535'],
  [['serve', '--set', 'maxAttempts=0'], 'maxAttempts must be a whole number from 1 to 100'],
  [['serve', '--port', '0', '--upstream', 'api.test'], '--upstream must be a URL'],
  [['serve', '--port', '0', '--cache-url', 'mysql://x'], '--cache-url must start with redis://'],
  [['run', 'dsh', 'web'], 'Put the command after --'],
  [['setup', '--undo', '--tools'], '--undo takes neither'],
  [['stop', '--port', 'x'], '--port must be a whole number'],
  [['run', '--port', '0', '--', 'no-such-program'], 'not installed, or not on PATH'],
])('%j exits 2 and says why', async (args, words) => {
  // With --port 0, a command gets as far as taking over the process's signals.
  const run = args.includes('0') ? ballast : ballastHere
  expect(await run(args)).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringContaining(words) })
})

describe('serve', () => {
  test('prints the line for DSH, a token that works, and a line for each request', async () => {
    const provider = await scriptedProvider([{ fault: 'unavailable' }, { say: 'hi' }])
    const { url, baseUrl, output } = await serveBallast({
      upstream: provider.url,
      set: { backoffBaseMs: 100 },
      env: { BALLAST_TOKEN: '' },
    })
    expect(output()).toContain(`DEEPSEEK_BASE_URL=${baseUrl} dsh web`)
    const headers = { authorization: `Bearer ${/Token: (\S+)/.exec(output())[1]}` }
    expect((await fetch(`${url}/api/weaknet/stats/reset`, { method: 'POST', headers })).status).toBe(200)
    await open(baseUrl, { ...QUESTION, model: 'm\u001b[2J' }).done
    await expect.poll(output).toContain('#1 POST /chat/completions (m\\u{1b}[2J): 200 whole, cache miss, 2 attempts')
  })

  test('says in one line that its port is busy, and refuses itself as the upstream', async () => {
    const holder = createServer()
    await once(holder.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void holder.close())
    const port = String(holder.address().port)
    expect(await ballast(['serve', '--port', port])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/^ballast: Port \d+ is in use\..*$/),
    })
    await once(holder.close(), 'close')
    const looped = await ballast(['serve', '--port', port, '--upstream', `http://localhost:${port}/v1`])
    expect(looped).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--upstream is Ballast itself') })
  })

  test('does not start on a mistake in config.json', async () => {
    const cwd = scratchFolder()
    mkdirSync(join(cwd, 'ballast'))
    writeFileSync(join(cwd, 'ballast', 'config.json'), '{"upstreams": {"spare": {"uri": "x"}}}')
    expect(await ballast(['serve', '--port', '0'], { cwd })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('upstreams.spare.uri'),
    })
  })

  test('drains on SIGTERM: a reply under way finishes, and a waiting request is told to ask again', async () => {
    const rest = Promise.withResolvers()
    const provider = await scriptedProvider([stream([say('a'), rest.promise, STOP, DONE]), { fault: 'unavailable' }])
    const { baseUrl, stop, api } = await serveBallast({ upstream: provider.url, set: { backoffBaseMs: 60_000 } })
    const running = open(baseUrl)
    await expect.poll(() => running.reply.said).toBe('a')
    const waiting = open(baseUrl)
    await expect.poll(async () => (await api('GET', '/api/weaknet/status')).body.waitingRequests).toBe(1)
    const exit = stop()
    expect((await waiting.done).status).toBe(503)
    rest.resolve()
    expect(await running.done).toMatchObject({ broken: false, text: say('a') + STOP + DONE })
    expect((await exit).exitCode).toBe(0)
  })

  test('stops at once on a second signal, and still cancels its flights at a relay', async () => {
    const provider = await scriptedProvider([stream([say('a')], 'hang')])
    const relay = await startRelay(provider.url)
    const { baseUrl, stop, output } = await serveBallast({ flags: ['--relay', relay.url], env: RELAY_ENV })
    const running = open(baseUrl)
    await expect.poll(() => running.reply.said).toBe('a')
    void stop('SIGINT')
    await expect.poll(output).toContain('Repeat the signal')
    expect((await stop('SIGINT')).exitCode).toBe(0)
    await expect.poll(() => provider.requests[0].closed).toBe(true)
  })
})

describe('run', () => {
  test("gives the command its server, takes the upstream from the environment, and exits with the command's code", async () => {
    const provider = await scriptedProvider([{ say: 'hi' }])
    const source = `const { DEEPSEEK_BASE_URL: base, BALLAST_URL: url, BALLAST_TOKEN: token } = process.env
      const reply = await fetch(base + '/chat/completions', { method: 'POST', body: '{}' })
      const reset = await fetch(url + '/api/weaknet/stats/reset', { method: 'POST', headers: { authorization: 'Bearer ' + token } })
      console.log(reply.headers.get('x-ballast-cache'), reset.status, process.env.NO_PROXY)
      process.exit(7)`
    const env = { DEEPSEEK_BASE_URL: provider.url, HTTP_PROXY: 'http://127.0.0.1:1' }
    expect(await ballast(['run', ...node(source)], { env })).toMatchObject({
      exitCode: 7,
      stdout: 'miss 200 127.0.0.1',
      stderr: expect.stringMatching(/^ballast: page: http:[/\d.:]+ \(to sign in, run: ballast open --port \d+\)$/),
    })
  })

  test('takes a free port when another run has the default', async () => {
    const inner = [
      process.execPath,
      join(import.meta.dirname, '../../../orchestrator/main.ts'),
      'run',
      ...node('console.log(process.env.BALLAST_URL, process.env.OUTER)'),
    ]
    const { stdout } = await ballast(['run', '--', 'sh', '-c', 'OUTER=$BALLAST_URL exec "$@"', 'sh', ...inner])
    expect(new Set(stdout.match(/http:\S+/g)).size).toBe(2)
  })
})

test('status describes a running server, and exits 1 when there is none', async () => {
  const { url, stop, api } = await serveBallast()
  await expect.poll(async () => (await api('GET', '/api/weaknet/status')).body.mode).toBe('degraded')
  const env = { BALLAST_URL: url }
  expect((await ballastHere(['status'], env)).stdout).toMatch(
    /degraded \((yellow|red)\)\. The connection to 127\.0\.0\.1:1 was refused/,
  )
  expect(JSON.parse((await ballastHere(['status', '--json'], env)).stdout)).toMatchObject({ mode: 'degraded' })
  await stop()
  expect(await ballastHere(['status'], env)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('No Ballast is running'),
  })
})

test('demo shows a request dying, finishing through Ballast, and coming from the cache', async () => {
  const { exitCode, stdout } = await ballast(['demo'])
  expect(exitCode).toBe(0)
  expect(stdout).toMatch(/first, and" \[died[^]*4 attempts[^]*tables\." \[whole\][^]*cache hit[^]*tables\." \[whole\]/)
})

test('one Ballast can be the upstream of another, whose probes it passes on', async () => {
  const provider = await scriptedProvider([{ say: 'hi' }])
  const far = await serveBallast({ upstream: provider.url })
  const near = await serveBallast({ upstream: far.baseUrl })
  expect((await fetch(`${far.baseUrl}/models`, { method: 'HEAD' })).status).toBe(401)
  expect((await open(near.baseUrl).done).said).toBe('hi')
  expect((await far.stop()).stderr).toBe('')
})
