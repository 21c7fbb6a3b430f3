import { joined, type Message } from '../../common/message.ts'
import { type Failure, failureOf } from '../../proxy/index.ts'
import type { Exit } from '../process/start.ts'
import { joinWords } from '../process/words.ts'
import { oneLine } from '../text/printable.ts'
import type { SshAddress } from './address.ts'
import { sshMessages as said } from './messages.ts'

const MAX_QUOTE_LENGTH = 300
/** A shell reports a program that was killed with this code or a higher one, and ssh its own errors with 255. */
const KILLED = 128

/** OpenSSH's words for what no second try will cure, and what to do. It does not translate them. */
const REFUSALS: [words: RegExp, remedy: (particulars: { command: string }) => Message][] = [
  [/REMOTE HOST IDENTIFICATION HAS CHANGED/, said.hostKeyChanged],
  [/Host key verification failed/, said.hostKeyUnknown],
  [/Permission denied \(|Too many authentication failures/, said.needsKey],
  [
    /bad configuration options|Bad owner or permissions|Can't open user config|Unable to negotiate|^usage: ssh/,
    () => said.checkConfig(),
  ],
]

/** A failure with its message in two parts, and the link of the chain that is broken. */
export interface SshFailure extends Failure {
  link: 'ssh' | 'remote-node' | 'relay'
  problem: Message
  remedy: Message
}

const quote = (text: string): string => oneLine(text.replace(/^[@\s]+|[@\s.]+$/g, '')).slice(0, MAX_QUOTE_LENGTH)

const linesOf = (stderr: string): string[] => stderr.split('\n').filter((line) => line.trim())

function refused(link: SshFailure['link'], problem: Message, remedy: Message): SshFailure {
  return { ...failureOf('ssh_refused', { text: joined(problem, remedy) }), link, problem, remedy }
}

function unreachable(what: Message, stderr = ''): SshFailure {
  const last = linesOf(stderr).at(-1)
  const problem = last ? said.quoting({ what, words: quote(last) }) : said.plain({ what })
  return { ...failureOf('ssh_unreachable', { text: problem }), link: 'ssh', problem, remedy: said.checkNetwork() }
}

export function cancelled({ destination: host }: SshAddress): SshFailure {
  return unreachable(said.cancelled({ host }))
}

export function silent({ destination: host }: SshAddress, ms: number, stderr: string): SshFailure {
  return unreachable(said.silent({ host, seconds: Math.round(ms / 1000) }), stderr)
}

export function noNode({ destination: host }: SshAddress, found: string): SshFailure {
  const problem = found ? said.oldNode({ host, version: quote(found) }) : said.noNode({ host })
  return refused('remote-node', problem, said.installNode())
}

export function cannotStart({ destination: host }: SshAddress, why: string): SshFailure {
  return refused('relay', said.cannotStart({ host, why: quote(why) }), said.needsFolder())
}

export function noPrograms(why: string): SshFailure {
  return refused('relay', said.noPrograms({ why: quote(why) }), said.reinstall())
}

/** Why ssh ended before the relay was reached. */
export function whyEnded(
  { destination: host, words }: SshAddress,
  { code, startError }: Exit,
  stderr: string,
): SshFailure {
  if (startError) return refused('ssh', said.noSsh({ why: startError }), said.installSsh())
  const lines = linesOf(stderr)
  const failed = said.failed({ host })
  for (const [pattern, remedy] of REFUSALS) {
    const line = lines.find((one) => pattern.test(one))
    if (!line) continue
    const command = joinWords(['ssh', ...words])
    return refused('ssh', said.quoting({ what: failed, words: quote(line) }), remedy({ command }))
  }
  if (code === undefined || code >= KILLED) return unreachable(failed, stderr)
  const last = lines.at(-1)
  const problem = said.quoting({ what: said.noShell({ host }), words: last ? quote(last) : said.exitCode({ code }) })
  return refused('ssh', problem, said.allowShell())
}
