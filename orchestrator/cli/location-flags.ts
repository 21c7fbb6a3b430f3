import { UserError } from '../../common/errors.ts'
import { integerFlag } from './command.ts'
import { commandMessages } from './command-messages.ts'

export const locationFlags = { url: { type: 'string' }, port: { type: 'string' } } as const

export interface LocationFlags {
  url?: string | undefined
  port?: string | undefined
}

export function portFlag({ port }: LocationFlags): number | undefined {
  return port === undefined ? undefined : integerFlag('port', port, 1, 65_535)
}

/** The server that `--url`, `--port` or BALLAST_URL names, if any does. */
export function namedUrl(flags: LocationFlags): URL | undefined {
  const port = portFlag(flags)
  const text = flags.url ?? (port ? `http://127.0.0.1:${port}` : process.env.BALLAST_URL || undefined)
  if (text === undefined) return undefined
  const url = URL.parse(text)
  if (url?.protocol === 'http:') return url
  throw new UserError(commandMessages.notHttp({ source: flags.url === undefined ? 'BALLAST_URL' : '--url' }))
}
