import { parseAssignments, SetupError } from '../../proxy/index.ts'
import type { ServerOptions } from '../server/server.ts'
import { UserError } from '../user-error.ts'
import { type CommandLine, integerFlag } from './command.ts'
import { DEFAULT_PORT } from './running-server.ts'

export const serverFlags = {
  port: { type: 'string' },
  host: { type: 'string', default: '127.0.0.1' },
  upstream: { type: 'string' },
  set: { type: 'string', multiple: true },
  'cache-url': { type: 'string' },
} as const

export const serverFlagsHelp = `  --port N          Port to listen on (default ${DEFAULT_PORT}; 0 takes a free one)
  --host ADDRESS    Interface to listen on (default 127.0.0.1; any other makes every route need the token)
  --upstream URL    The provider's base URL (default: config.json, else DEEPSEEK_BASE_URL, else DeepSeek's API)
  --set KEY=VALUE   Set a parameter for this run only; may be repeated
  --cache-url URL   Share the cache through Redis (redis:// or rediss://)`

export function serverOptions(flags: CommandLine<typeof serverFlags>['flags']): Omit<ServerOptions, 'warn'> {
  // An empty host would mean every interface.
  if (flags.host.trim() === '') throw new UserError('--host must not be empty.')
  try {
    return {
      host: flags.host.replace(/^\[(.*)\]$/, '$1'),
      port: flags.port === undefined ? DEFAULT_PORT : integerFlag('port', flags.port, 0, 65_535),
      upstream: flags.upstream,
      cacheUrl: flags['cache-url'],
      overrides: parseAssignments(flags.set ?? []),
      cwd: process.cwd(),
      env: process.env,
    }
  } catch (error) {
    throw error instanceof SetupError ? new UserError(error.message) : error
  }
}
