import { describe, expect, test } from 'vitest'
import { exchangesOf } from '../../../orchestrator/windtunnel/cases/steps.ts'
import { checkBehaviour } from '../../../orchestrator/windtunnel/checks/behaviour.ts'
import { checkContract } from '../../../orchestrator/windtunnel/checks/contract.ts'
import { checkMocks } from '../../../orchestrator/windtunnel/checks/side-effects.ts'
import { readConversation, readToolResult } from '../../../orchestrator/windtunnel/releases/conversation.ts'
import { Mocks } from '../../../orchestrator/windtunnel/script/mocks.ts'
import { Playback } from '../../../orchestrator/windtunnel/script/playback.ts'

const request = (offered = [], system = '') => ({
  path: '/v1/chat/completions',
  headers: { 'x-team': 'blue' },
  body: {
    model: 'small',
    messages: [{ role: 'system', content: system }],
    tools: offered.map((name) => ({ function: { name } })),
  },
})

/** A turn in which the model was asked once. */
function played(script, offered = [], system = '') {
  const playback = new Playback('s', script)
  playback.reply(request(offered, system))
  playback.turnEnded({ kind: 'completed' })
  return playback
}

const findings = (checks) =>
  checks.filter(({ status }) => status !== 'pass').map(({ status, id, message }) => `${status} ${id} ${message}`)
const behaviour = (playback, expected?) => findings(checkBehaviour({ expect: expected }, playback, () => undefined))

test.each([
  [[], undefined, ['Follow the script.: ']],
  [[{ say: 'a' }, { prompt: 'Two' }, { say: 'b' }], 'One', ['One: a', 'Two: b']],
  [[{ prompt: 'One' }, { say: 'a' }], undefined, ['One: a']],
  [[{ command: '/go' }, { say: 'a' }], undefined, ['command: a']],
  [[{ restart: true }, { say: 'a' }], undefined, ['restart: ', 'Follow the script.: a']],
  [[{ http: 'GET /' }, { say: 'a', for: 'side' }], undefined, ['http: a']],
])('the script %j with the prompt %j divides into %j', (script, prompt, expected) => {
  const exchanges = exchangesOf(script, prompt)
  expect(
    exchanges.map(
      ({ step, replies }) => `${step.prompt ?? Object.keys(step)[0]}: ${replies.map(({ say }) => say).join()}`,
    ),
  ).toEqual(expected)
})

test("a side request or a subagent never takes the session's step", () => {
  const playback = new Playback('s', [{ say: 'main' }, { say: 'aside', for: 'side' }])
  const said = ['subagent', 'side', 'side', undefined].map((from) => playback.reply(request(), from).say)
  expect(said).toEqual(['done', 'aside', 'done', 'main'])
  expect(playback.requests).toHaveLength(1)
})

test.each([
  [[{ say: 'a' }, { say: 'b' }], /^fail L2.script Step 2 of 2 was never played/],
  [[{ say: 'a' }, { say: 'b', for: 'side' }], /^fail L2.script .*no side request came/],
  [[{ call: 'a' }, { say: 'b', sent: { contains: ['c'] } }], /^fail L2.script Step 2/],
  [[{ call: 'a' }, { say: 'done' }], /^warn L2.script .*the step before it ended the turn/],
])('of %j, the last step is not played', (script, finding) => {
  expect(behaviour(played(script))).toEqual([expect.stringMatching(finding)])
})

test.each([
  [{ model: /^sm/, headers: { 'X-Team': 'blue' }, requests: 1 }, []],
  [{ model: 'large' }, ['got the model "small", not "large"']],
  [{ headers: { authorization: /./ } }, ['got the authorization header undefined']],
  [{ requests: 2 }, ['got 1 request, not 2']],
])('the provider is expected to get %j', (sent, problems) => {
  expect(behaviour(played([]), { sent })).toEqual(problems.map((text) => expect.stringContaining(text)))
})

test('a step after a command that began no turn is told so', () => {
  const playback = new Playback('s', [{ command: '/go' }, { call: 'a' }])
  playback.begin(playback.exchanges[0])
  expect(behaviour(playback)).toEqual([
    expect.stringContaining('Step 2 of 2 was never played: the command before it began no turn'),
  ])
})

test("a step's own expectation of its request names the step", () => {
  expect(behaviour(played([{ say: 'a', sent: { contains: ['tea'] } }]))).toEqual([
    expect.stringContaining('never sent "tea" at step 1'),
  ])
})

