import { once } from 'node:events'
import { UserError } from '../../common/errors.ts'
import { startRelayServer } from '../server/relay-server.ts'
import { logActivity } from './activity-log.ts'
import { integerFlag, interruption, parseCommandLine } from './command.ts'
import { lineWriter } from './line-writer.ts'
import { listenerFlags, listenerOptions } from './server-flags.ts'

const DEFAULT_PORT = 3181

const flags = {
  ...listenerFlags,
  cert: { type: 'string' },
  key: { type: 'string' },
  expiry: { type: 'string', default: '600' },
  'max-memory': { type: 'string', default: '512' },
} as const

export const help = `Usage: ballast relay [options]

Runs on a well-connected host of your own. A local "ballast serve --relay URL" sends its flights here, and reads on
from the last byte after any cut. Both ends need the same BALLAST_RELAY_TOKEN.

If you can log in to that host with SSH, you do not need this command: ballast run --relay ssh://user@host -- dsh web

  --port N            Port to listen on (default ${DEFAULT_PORT})
  --host ADDRESS      Interface to listen on (default 127.0.0.1, for use behind a TLS proxy)
  --upstream URL      The provider's base URL (default: config.json, else DEEPSEEK_BASE_URL, else DeepSeek's API)
  --cert FILE         TLS certificate chain, in PEM
  --key FILE          Its private key
  --allow-plain-http  Listen on another interface without TLS
  --set KEY=VALUE     Set a retry or time-out parameter; may be repeated
  --expiry SECONDS    How long a flight is kept with nobody reading it (default ${flags.expiry.default})
  --max-memory MIB    Memory for all requests and replies together (default ${flags['max-memory'].default})`

export async function main(argv: string[]): Promise<number> {
  const given = parseCommandLine(argv, flags).flags
  if ((given.cert === undefined) !== (given.key === undefined)) throw new UserError('--cert and --key go together.')
  const stop = once(interruption(), 'abort')
  const [print, printError] = [lineWriter(process.stdout), lineWriter(process.stderr)]
  const relay = await startRelayServer({
    ...listenerOptions(given, DEFAULT_PORT),
    tls: given.cert !== undefined && given.key !== undefined ? { certFile: given.cert, keyFile: given.key } : undefined,
    allowPlainHttp: given['allow-plain-http'],
    expiryMs: integerFlag('expiry', given.expiry, 1, 86_400) * 1000,
    memoryBytes: integerFlag('max-memory', given['max-memory'], 1, 65_536) * 2 ** 20,
    warn: (message) => printError(`warning: ${message}`),
  })
  print(`Ballast relay is listening on ${relay.url}\nUpstreams: ${relay.upstreams.join(', ')}`)
  logActivity(relay, (line) => print(`${new Date().toISOString()} ${line}`))
  await stop
  await relay.close()
  return 0
}
