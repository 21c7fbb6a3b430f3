import { request } from 'node:http'
import { onTestFinished } from 'vitest'
import { startProvider } from '../../orchestrator/provider/provider.ts'
import { startServer } from '../../orchestrator/server/server.ts'
import { apiClient, TOKEN, testEnv } from './ballast.ts'
import { scratchFolder } from './paths.ts'

/** Below the ranges that users may set, which only makes the tests quicker. */
export const QUICK = { backoffBaseMs: 1, backoffMaxMs: 5, heartbeatBaseIntervalMs: 50 }

export const QUESTION = { model: 'm', stream: true, messages: [{ role: 'user', content: 'hello' }] }
export const PATHS = { chat: '/chat/completions', responses: '/responses', anthropic: '/messages' }

export async function scriptedProvider(script, onFinished = onTestFinished) {
  const provider = await startProvider(script)
  onFinished(() => provider.close())
  return provider
}

/** The real server in this process, until the test ends. The same `cwd` again is a restart. */
export async function startBallast(
  upstream,
  { set = {}, onFinished = onTestFinished, cwd = scratchFolder(onFinished), env = {}, ...options } = {},
) {
  const warnings = []
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    upstream,
    overrides: { ...QUICK, ...set },
    cwd,
    env: testEnv(cwd, { BALLAST_TOKEN: TOKEN, ...env }),
    warn: (message) => warnings.push(message),
    ...options,
  })
  let closing
  const close = (deadline?) => (closing ??= server.close(deadline))
  onFinished(() => close())
  return {
    ...server,
    cwd,
    warnings,
    close,
    api: apiClient(server.url),
    status: () => server.weaknet.status(),
    open: (body?, options?) => open(server.baseUrl, body, options),
    ask: (body?, options?) => open(server.baseUrl, body, options).done,
  }
}

export async function startProxy(script, set = {}, options = {}) {
  const provider = await scriptedProvider(script, options.onFinished)
  return { provider, ...(await startBallast(provider.url, { set, ...options })) }
}

/**
 * Sends a request, and shows the reply as it grows. `done` resolves however it ends;
 * `broken` is true when the connection was lost before the response was complete.
 */
export function open(baseUrl, body = QUESTION, { path = PATHS.chat, method = 'POST', headers = {}, ...options } = {}) {
  const chunks = []
  const reply = {
    status: undefined,
    headers: {},
    trailers: {},
    broken: false,
    get bytes() {
      return Buffer.concat(chunks)
    },
    get text() {
      return this.bytes.toString()
    },
    get json() {
      return this.text.trimStart().startsWith('{') ? JSON.parse(this.text) : undefined
    },
    get said() {
      return saidIn(this.text)
    },
  }
  const outgoing = request(baseUrl + path, {
    method,
    agent: false,
    headers: { authorization: 'Bearer sk-test-key', ...headers },
    ...options,
  })
  const done = new Promise((resolve) => {
    outgoing.on('error', () => resolve(Object.assign(reply, { broken: true })))
    outgoing.on('response', (response) => {
      Object.assign(reply, { status: response.statusCode, headers: response.headers })
      response.on('data', (chunk) => chunks.push(chunk)).on('error', () => {})
      response.on('close', () =>
        resolve(Object.assign(reply, { broken: !response.complete, trailers: response.trailers })),
      )
    })
  })
  outgoing.end(body === null || typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body))
  return { reply, done, leave: () => outgoing.destroy() }
}

/** The answer's text in a reply of any dialect, streamed or not. Written apart from the proxy's own parser. */
function saidIn(text) {
  if (text.trimStart().startsWith('{')) {
    const body = JSON.parse(text)
    return body.choices?.[0].message.content ?? body.content?.[0].text ?? body.output?.[0].content[0].text
  }
  const events = [...text.matchAll(/^data: ?(\{.*\})\r?\n/gm)].map(([, data]) => JSON.parse(data))
  const textOf = (event) =>
    event.choices?.[0]?.delta?.content ??
    event.delta?.text ??
    (event.type === 'response.output_text.delta' ? event.delta : '')
  return events.map(textOf).join('')
}

export const event = (payload) => `data: ${JSON.stringify(payload)}\n\n`
export const delta = (fields, finish_reason = null, index = 0) =>
  event({ choices: [{ index, delta: fields, finish_reason }] })
export const say = (content) => delta({ content })
export const STOP = delta({}, 'stop')
export const DONE = 'data: [DONE]\n\n'

/** A turn of exactly these chunks. A promise among them holds back the rest. */
export const stream = (chunks, ending = 'end') => ({
  raw: { status: 200, headers: { 'content-type': 'text/event-stream' }, chunks, ending },
})

export const reply = (status, body, headers = {}) => ({
  raw: {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    chunks: [typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body)],
  },
})

/** For tests that never ask twice: the cache's thread is most of what a server costs to start. */
export const startUncached = (script, set = {}, options = {}) =>
  startProxy(script, { cacheEnabled: false, ...set }, options)
