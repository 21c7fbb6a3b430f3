import { UserError } from '../../common/errors.ts'
import { parseAssignments } from '../../proxy/index.ts'
import { withDshEnvFile } from '../dsh/env-file.ts'
import { DEFAULT_PORT } from '../server/listen.ts'
import type { ServerOptions } from '../server/server.ts'
import { type CommandLine, integerFlag } from './command.ts'
import { commandMessages } from './command-messages.ts'

/** The flags that a relay takes as well. */
export const listenerFlags = {
  port: { type: 'string' },
  host: { type: 'string', default: '127.0.0.1' },
  upstream: { type: 'string' },
  set: { type: 'string', multiple: true },
  'allow-plain-http': { type: 'boolean', default: false },
} as const

export const serverFlags = {
  ...listenerFlags,
  'require-token': { type: 'boolean', default: false },
  'allow-host': { type: 'string', multiple: true },
  'allow-origin': { type: 'string', multiple: true },
  'cache-url': { type: 'string' },
  relay: { type: 'string' },
  'allow-direct': { type: 'boolean', default: false },
} as const

export const serverFlagsHelp = `  --port N            Port to listen on (default ${DEFAULT_PORT}; 0 takes a free one)
  --host ADDRESS      Interface to listen on (default 127.0.0.1; any other makes every route need the token)
  --require-token     Make every route need the token on loopback too, as it must behind a reverse proxy
  --allow-host NAME   Answer on loopback to this name in the Host header too; may be repeated
  --allow-origin URL  Answer web pages of this origin; may be repeated
  --upstream URL      The provider's base URL (default: config.json, else DEEPSEEK_BASE_URL, else DeepSeek's API)
  --set KEY=VALUE     Set a parameter for this run only (see docs/parameters.md); may be repeated
  --cache-url URL     Share the cache through Redis (redis:// or rediss://)
  --relay URL         Resume cut replies through a server of yours (default: config.json; "none" for no relay):
                      ssh://user@host[:port], or the https:// URL of a "ballast relay", with BALLAST_RELAY_TOKEN
  --allow-direct      Go to the provider directly while the relay cannot be reached
  --allow-plain-http  Accept an http:// relay that is not on loopback`

export function listenerOptions(
  flags: CommandLine<typeof listenerFlags>['flags'],
  defaultPort: number,
): Pick<ServerOptions, 'host' | 'port' | 'overrides' | 'env'> & { upstream: string | undefined } {
  // An empty host would mean every interface.
  if (flags.host.trim() === '') throw new UserError(commandMessages.empty({ name: 'host' }))
  return {
    host: flags.host.replace(/^\[(.*)\]$/, '$1'),
    port: flags.port === undefined ? defaultPort : integerFlag('port', flags.port, 0, 65_535),
    upstream: flags.upstream,
    overrides: parseAssignments(flags.set ?? []),
    env: process.env,
  }
}

export function serverOptions(flags: CommandLine<typeof serverFlags>['flags']): Omit<ServerOptions, 'warn'> {
  const { relay: url, 'allow-direct': allowDirect, 'allow-plain-http': allowPlainHttp } = flags
  return {
    ...listenerOptions(flags, DEFAULT_PORT),
    env: withDshEnvFile(process.env),
    requireToken: flags['require-token'],
    allowHosts: flags['allow-host'],
    allowOrigins: flags['allow-origin'],
    cacheUrl: flags['cache-url'],
    relay: { url, allowDirect, allowPlainHttp },
    cwd: process.cwd(),
  }
}