test('every turn but the last must complete', () => {
  const playback = new Playback('s', [{ prompt: 'One' }, { prompt: 'Two' }])
  for (const exchange of playback.exchanges) {
    playback.begin(exchange)
    playback.turnEnded({ kind: 'error' })
  }
  expect(behaviour(playback, { turn: 'error' })).toEqual([
    expect.stringContaining('Turn 1 ended as error, not completed'),
  ])
})

test.each([
  [['shout'], '', 'pass'],
  [['read'], 'Use shout.', 'fail'],
  [['run_code'], 'shout(args: {})', 'pass'],
  [['run_code'], 'shout_twice(args: {})', 'fail'],
])('with the tools %j and the system prompt %j, L1.visible gives %s', (offered, system, status) => {
  const tools = [{ name: 'shout', description: 'Shouts.', parameters: { type: 'object' }, hasBody: true, hooks: {} }]
  const checks = checkContract({}, { tools }, played([], offered, system))
  expect(checks.filter(({ id }) => id === 'L1.visible')).toMatchObject([{ status }])
})

test.each([
  [{ type: 'array', items: {} }, 'warn'],
  [{ type: 'array', items: { type: 'string' } }, 'fail'],
])('with the output schema %j, a render that passes made-up input on gives %s', (output, status) => {
  const tools = [{ name: 't', output, hooks: { render: { returned: ['example'] } } }]
  expect(checkContract({}, { tools }, played([], ['t'])).filter(({ id }) => id === 'L1.render')).toMatchObject([
    { status },
  ])
})

test.each([
  [() => ({ text: /a/ }), 'an instance of RegExp'],
  [() => Promise.reject(new Error('late')), 'an instance of Promise'],
])('an args function that gives no JSON is a mistake in the case', (args, problem) => {
  expect(() => behaviour(played([{ call: 'shout', args }]))).toThrow(
    `The args function of step 1 failed with a value that is not JSON: it holds ${problem}.`,
  )
})

test('a call to a misspelt tool is offered the nearest name', () => {
  const playback = played([{ call: 'shuot' }], ['read', 'shout'])
  playback.calls.push({ name: 'shuot', result: { isError: true, code: 'UNKNOWN_TOOL', text: 'unknown tool' } })
  expect(behaviour(playback)).toEqual([expect.stringMatching(/^warn L2.error .*Did you mean "shout"\?/)])
})

describe('the shapes of other releases', () => {
  const content = [{ type: 'text', text: 'HI' }]

  test("a tool's result is read wrapped in a block, or bare", () => {
    const bare = { toolCallId: 'a', isError: true, content }
    for (const message of [bare, { content: [bare] }])
      expect(readToolResult(message)).toEqual({ id: 'a', isError: true, text: 'HI' })
  })

  test.each([
    {
      system: [{ type: 'text', text: 'Be brief.' }],
      messages: [{ role: 'user', content: [{ type: 'tool_result', content }] }],
      tools: [{ name: 'shout' }],
    },
    { instructions: 'Be brief.', input: [{ type: 'function_call_output', output: 'HI' }], tools: [{ name: 'shout' }] },
  ])('a request is read in Messages and in Responses', (body) => {
    const { messages, tools } = readConversation(body)
    expect(messages.filter(({ text }) => text)).toEqual([
      { role: 'system', text: 'Be brief.' },
      { role: 'tool', text: 'HI' },
    ])
    expect(tools).toEqual(['shout'])
  })
})

test('mocks report what was not asked for, what did not fit, and their own mistakes', async () => {
  const mocks = new Mocks({
    'GET https://a.example/unused': {},
    'POST http://a.example:81/echo?v=1': ({ body }) => ({ body, headers: { 'Content-Type': 'text/x' } }),
    'GET https://a.example/broken': () => ({ stauts: 1 }),
  })
  const ask = async (method, host, path, body = '') =>
    (await mocks.answer({ method, path, headers: { host }, bytes: Buffer.from(body) })).raw
  expect(await ask('POST', 'a.example:81', '/echo?w=2&v=1', '[1]')).toMatchObject({
    status: 200,
    headers: { 'content-type': 'text/x' },
    chunks: ['[1]'],
  })
  expect([await ask('POST', 'a.example:81', '/echo?v=2'), await ask('GET', 'a.example', '/broken')]).toMatchObject([
    { status: 404 },
    { status: 500 },
  ])
  expect(findings(checkMocks(mocks))).toEqual(
    [/No mock fits "POST a.example:81\/echo\?v=2"/, /broken.*Did you mean "status"/, /never asked for .*unused/].map(
      (one) => expect.stringMatching(one),
    ),
  )
  expect(new Set(mocks.hosts)).toEqual(new Set(['a.example:443', 'a.example:81']))
})
