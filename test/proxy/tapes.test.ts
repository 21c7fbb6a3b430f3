import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { dirname, join } from 'node:path'
import Anthropic from '@anthropic-ai/sdk'
import OpenAI from 'openai'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { checkReachesTape } from '../../orchestrator/cli/tape-flags.ts'
import { setupRecordFile } from '../../orchestrator/dsh/home.ts'
import { openTape, parseUsageQuery, readUsage } from '../../proxy/index.ts'
import { joinDeltas } from '../../proxy/tapes/deltas.ts'
import { RunningOrder } from '../../proxy/tapes/running-order.ts'
import { ballastHere, NO_UPSTREAM } from '../support/ballast.ts'
import { root, scratchFolder } from '../support/paths.ts'
import { startBallast, startProxy } from '../support/proxy.ts'

const SAMPLE = join(root, 'test/samples/tape-v1')
const user = (content) => ({ role: 'user', content })
const said = (content) => ({ role: 'assistant', content })
const result = (content) => ({ role: 'tool', tool_call_id: 'c', content })
const chat = (...messages) => ({ model: 'm', stream: true, messages })
const echo = ({ body }) => ({ say: `Re: ${body.messages.at(-1).content}` })

async function withTape(mode, folder, start, { cwd = '/old/place', env = {}, repeats = false } = {}) {
  const news = []
  const tape = await openTape({ mode, folder, cwd, env, repeats, tell: (text) => news.push(text) })
  const server = await start({ tape })
  const text = () => readFileSync(join(folder, 'tape.yaml'), 'utf8')
  return { ...server, folder, news, text, finish: () => server.close().then(() => tape.finish()) }
}
const recording = (script, options?) =>
  withTape('record', scratchFolder(), (own) => startProxy(script, { delivery: 'buffered' }, own), options)
const playing = (folder, { mode = 'replay', upstream = NO_UPSTREAM, ...options } = {}) =>
  withTape(mode, folder, (own) => startBallast(upstream, own), options)

async function tapeOf(requests, script = echo) {
  const recorder = await recording(script)
  for (const request of requests) await recorder.ask(request)
  await recorder.finish()
  return recorder
}

