import type { Localized } from '../../common/message.ts'
import { Store } from '../lib/store.ts'

/** Stands for the token. It stays in memory: whatever a browser stores reaches the disk, where an agent can read it. */
export const sessionKey = new Store<string | undefined>(undefined)

/** Counts the changes that this page has made, after each of which everything on show is fetched again. */
export const changes = new Store(0)

export class ApiError extends Error {
  /** The server's own code, or `unreachable` when no Ballast answered. */
  readonly code: string
  readonly localized: Localized<'message'>['localized']

  constructor(code: string, message = code, localized?: ApiError['localized']) {
    super(message)
    this.code = code
    this.localized = localized
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError('unreachable')
}

/** Spells out the characters with which other people's text could hide or reorder what stands around it. */
function inert(text: string): string {
  const spell = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`
  return text.replaceAll('\r\n', '\n').replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, spell)
}

/** All that the page shows comes through here or through `readText`. */
export function parseJson<Shape>(text: string): Shape {
  return JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? inert(value) : value))
}

export const readJson = async <Shape>(response: Response): Promise<Shape> => parseJson(await response.text())
export const readText = async (response: Response): Promise<string> => inert(await response.text())

interface CallOptions {
  method?: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  body?: object
  signal?: AbortSignal
  bearer?: string
}

/** Rejects unless the server said yes. */
export async function call(path: string, options: CallOptions = {}): Promise<Response> {
  const { method, body, signal, bearer = sessionKey.value } = options
  const response = await fetch(path, {
    method,
    signal,
    body: body && JSON.stringify(body),
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    cache: 'no-store',
  })
  if (response.ok) return response
  if (response.status === 401 && bearer && bearer === sessionKey.value) sessionKey.set(undefined)
  const { error } = await readJson<{ error: ApiError }>(response)
  throw new ApiError(error.code, error.message, error.localized)
}

export async function change<Shape>(method: CallOptions['method'], path: string, body?: object): Promise<Shape> {
  const result = await readJson<Shape>(await call(path, { method, body }))
  changes.set(changes.value + 1)
  return result
}

/** A plain link cannot send the key. */
export async function download(path: string, fileName: string): Promise<void> {
  const href = URL.createObjectURL(await (await call(path)).blob())
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  URL.revokeObjectURL(href)
}
