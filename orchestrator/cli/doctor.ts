import { styleText } from 'node:util'
import { UserError } from '../../common/errors.ts'
import { dshHome } from '../doctor/dsh-files.ts'
import { checkEnvFiles } from '../doctor/env-files.ts'
import type { Finding } from '../doctor/finding.ts'
import { checkRoutes } from '../doctor/route.ts'
import { checkServer, type Server } from '../doctor/server.ts'
import { checkSystemProxy } from '../doctor/system-proxy.ts'
import { checkUpstreams } from '../doctor/upstreams.ts'
import { oneLine } from '../text/printable.ts'
import { integerFlag, parseCommandLine, printJson } from './command.ts'
import { fetchStatus, locationFlags, locationFlagsHelp, serverUrl } from './running-server.ts'

export const help = `Usage: ballast doctor [options]

Names what stands between DSH and its provider, and what to do about it. Exits 1 if anything does.
Run it where you start DSH. It changes no setting, and sends no key.

${locationFlagsHelp}
  --profile NAME    The DSH profile whose patches count (default web)
  --upstream URL    The provider to probe (default: the server's, or the one that ballast serve would take)
  --timeout MS      How long to wait for each provider (default 10000)
  --json            Print the findings as JSON`

const options = {
  ...locationFlags,
  profile: { type: 'string', default: 'web' },
  upstream: { type: 'string' },
  timeout: { type: 'string', default: '10000' },
  json: { type: 'boolean' },
} as const

const COLOURS = { ok: 'green', warn: 'yellow', fail: 'red' } as const

async function askServer(url: URL): Promise<Server> {
  try {
    return { url, status: await fetchStatus(url) }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { url, refusal: error.message }
  }
}

function describe({ check, status, message, remedy }: Finding): string {
  const line = `${styleText(COLOURS[status], status.padEnd(4))}  ${check.padEnd(12)}  ${oneLine(message)}`
  return remedy ? `${line}\n${' '.repeat(20)}${oneLine(remedy)}` : line
}

function conclusion(findings: Finding[]): string {
  const failed = new Set(findings.filter(({ status }) => status === 'fail').map(({ check }) => check))
  if (failed.size > 0) return `In the way: ${[...failed].join(', ')}.`
  if (findings.some(({ status }) => status === 'warn')) return 'No check failed, but see the warnings.'
  return 'Nothing stands between DSH and its provider.'
}

export async function main(argv: string[]): Promise<number> {
  const { flags } = parseCommandLine(argv, options)
  const timeoutMs = integerFlag('timeout', flags.timeout, 100, 600_000)
  const { env } = process
  const home = dshHome(env)
  const server = await askServer(serverUrl(flags))

  // In the order that a request meets them.
  const findings = [
    ...checkEnvFiles(process.cwd(), home),
    ...checkRoutes(home, flags.profile, server, env),
    checkSystemProxy(server, env),
    checkServer(server),
    ...(await checkUpstreams(server, { upstream: flags.upstream, timeoutMs, env })),
  ]
  const isClear = findings.every(({ status }) => status !== 'fail')
  if (flags.json) printJson({ ok: isClear, findings })
  else console.log([...findings.map(describe), '', conclusion(findings)].join('\n'))
  return isClear ? 0 : 1
}
