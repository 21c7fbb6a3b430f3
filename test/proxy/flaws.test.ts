import OpenAI from 'openai'
import { describe, expect, test } from 'vitest'
import { flawedAnswers } from '../../orchestrator/provider/flaws.ts'
import { RepetitionDetector } from '../../proxy/dialects/repetition.ts'
import { DONE, delta, PATHS, QUESTION, STOP, say, startProxy, stream } from '../support/proxy.ts'
import { startRelayed } from '../support/relay.ts'
import { noise } from '../support/seeded.ts'

const GOOD = { say: 'the whole answer' }
const TASK = { ...QUESTION, tools: [{ type: 'function', function: { name: 'read' } }] }
const BUFFERED = { delivery: 'buffered' }
const MARKUP = flawedAnswers.leaked_call.say.split('\n\n')[1]
const lastOf = ({ weaknet }) => weaknet.journal().recent[0]
const reasonsOf = (proxy) => lastOf(proxy).attempts.map(({ failure }) => failure?.reason)
const call = (fields, index = 0) => delta({ tool_calls: [{ index, ...fields }] })
const CALLED = delta({}, 'tool_calls') + DONE

/** One server for a table of turns, each of which is the first answer to a request of its own. */
async function firstReasons(turns, { body = TASK, path = PATHS.chat } = {}) {
  const queue = []
  const proxy = await startProxy(() => queue.shift() ?? GOOD, BUFFERED)
  const reasons = {}
  for (const [name, turn] of Object.entries(turns)) {
    queue.push(turn)
    const reply = await proxy.ask({ ...body, name }, { path })
    reasons[name] = reasonsOf(proxy)[0] ?? 'passes'
    expect([name, reply.status, reply.text.includes('whole')]).toEqual([name, 200, reasons[name] !== 'passes'])
  }
  return reasons
}

const all = (turns, reason) => Object.fromEntries(Object.keys(turns).map((name) => [name, reason ?? name]))

describe.each(Object.values(PATHS).flatMap((path) => [true, false].map((streamed) => [path, streamed])))(
  '%s (stream: %s)',
  (path, streamed) => {
    const asking = { path, body: { ...TASK, stream: streamed } }

    test('each flaw is asked for again', async () => {
      // A whole Responses body has no way to promise a call.
      const { missing_call: _, ...others } = flawedAnswers
      const turns = path === PATHS.responses && !streamed ? others : flawedAnswers
      expect(await firstReasons(turns, asking)).toEqual(all(turns))
      const nameless = { calls: [{ name: '', args: {} }] }
      expect(await firstReasons({ nameless }, asking)).toEqual({ nameless: 'broken_call' })
    })

    test('what only looks like one passes in one attempt', async () => {
      const turns = {
        'a call with no arguments': { calls: [{ name: 'list', args: '' }] },
        'reasoning and a call': { reasoning: 'Read it.', calls: [{ name: 'read', args: { path: '中' } }] },
        'markup in a code block': { say: `It looks like this:\n\n\`\`\`xml\n${MARKUP}\n\`\`\`` },
        'markup in a sentence': { say: 'The model opens a call with <｜DSML｜tool_calls> and then names the tool.' },
        'markup in backticks': { say: 'The tag is `<｜DSML｜tool_calls>`' },
        'markup that prose follows': { say: `${MARKUP}\nThat is what the parser expects.` },
        'a long numbered table': {
          say: Array.from({ length: 700 }, (_, row) => `| ${row} | ok | ok | ok |`).join('\n'),
        },
        'a word 500 times': { say: 'hello '.repeat(500) },
        'a repetitive file': { calls: [{ name: 'write', args: { content: '0,'.repeat(20_000) } }] },
      }
      expect(await firstReasons(turns, asking)).toEqual(all(turns, 'passes'))
    })
  },
)

test('the calls of chat servers are told apart, however they number them', async () => {
  const whole = (id, name) => call({ id, function: { name, arguments: '{"a":1}' } })
  const turns = {
    'all with index 0': stream([whole('1', 'a'), whole('2', 'a'), CALLED]),
    'with neither index nor id': stream([
      ...['a', 'b'].map((name) => delta({ tool_calls: [{ function: { name, arguments: '{}' } }] })),
      STOP,
      DONE,
    ]),
    'the name in every delta': stream([
      ...['{"a"', ':1}'].map((part) => call({ function: { name: 'a', arguments: part } })),
      CALLED,
    ]),
    'a new id in every delta': stream([
      call({ id: '1', function: { name: 'a', arguments: '{' } }),
      call({ id: '2', function: { arguments: '}' } }),
      CALLED,
    ]),
    'free text for a custom tool': stream([
      call({ id: '1', type: 'custom', custom: { name: 'a', input: 'ls' } }),
      CALLED,
    ]),
    'cut by the length limit': stream([call({ function: { name: 'a', arguments: '{"a' } }), delta({}, 'length'), DONE]),
  }
  expect(await firstReasons(turns)).toEqual(all(turns, 'passes'))
})