describe('a replay', () => {
  const options = (baseURL) => ({ baseURL, apiKey: 'k', maxRetries: 0 })
  const request = { model: 'm', messages: [user('Edit it')] }
  const clients = {
    chat: async (url) => {
      const { choices } = await new OpenAI(options(url)).chat.completions.stream(request).finalChatCompletion()
      return choices[0].message.tool_calls.map((call) => JSON.parse(call.function.arguments))
    },
    responses: async (url) => {
      const stream = new OpenAI(options(url)).responses.stream({ model: 'm', input: 'Edit it' })
      return (await stream.finalResponse()).output.flatMap((item) => (item.arguments ? JSON.parse(item.arguments) : []))
    },
    anthropic: async (url) => {
      const stream = new Anthropic(options(url.replace(/\/v1$/, ''))).messages.stream({ ...request, max_tokens: 9 })
      return (await stream.finalMessage()).content.flatMap((block) => block.input ?? [])
    },
    'plain chat': async (url) => {
      const { choices } = await new OpenAI(options(url)).chat.completions.create(request)
      return choices[0].message.tool_calls.map((call) => JSON.parse(call.function.arguments))
    },
  }

  test.each(Object.keys(clients))('%s: the official client gets tool calls with the present folder', async (name) => {
    // The provider splits at spaces, so the path comes in several events.
    const argsIn = (folder) => [
      { path: `${folder}/a`, note: '好\r\n \u0000' },
      { run: `cd ${folder}; ls /my old place-2` },
    ]
    const turn = { say: 'On it, now.', calls: argsIn('/my old place').map((args) => ({ name: 'edit', args })) }
    const recorder = await recording([{ ...turn, fault: 'cut' }, turn], { cwd: '/my old place' })
    expect(await clients[name](recorder.baseUrl)).toEqual(argsIn('/my old place'))
    expect((await recorder.finish()).summary).toContain('Recorded 1 reply')
    const player = await playing(recorder.folder, { cwd: 'C:\\new "$&"' })
    expect(await clients[name](player.baseUrl)).toEqual(argsIn('C:\\new "$&"'))
    expect(await player.finish()).toEqual({ isGood: true, summary: 'Replayed 1 of 1 replies.' })
  })

  test('tells parallel conversations apart, and keeps their order', async () => {
    const [left, right] = ['left', 'right'].map((side) => user(`Please look at the ${side} side`))
    const { folder } = await tapeOf([chat(left), chat(right)])
    const player = await playing(folder)
    const early = player.open(chat(right))
    await expect.poll(() => player.status().activeRequests).toBe(1)
    expect(early.reply.status).toBeUndefined()
    expect((await player.ask(chat(left))).said).toContain('left')
    expect((await early.done).said).toContain('right')
  })

  test('passes over a step that nobody asks for', async () => {
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(AbortSignal.abort())
    onTestFinished(() => timeout.mockRestore())
    const order = new RunningOrder([1, 2, 3])
    await order.turnOf(2)
    await order.turnOf(3)
    expect(timeout).toHaveBeenCalledOnce()
  })

  test('reports a drift once, ignores times, and follows an id that a tool gave out', async () => {
    const [old, present] = [crypto.randomUUID(), crypto.randomUUID()]
    const task = (first, second) => [
      chat(user('Go'), said('a'), result(first)),
      chat(user('Go'), said('a'), result(first), said('b'), result(second)),
    ]
    const { folder } = await tapeOf(task('ok\n3 passed in 1.2s', `agent ${old} at 2026-01-01T10:00:00Z`))
    const requests = task('ok\n2 passed in 0.9s', `agent ${present} at 2027-02-02T11:11:11Z`)
    const drift = 'Step 1 has drifted in message 3, a tool result:\n  - 3 passed in …\n  + 2 passed in …'
    const player = await playing(folder)
    await player.ask(requests[0])
    expect((await player.ask(requests[1])).said).toContain(present)
    expect([player.news, (await player.finish()).isGood]).toEqual([[drift], true])

    const strict = await playing(folder, { mode: 'strict' })
    expect(await strict.ask(requests[0])).toMatchObject({
      status: 424,
      json: { error: { code: 'drifted', message: drift } },
    })
    expect((await strict.finish()).isGood).toBe(false)
  })

  test('refuses what it lacks, names the nearest step, and makes no connection', async () => {
    let connections = 0
    const listener = createServer((socket) => socket.destroy()).on('connection', () => connections++)
    await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => listener.close())
    const player = await playing(SAMPLE, { upstream: `http://127.0.0.1:${listener.address().port}/v1` })
    await player.api('GET', '/api/weaknet/status')
    await player.api('POST', '/api/weaknet/retry')
    const messageOf = async (...args) => (await player.ask(...args)).json.error.message
    expect(await messageOf(chat(user('Something else')))).toMatch(
      /step 1, .* message 1:\n.*- Say hello\n.*\+ Something/,
    )
    expect(await messageOf(null, { method: 'GET', path: '/models' })).toContain('no recording of GET /models')
    expect((await player.ask(chat(user('Say hello')))).said).toBe('Hello from /old/place')
    expect(await messageOf(chat(user('Say hello')))).toContain('has been played')
    const summary = 'Replayed 1 of 2 replies. Requests refused: 3. Left unplayed: step 2.'
    expect([await player.finish(), connections]).toEqual([{ isGood: false, summary }, 0])
    expect((await readUsage(player.home, parseUsageQuery({}))).groups).toEqual([])
  })

  test('does not mind a title that only one of the runs asked for, and may repeat', async () => {
    const title = chat({ role: 'system', content: 'Create a concise title for it.' }, user('Messages: [...]'))
    for (const [recorded, asked] of [
      [[title], []],
      [[], [title]],
    ]) {
      const player = await playing((await tapeOf([...recorded, chat(user('Go'))])).folder, { repeats: true })
      for (const request of [...asked, chat(user('Go')), chat(user('Go'))]) await player.ask(request)
      expect(await player.finish()).toEqual({ isGood: true, summary: 'Replayed 1 of 1 replies.' })
    }
  })
})

