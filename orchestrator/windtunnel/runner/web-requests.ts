/** The `http` and `rpc` steps. */
import pTimeout from 'p-timeout'
import { messageOf } from '../../../common/errors.ts'
import { fieldsOf, parseJson } from '../../../common/json.ts'
import type { CallResult } from '../cases/case.ts'
import { rpcRequest, signIn, type WebAddress } from '../releases/web.ts'

/** A stream of events never ends, so only what it sends at first is read. */
const STREAM_READ_MS = 500

async function textOf(response: Response): Promise<string> {
  if (!response.headers.get('content-type')?.includes('event-stream')) return response.text()
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
  const first = reader && (await pTimeout(reader.read(), { milliseconds: STREAM_READ_MS, message: false }))
  await reader?.cancel()
  return first?.value ?? ''
}

/** `request` is a method and a path. The result's code is the status. */
export async function httpRequest(
  web: WebAddress,
  request: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<CallResult> {
  const [method, path] = request.split(' ')
  try {
    const response = await fetch(web.origin + path, {
      method,
      signal,
      redirect: 'manual',
      // As DSH's page would send it.
      headers: { ...(await signIn(web)), origin: web.origin, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    const text = await textOf(response)
    return { isError: response.status >= 400, code: String(response.status), text, value: parseJson(text) }
  } catch (error) {
    return { isError: true, text: messageOf((error as Error).cause ?? error) }
  }
}

export async function rpcCall(web: WebAddress, path: string, payload: unknown = {}): Promise<CallResult> {
  const response = await httpRequest(web, `POST ${path}`, rpcRequest(path, payload))
  if (response.isError) return response
  const { ok, value, error } = fieldsOf(fieldsOf(response.value).result)
  if (ok) return { isError: false, text: JSON.stringify(value) ?? '', value }
  const { code, message } = fieldsOf(error)
  return {
    isError: true,
    code: typeof code === 'string' ? code : undefined,
    text: typeof message === 'string' ? message : response.text,
  }
}
