import { styleText } from 'node:util'
import type { Message } from '../../common/message.ts'
import { diagnose } from '../doctor/diagnose.ts'
import type { Finding } from '../doctor/finding.ts'
import { verdictMessages } from '../doctor/network-messages.ts'
import { checkProfileName } from '../dsh/home.ts'
import { say } from '../text/language.ts'
import { oneLine } from '../text/printable.ts'
import { padded } from './columns.ts'
import { integerFlag, parseCommandLine, printJson } from './command.ts'
import { dshFlag } from './dsh-flag.ts'
import { locationFlags, namedUrl } from './location-flags.ts'
import { sshRelayFlag } from './relay-flag.ts'

export const help = `Usage: ballast doctor [options]

Names what stands between DSH and its provider, and what to do about it. Exits 1 if anything does.
Run it where you start DSH. It changes no setting, and sends no key.
It reads files, and tries dsh only in a scratch home. So it does not see --patch files, !!js values or the operating
system's proxy settings, and it counts a DSH that has Ballast as its HTTP_PROXY as bypassing Ballast.

  --url URL         The server (default: the one that is set up, else BALLAST_URL, else one that is running)
  --port N          The same, for a server on 127.0.0.1
  --dsh BIN         The dsh program (default: the one on PATH)
  --profile NAME    The DSH profile whose patches count (default web)
  --upstream URL    The provider to probe (default: the server's, or the one that ballast serve would take)
  --relay URL       The ssh:// relay to try (default: the server's, or the one in config.json)
  --timeout MS      How long to wait for each provider (default 10000)
  --json            Print { ok, findings: [{ check, status, message, remedy, localized }] }`

const options = {
  ...locationFlags,
  profile: { type: 'string', default: 'web' },
  dsh: { type: 'string' },
  upstream: { type: 'string' },
  relay: { type: 'string' },
  timeout: { type: 'string', default: '10000' },
  json: { type: 'boolean' },
} as const

const COLOURS = { ok: 'green', warn: 'yellow', fail: 'red' } as const

function describe({ check, status, localized: { message, remedy } }: Finding): string {
  const word = styleText(COLOURS[status], padded(say(verdictMessages[status]()), 4))
  const line = `${word}  ${check.padEnd(12)}  ${oneLine(say(message))}`
  return remedy ? `${line}\n${' '.repeat(20)}${oneLine(say(remedy))}` : line
}

function conclusion(findings: Finding[]): Message {
  const failed = new Set(findings.filter(({ status }) => status === 'fail').map(({ check }) => check))
  if (failed.size > 0) return verdictMessages.blocked({ checks: [...failed] })
  return findings.some(({ status }) => status === 'warn') ? verdictMessages.warned() : verdictMessages.clear()
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, options)
  const findings = await diagnose({
    url: namedUrl(flags),
    isUrlFromFlag: (flags.url ?? flags.port) !== undefined,
    profile: checkProfileName(flags.profile),
    dsh: dshFlag(flags.dsh),
    upstream: flags.upstream,
    relay: flags.relay === undefined ? undefined : sshRelayFlag(flags.relay),
    timeoutMs: integerFlag('timeout', flags.timeout, 100, 600_000),
  })
  const isClear = findings.every(({ status }) => status !== 'fail')
  if (flags.json) printJson({ ok: isClear, findings })
  else console.log([...findings.map(describe), '', say(conclusion(findings))].join('\n'))
  return isClear ? 0 : 1
}
