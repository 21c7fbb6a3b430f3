import { get } from 'node:http'
import { json } from 'node:stream/consumers'
import { UserError } from '../../common/errors.ts'
import type { Status } from '../../proxy/index.ts'
import { integerFlag } from './command.ts'

export const DEFAULT_PORT = 3180
const TIMEOUT_MS = 5000

export const locationFlags = { url: { type: 'string' }, port: { type: 'string' } } as const

export const locationFlagsHelp = `  --url URL         The server (default: BALLAST_URL, else http://127.0.0.1:${DEFAULT_PORT})
  --port N          The same, for a server on 127.0.0.1`

export function serverUrl(flags: { url?: string | undefined; port?: string | undefined }): URL {
  const local = `http://127.0.0.1:${flags.port === undefined ? DEFAULT_PORT : integerFlag('port', flags.port, 1, 65_535)}`
  const url = URL.parse(flags.url ?? (flags.port === undefined ? process.env.BALLAST_URL || local : local))
  if (url?.protocol !== 'http:')
    throw new UserError(`${flags.url ? '--url' : 'BALLAST_URL'} must be a URL that starts with http://.`)
  return url
}

/** Undefined when nothing answers there. */
export function fetchStatus(server: URL): Promise<Status | undefined> {
  const token = process.env.BALLAST_TOKEN
  const options = {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }
  return new Promise((resolve, reject) => {
    get(new URL('/api/weaknet/status', server), options, (response) => {
      const settle = (body: unknown): void => {
        if (Object(body).severity) resolve(body as Status)
        else if (response.statusCode === 401)
          reject(new UserError(`${server.origin} needs its token. Set BALLAST_TOKEN.`))
        else reject(new UserError(`What answers at ${server.origin} is not Ballast (HTTP ${response.statusCode}).`))
      }
      json(response).then(settle, () => settle(undefined))
    }).on('error', () => resolve(undefined))
  })
}
