import { once } from 'node:events'
import { appendFileSync, globSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { appendToLog } from '../../../orchestrator/server/log-file.ts'
import { addServer, readRecords, serverFolder } from '../../../orchestrator/server/registry.ts'
import { fileCode } from '../../../orchestrator/server/sign-in-files.ts'
import { listen } from '../../dsh-plugin/session.ts'
import { ballast, ballastHere, endServersAfterTest, NO_UPSTREAM, TOKEN } from '../../support/ballast.ts'
import { freePort } from '../../support/free-port.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { startBallast } from '../../support/proxy.ts'

function newHome() {
  const cwd = scratchFolder()
  const home = join(cwd, 'ballast')
  endServersAfterTest(home)
  return { cwd, home, ask: (...args) => ballastHere(args, { BALLAST_HOME: home }) }
}

const signIn = (url, code) =>
  fetch(`${url}/api/sign-in`, { method: 'POST', headers: { authorization: `Bearer ${code}` } })

test('status, logs, open and stop find a run and a server in the background, which many may start at once', async () => {
  const { cwd, home, ask } = newHome()
  const wait = [process.execPath, '-e', 'console.log(process.env.BALLAST_URL); setInterval(() => {}, 1000)']
  const run = ballast(['run', '--port', '0', '--', ...wait], { cwd })
  const runUrl = String(await once(run.stdout, 'data')).trim()
  const port = String(await freePort())
  const url = `http://127.0.0.1:${port}`
  const starts = await Promise.all(
    [1, 2].map(() => ballast(['start', '--port', port], { cwd, env: { BALLAST_TOKEN: TOKEN } })),
  )
  expect(starts.map(({ stdout }) => stdout).sort()).toEqual([
    `Ballast is running at ${url}`,
    `Ballast is running at ${url} already`,
  ])

  expect((await ask('status')).stdout).toMatch(/Server .*\(ballast run, process \d+\)[^]*Server .*\(in the background/)
  expect(JSON.parse((await ask('status', '--json')).stdout)).toMatchObject({
    url: runUrl,
    requestsTotal: 0,
    servers: [
      { url: runUrl, pid: run.pid },
      { url, command: 'start' },
    ],
  })
  await fetch(`${url}/v1/models`, { signal: AbortSignal.timeout(200) }).catch(() => {})
  await expect
    .poll(async () => (await ask('logs', '--port', port, '-n', '9')).stdout)
    .toContain(`[${port}] #1 GET /models`)
  expect((await ask('logs')).stdout).toMatch(/Started by "ballast run"[^]*Started by "ballast start"/)

  const [, code] = /#code=(\S+)/.exec((await ask('open', '--print', '--port', port)).stdout)
  const files = globSync(`${home}/**`).filter((path) => statSync(path).isFile())
  const onDisk = files.map((path) => path + readFileSync(path, 'latin1')).join()
  expect([onDisk.includes(code), onDisk.includes(TOKEN), /\.(limited-)?code/.test(onDisk)]).toEqual([
    false,
    false,
    true,
  ])
  expect([(await signIn(url, code)).status, (await signIn(url, code)).status]).toEqual([200, 401])

  expect((await ask('stop', '--port', port)).stdout).toMatch(/^Stopped \S+ \(in the background, process \d+\)$/)
  expect((await ask('stop')).stdout).toContain(`Stopped ${runUrl}`)
  // The run passes the signal on, and reports it as a shell does.
  expect(await run).toMatchObject({ exitCode: 143, stderr: expect.stringContaining('no request came') })
  expect(readdirSync(join(home, 'servers'))).toEqual([])
  expect(await ask('stop')).toMatchObject({ exitCode: 0, stdout: 'No Ballast is running.' })
})

test('a filed code stands for the token only at a server in the background, and only while it is fresh', async () => {
  const { cwd, home } = newHome()
  const [background, foreground] = [
    await startBallast(NO_UPSTREAM, { cwd, command: 'start' }),
    await startBallast(NO_UPSTREAM, { cwd, command: 'serve' }),
  ]
  const folderOf = ({ url }) => serverFolder(home, readRecords(home).find((record) => record.url === url).id)
  const tryCode = async (server, code) => (await signIn(server.url, code)).status
  expect(await tryCode(foreground, fileCode(folderOf(foreground), 'full'))).toBe(401)

  const old = fileCode(folderOf(background), 'full')
  const [file] = globSync(`${folderOf(background)}/*.code`)
  expect(await tryCode(background, /(\w+)\.code$/.exec(file)[1])).toBe(401)
  utimesSync(file, 0, 0)
  expect(await tryCode(background, old)).toBe(401)
  expect(await tryCode(background, fileCode(folderOf(background), 'full'))).toBe(200)
})

test("a killed server's record gets nobody else stopped, though its port and process id are in use again", async () => {
  const { home, ask } = newHome()
  const other = await startBallast(NO_UPSTREAM)
  await addServer(home, { id: 'abc', url: other.url, pid: process.pid, command: 'start', startedAt: 0 })
  writeFiles(home, { 'servers/def/server.json': '{"version":' })
  expect((await ask('stop')).stdout).toBe('No Ballast is running.')
})

test("start says why it cannot, and the server takes its proxy from DSH's .env", async () => {
  const { cwd, ask } = newHome()
  const stranger = new URL(await listen((_request, response) => response.end('<html>')))
  expect(await ballast(['start', '--port', stranger.port], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('is in use'),
  })
  expect((await ask('logs')).stdout).toContain('Could not start: Port')

  const asked = []
  const proxy = createServer((request, response) => response.end(String(asked.push(request.url))))
  proxy.on('connect', (request, socket) => socket.destroy(void asked.push(request.url)))
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close().closeAllConnections())
  writeFiles(cwd, { '.dsh/.env': `HTTPS_PROXY=http://127.0.0.1:${proxy.address().port}\n` })
  const upstream = ['--upstream', 'https://provider.invalid']
  const doctor = await ballastHere(['doctor', '--port', '2', ...upstream], { DSH_HOME: join(cwd, '.dsh') })
  expect([doctor.stdout.includes('through the proxy at'), asked.splice(0)[0]]).toEqual([true, 'provider.invalid:443'])
  await ballast(['start', '--port', '0', ...upstream], { cwd })
  await expect.poll(() => asked).toContain('provider.invalid:443')
})

test('the log is bounded, and --follow goes on across its rotation', async () => {
  const { cwd, home } = newHome()
  writeFiles(home, { 'server.log': `${'x'.repeat(2 * 2 ** 20 - 40)}\n` })
  appendToLog(home, '1', 'first')
  const following = ballast(['logs', '--follow', '--port', '1'], { cwd })
  await once(following.stdout, 'data')
  for (const line of ['second', 'third']) appendToLog(home, '1', line)
  appendFileSync(join(home, 'server.log'), '2026-01-01 00:00:00 [1] half a li')
  expect(statSync(join(home, 'server.log')).size).toBeLessThan(100)
  let shown = ''
  following.stdout.on('data', (chunk) => (shown += chunk))
  await expect.poll(() => shown).toContain('third')
  following.kill('SIGINT')
  expect((await following).stdout.replace(/^.*\] /gm, '')).toBe('first\nsecond\nthird')
})
