import Anthropic from '@anthropic-ai/sdk'
import OpenAI, { toFile } from 'openai'
import { expect, test } from 'vitest'
import { reply, startProxy } from '../support/proxy.ts'

const ANSWER = 'the one right answer, all of it'
const messages = [{ role: 'user', content: 'hello' }]
const openai = ({ baseUrl }) => new OpenAI({ baseURL: baseUrl, apiKey: 'sk-test-key' })
const anthropic = ({ baseUrl }) => new Anthropic({ baseURL: baseUrl, apiKey: 'sk-test-key' })

const ways = {
  'chat, streamed': async (proxy) => openai(proxy).chat.completions.stream({ model: 'm', messages }).finalContent(),
  'chat, plain': async (proxy) =>
    (await openai(proxy).chat.completions.create({ model: 'm', messages })).choices[0].message.content,
  'Responses, streamed': async (proxy) =>
    (await openai(proxy).responses.stream({ model: 'm', input: 'hello' }).finalResponse()).output[0].content[0].text,
  'Responses, plain': async (proxy) =>
    (await openai(proxy).responses.create({ model: 'm', input: 'hello' })).output_text,
  'Messages, streamed': async (proxy) =>
    anthropic(proxy).messages.stream({ model: 'm', max_tokens: 99, messages }).finalText(),
  'Messages, plain': async (proxy) =>
    (await anthropic(proxy).messages.create({ model: 'm', max_tokens: 99, messages })).content[0].text,
}

test.each(Object.entries(ways))('%s finishes through an outage and cuts', async (_, ask) => {
  const faults = ['cut', 'clean-cut', 'error-then-done', 'rate-limit']
  const proxy = await startProxy([...faults.map((fault) => ({ say: ANSWER, fault })), { say: ANSWER }], {
    holdHeadersMs: 0,
    holdPlainHeadersMs: 0,
  })
  await proxy.provider.close()
  const answer = ask(proxy)
  await expect.poll(() => proxy.status().retriesTotal).toBeGreaterThan(2)
  await proxy.provider.reopen()
  expect(await answer).toBe(ANSWER)
  expect(proxy.status().requestsTotal).toBe(1)
})

test.each(['chat, plain', 'Messages, plain'])('%s does not retry after Ballast has given up', async (way) => {
  const proxy = await startProxy([{ fault: 'unavailable' }], { maxAttempts: 2 })
  await expect(ways[way](proxy)).rejects.toMatchObject({
    status: 424,
    message: expect.stringContaining('gave up after 2 attempts'),
  })
  expect(proxy.provider.requests).toHaveLength(2)
})

test.each(['chat, streamed', 'Responses, streamed', 'Messages, streamed'])(
  '%s hears the cause of an error that comes after the 200',
  async (way) => {
    const ready = Promise.withResolvers()
    const proxy = await startProxy(() => ready.promise, { holdHeadersMs: 0 })
    const answer = ways[way](proxy).catch((error) => error)
    await expect.poll(() => proxy.provider.requests.length).toBe(1)
    ready.resolve({ fault: 'bad-key' })
    expect((await answer).message).toContain('The API key is not valid.')
    expect(proxy.weaknet.journal().recent).toMatchObject([{ status: 200, outcome: 'error', error: { status: 401 } }])
  },
)

test('a live stream that ends early throws, where the client alone would end in silence', async () => {
  const proxy = await startProxy([{ say: ANSWER, fault: 'clean-cut', paceMs: 20 }], { delivery: 'live' })
  const read = async (baseUrl) =>
    Array.fromAsync(await openai({ baseUrl }).chat.completions.create({ model: 'm', messages, stream: true }))
  expect(await read(proxy.provider.url)).toHaveLength(5)
  await expect(read(proxy.baseUrl)).rejects.toThrow('terminated')
})

test('models, files and embeddings pass through', async () => {
  const proxy = await startProxy([
    reply(200, { data: [{ id: 'm' }] }),
    reply(200, { id: 'f' }),
    reply(200, { data: [{ embedding: [1] }] }),
  ])
  const client = openai(proxy)
  expect((await client.models.list()).data).toEqual([{ id: 'm' }])
  expect(
    (await client.files.create({ file: await toFile(Buffer.from('image bytes'), 'a.png'), purpose: 'vision' })).id,
  ).toBe('f')
  expect(
    (await client.embeddings.create({ model: 'm', input: 'x', encoding_format: 'float' })).data[0].embedding,
  ).toEqual([1])
  expect(proxy.provider.requests[1].bytes.toString()).toContain('image bytes')
})
