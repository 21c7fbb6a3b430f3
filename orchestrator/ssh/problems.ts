import { type Failure, failureOf } from '../../proxy/index.ts'
import type { Exit } from '../process/start.ts'
import { joinWords } from '../process/words.ts'
import { oneLine } from '../text/printable.ts'
import type { SshAddress } from './address.ts'

const MAX_QUOTE_LENGTH = 300
/** A shell reports a program that was killed with this code or a higher one, and ssh its own errors with 255. */
const KILLED = 128

/** OpenSSH's words for what no second try will cure, and what to do. It does not translate them. */
const REFUSALS: [words: RegExp, remedy: (command: string) => string][] = [
  [
    /REMOTE HOST IDENTIFICATION HAS CHANGED/,
    (command) => `Run "${command}" to see its warning. Do not accept the new host key unless you know why it changed.`,
  ],
  [/Host key verification failed/, (command) => `Run "${command}" once, and check the host's key.`],
  [
    /Permission denied \(|Too many authentication failures/,
    (command) =>
      `"${command}" must work with no password prompt: install a key with ssh-copy-id, or unlock it with ssh-add.`,
  ],
  [
    /bad configuration options|Bad owner or permissions|Can't open user config|Unable to negotiate|^usage: ssh/,
    () => 'Check the address and your SSH config.',
  ],
]

/** A failure with its message in two parts, and the link of the chain that is broken. */
export interface SshFailure extends Failure {
  link: 'ssh' | 'remote-node' | 'relay'
  problem: string
  remedy: string
}

const quote = (text: string): string => oneLine(text.replace(/^[@\s]+|[@\s.]+$/g, '')).slice(0, MAX_QUOTE_LENGTH)

const linesOf = (stderr: string): string[] => stderr.split('\n').filter((line) => line.trim())

function refused(link: SshFailure['link'], problem: string, remedy: string): SshFailure {
  return { ...failureOf('ssh_refused', { text: `${problem} ${remedy}` }), link, problem, remedy }
}

/** `what` completes the sentence "SSH to the host". */
export function unreachable({ destination }: SshAddress, what: string, stderr = ''): SshFailure {
  const last = linesOf(stderr).at(-1)
  const problem = `SSH to ${destination} ${what}${last ? `: ${quote(last)}` : ''}.`
  const remedy = 'Check the address, the network, and any firewall or VPN.'
  return { ...failureOf('ssh_unreachable', { text: problem }), link: 'ssh', problem, remedy }
}

export function noNode({ destination }: SshAddress, found: string): SshFailure {
  const problem = found
    ? `Node on ${destination} is ${quote(found)}, which is too old for the relay.`
    : `Node was not found on ${destination}.`
  return refused('remote-node', problem, 'Install Node 24.6 or newer there. Node 22.19 or a later 22 will do too.')
}

export function cannotStart({ destination }: SshAddress, why: string): SshFailure {
  const remedy = 'It needs a writable ~/.local/state there, or another folder in BALLAST_HOME.'
  return refused('relay', `The relay cannot be started on ${destination}: ${quote(why)}.`, remedy)
}

export function noPrograms(why: string): SshFailure {
  return refused('relay', `The relay's program cannot be read here: ${quote(why)}.`, 'Install Ballast again.')
}

/** Why ssh ended before the relay was reached. */
export function whyEnded(address: SshAddress, { code, startError }: Exit, stderr: string): SshFailure {
  const { destination, words } = address
  if (startError)
    return refused('ssh', `ssh cannot be run (${startError}).`, 'Install OpenSSH, or set BALLAST_SSH_COMMAND.')
  const lines = linesOf(stderr)
  for (const [pattern, remedy] of REFUSALS) {
    const line = lines.find((one) => pattern.test(one))
    if (line)
      return refused('ssh', `SSH to ${destination} failed: ${quote(line)}.`, remedy(joinWords(['ssh', ...words])))
  }
  if (code === undefined || code >= KILLED) return unreachable(address, 'failed', stderr)
  const problem = `SSH to ${destination} did not run a shell there: ${quote(lines.at(-1) ?? `exit code ${code}`)}.`
  return refused('ssh', problem, 'The account must be able to run sh. Check BALLAST_SSH_COMMAND too, if it is set.')
}