describe('a tape', () => {
  test('holds each message once, and replies from the cache too', async () => {
    const messages = Array.from({ length: 9 }, (_, index) => (index % 2 ? said : user)(`Message ${index}.`))
    const requests = [1, 3, 5, 7, 9, 9].map((length) => chat(...messages.slice(0, length)))
    const { text, provider } = await tapeOf(requests, () => ({ say: 'Many words in one event' }))
    expect(text().match(/Message \d/g)).toHaveLength(9)
    expect([text().match(/Many words in one event/g).length, provider.requests.length]).toEqual([6, 5])
  })

  test('holds the one flawed reply that was delivered, and plays it as it is', async () => {
    const flawed = ({ index }) => ({ say: `Try ${index}`, calls: [{ name: 'edit', args: '{"cut' }] })
    const { folder, provider, text } = await tapeOf([chat(user('Go'))], flawed)
    const last = `Try ${provider.requests.length - 1}`
    expect([last === 'Try 0', text().match(/Try \d/g)]).toEqual([false, [last]])
    expect((await (await playing(folder)).ask(chat(user('Go')))).said).toBe(last)
  })

  test('holds no credential, and flags what looks like another', async () => {
    const recorder = await recording(echo, { env: { DEPLOY_TOKEN: 'from-the-environment' } })
    await recorder.ask(chat(user(`sk-test-key from-the-environment\nghp_${'a1'.repeat(18)}`)))
    const { summary } = await recorder.finish()
    expect(recorder.text()).not.toMatch(/sk-test-key|from-the-environment/)
    const [, line] = /tape\.yaml:(\d+) looks like an access token/.exec(summary)
    expect(recorder.text().split('\n')[line - 1]).toContain('ghp_')
  })

  test('keeps apart tool calls that take turns, or share an index', () => {
    const piece = (index, text, id?) => ({
      choices: [{ delta: { tool_calls: [{ index, id, function: { arguments: text } }] } }],
    })
    const events = [
      piece(0, 'a', 'A'),
      piece(1, 'b', 'B'),
      piece(0, 'a'),
      piece(1, 'b'),
      piece(0, 'c', 'C'),
      piece(0, 'c'),
    ]
    expect(joinDeltas(events)).toEqual([piece(0, 'aa', 'A'), piece(1, 'bb', 'B'), piece(0, 'cc', 'C')])
  })

  const sample = readFileSync(join(SAMPLE, 'tape.yaml'), 'utf8')
  function saved(content) {
    const folder = scratchFolder()
    writeFileSync(join(folder, 'tape.yaml'), content)
    return folder
  }

  test('plays after Windows has saved it', async () => {
    const player = await playing(saved(Buffer.from(`\ufeff${sample.replaceAll('\n', '\r\n')}`, 'utf16le')), {
      mode: 'strict',
    })
    expect((await player.ask(chat(user('Say hello')))).said).toBe('Hello from /old/place')
    expect((await player.ask(chat(user('Say hello'), said('Hello from /old/place'), user('Two\nlines')))).said).toBe(
      'Bye',
    )
  })

  test.each([
    ['has version 2', sample.replace('version: 1', 'version: 2')],
    ['not a Ballast tape', ''],
    ['not valid YAML', `${sample}\n<<<<<<< HEAD\n`],
    ['step 1: the reply is not whole', sample.replace('finish_reason: stop', 'finish_reason: null')],
    ['step 2 needs part 4', sample.replace('1-3', '1-999999')],
  ])('is refused if %s', async (problem, content) => {
    await expect(playing(saved(content))).rejects.toThrow(problem)
  })

  test('outlasts a recording of nothing, and takes the place of no other file', async () => {
    const folder = scratchFolder()
    cpSync(SAMPLE, folder, { recursive: true })
    const recorder = await withTape('record', folder, (own) => startBallast(NO_UPSTREAM, own))
    expect([(await recorder.finish()).isGood, recorder.text()]).toEqual([false, sample])
    await expect(openTape({ mode: 'record', folder: saved('mine: true') })).rejects.toThrow('is not a tape')
  })
})

test('a DSH that is set up for another port would pass the tape by', () => {
  const home = scratchFolder()
  const edit = { file: 'settings.yaml', row: 'llm-deepseek', keys: ['baseURL'], value: 'http://127.0.0.1:4180/v1' }
  mkdirSync(dirname(setupRecordFile(home)))
  writeFileSync(setupRecordFile(home), JSON.stringify({ ballastHome: home, edits: [edit], plugins: [], upstreams: {} }))
  checkReachesTape('http://127.0.0.1:4180', { DSH_HOME: home })
  expect(() => checkReachesTape('http://127.0.0.1:3180', { DSH_HOME: home })).toThrow('give --port 4180')
})

test.each([
  [['--record', 'a', '--replay', 'b'], 'not both'],
  [['--strict'], '--strict goes with --replay'],
  [['--replay', join(SAMPLE, 'none')], 'There is no tape at'],
  [['--record='], 'needs a folder'],
])('ballast run refuses %j', async (flags, problem) => {
  const { exitCode, stderr } = await ballastHere(['run', ...flags, '--', 'true'])
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(problem)])
})
