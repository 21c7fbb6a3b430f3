// Behaves as DSH 0.1.7's Messages adapter does by its source: paths, headers, the session log, which errors it repeats.
import { setTimeout as sleep } from 'node:timers/promises'

const REPEATS = 5
const REPEATED = ['EMPTY_RESPONSE', 'RATE_LIMIT', 'SERVER', 'TIMEOUT', 'TRANSPORT']

/** `status` is undefined for an error event. The first row that fits decides. */
function failureFrom({ error: { type, message } = {} }, status?) {
  const rows = [
    ['AUTH', [401, 403], ['authentication_error', 'permission_error']],
    ['QUOTA', [402], []],
    ['RATE_LIMIT', [429], ['rate_limit_error']],
    ['INVALID_REQUEST', [400, 413], ['invalid_request_error']],
    ['SERVER', [undefined, status >= 500 && status], ['api_error', 'overloaded_error']],
  ]
  const [code = `HTTP_${status}`] =
    rows.find(([, statuses, types]) => statuses.includes(status) || types.includes(type)) ?? []
  return { code, message }
}

export function messagesClient(baseUrl, session = 'session-1') {
  const root = baseUrl.replace(/(\/v1)?\/*$/, '/v1')
  const headers = {
    'user-agent': 'deepseek-harness/0.1.7-rc.2',
    'x-api-key': 'sk-test-key',
    'anthropic-version': '2023-06-01',
    'x-deepseek-harness-session-id': session,
  }
  let log = []
  let logged = 0

  async function once(content) {
    log.push({ seq: logged++, time: Date.now() })
    const body = JSON.stringify({
      model: 'deepseek-flash',
      stream: true,
      messages: [{ role: 'user', content }],
      max_tokens: 256_000,
      dsh_plugin_packages: [{ name: 'some-plugin', version: '1.0.0' }],
      dsh_session_log: { events: log },
    })
    const response = await fetch(`${root}/messages`, { method: 'POST', headers, body, redirect: 'error' })
    if (!response.ok) return failureFrom(await response.json(), response.status)
    log = []
    const events = [...(await response.text()).matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data))
    const error = events.find(({ type }) => type === 'error')
    if (error) return failureFrom(error)
    if (events.at(-1)?.type !== 'message_stop') return { code: 'STREAM_CLOSED' }
    return { said: events.map(({ delta }) => delta?.text ?? '').join('') }
  }

  return {
    async ask(content = [{ type: 'text', text: 'hello' }]) {
      for (let repeats = 0; ; repeats++) {
        const result = await once(content).catch(() => ({ code: 'TRANSPORT' }))
        if (repeats === REPEATS || !REPEATED.includes(result.code)) return { ...result, repeats }
        await sleep(5)
      }
    },
    async upload(bytes) {
      const body = new FormData()
      body.set('file', new Blob([bytes]), 'image.png')
      return (await fetch(`${root}/files`, { method: 'POST', headers, body })).json()
    },
  }
}