test("other models' markup is known, whole or cut", async () => {
  const turns = {
    cut: { say: '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="re' },
    doubled: { say: MARKUP.replaceAll('｜', '｜｜') },
    older: {
      say: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>read<｜tool▁sep｜>{}<｜tool▁call▁end｜><｜tool▁calls▁end｜>',
    },
    qwen: { say: 'Reading.\n<tool_call>\n{"name": "read", "arguments": {}}\n</tool_call>' },
    glm: { say: '<tool_call>read\n<arg_key>path</arg_key><arg_value>a</arg_value></tool_call>\n' },
  }
  expect(await firstReasons(turns)).toEqual(all(turns, 'leaked_call'))
  expect(await firstReasons(turns, { body: QUESTION })).toEqual(all(turns, 'passes'))
})

describe('a flaw that stays', () => {
  test.each([
    ['directly', (script) => startProxy(script, BUFFERED)],
    ['through a relay', (script) => startRelayed(script, { set: BUFFERED })],
  ])('is delivered as it is after two more tries, named, and not cached (%s)', async (_, start) => {
    const proxy = await start([flawedAnswers.missing_call])
    expect(await proxy.ask(TASK)).toMatchObject({ status: 200, said: 'I will read it.' })
    expect([proxy.provider.requests.length, lastOf(proxy)]).toMatchObject([
      3,
      { outcome: 'whole', cached: false, flaw: { reason: 'missing_call' } },
    ])
    expect((await proxy.ask(TASK)).headers['x-ballast-cache']).toBe('miss')
  })

  test.each([
    [{ maxAttempts: 2 }, 2],
    [{ flawRetries: 0 }, 1],
    [{ flawChecks: ['loop'] }, 1],
  ])('with %j costs %i', async (set, requests) => {
    const { ask, provider } = await startProxy([flawedAnswers.no_answer], { ...BUFFERED, ...set })
    expect([(await ask(TASK)).status, provider.requests.length]).toEqual([200, requests])
  })

  test('and never ends is cut within thousands of tokens, and fails visibly', async () => {
    const proxy = await startProxy([stream([say('again ').repeat(7000)], 'hang')], BUFFERED)
    expect(await proxy.ask(TASK)).toMatchObject({ status: 424, text: expect.stringContaining('repeated itself') })
    expect(reasonsOf(proxy)).toEqual(['loop', 'loop', 'loop'])
  })

  test('reaches an SDK that has seen its text, since that would not ask again', async () => {
    const seen = Promise.withResolvers()
    const proxy = await startProxy([stream([say('I will read it.'), seen.promise, CALLED]), GOOD])
    const chunks = await new OpenAI({ baseURL: proxy.baseUrl, apiKey: 'k' }).chat.completions.create(TASK)
    for await (const _ of chunks) seen.resolve()
    expect([proxy.provider.requests.length, lastOf(proxy).flaw.reason]).toEqual([1, 'missing_call'])
  })
})

test.each([
  ['a filtered reply', [say('Well'), delta({}, 'content_filter')], QUESTION, 'miss'],
  ['an empty one', [delta({ reasoning_content: 'Hm' }, 'length')], QUESTION, 'miss'],
  ['one at its length limit, with tools', [say('Well'), delta({}, 'length')], TASK, 'miss'],
  ['one at its length limit, without', [say('Well'), delta({}, 'length')], QUESTION, 'hit'],
])('the cache, after %s', async (_, chunks, body, result) => {
  const { ask } = await startProxy([stream([...chunks, DONE])])
  await ask(body)
  expect((await ask(body)).headers['x-ballast-cache']).toBe(result)
})

test.each([
  ['a character', '!', 1],
  ['a word', ' the', 4],
  ['a Chinese sentence', '让我再检查一下这个文件。', 2],
  ['a passage of 800 characters', noise('passage', 800), 4],
  ['one of 3,000', noise('passage', 3000), 4],
])('a loop of %s is found within 4,500 tokens', (_, passage, tokenLength) => {
  const detector = new RepetitionDetector()
  detector.add(noise('before', 5000))
  const text = passage.repeat(Math.ceil(20_000 / passage.length))
  for (let token = 0; token < 4500; token++) detector.add(text.slice(token * tokenLength, (token + 1) * tokenLength))
  expect(detector.loopedTokens).toBeGreaterThan(0)
})
