import { joinWords, splitWords } from '../process/words.ts'
import type { SshAddress } from './address.ts'
import { MARK } from './remote/lines.ts'

/** None of these concerns host keys or how the user is authenticated. */
const OPTIONS = [
  // Nobody is there to answer a prompt.
  'BatchMode=yes',
  // The rest of a config that was written for working at a prompt.
  'ClearAllForwardings=yes',
  'ForwardAgent=no',
  'ForwardX11=no',
  'RemoteCommand=none',
  'RequestTTY=no',
  // We end our connections without notice, so the user's other sessions must never ride on one.
  'ControlMaster=no',
]

/** A shell that is not interactive seldom has a version manager on its PATH. */
const NODE_PLACES = [
  'node',
  '"${NVM_DIR:-$HOME/.nvm}"/versions/node/*/bin/node',
  '"$HOME"/.local/share/fnm/node-versions/*/installation/bin/node',
  '"$HOME"/.local/share/mise/installs/node/*/bin/node',
  '"$HOME"/.asdf/installs/nodejs/*/bin/node',
  '"$HOME"/.volta/tools/image/node/*/bin/node',
  '"$HOME"/.local/bin/node',
  '/opt/homebrew/bin/node',
]

/** Those whose zstd takes a dictionary. On Node 23 and early 24, a request could not be sent as a difference. */
const NODE_VERSIONS = ['v22.19.*', 'v22.[2-9][0-9].*', 'v24.[6-9].*', 'v24.[1-9][0-9].*', 'v2[5-9].*', 'v[3-9][0-9].*']

export interface SshOptions {
  connectTimeoutMs: number
  /** Whether to use a connection that the user's ControlMaster holds open. */
  mayShare: boolean
}

/** The remote command is the one word `sh`, which means the same to every login shell. */
export function sshArgv(
  { words }: SshAddress,
  { connectTimeoutMs, mayShare }: SshOptions,
  env: NodeJS.ProcessEnv,
): string[] {
  const options = [
    ...OPTIONS,
    `ConnectTimeout=${Math.ceil(connectTimeoutMs / 1000)}`,
    ...(mayShare ? [] : ['ControlPath=none']),
  ]
  const args = [...options.flatMap((option) => ['-o', option]), ...words, 'sh']
  const command = env.BALLAST_SSH_COMMAND?.trim()
  if (!command) return ['ssh', ...args]
  // As with GIT_SSH_COMMAND, a shell reads the command, and our words follow it untouched.
  return process.platform === 'win32'
    ? [...splitWords(command), ...args]
    : ['/bin/sh', '-c', `${command} "$@"`, 'ssh', ...args]
}

/**
 * For the remote `sh` to read: finds a Node that is new enough, and becomes it. The braces make the shell read all of
 * this before it runs any, so what follows on its input goes to Node.
 */
export function startScript(nodeArgs: string[]): string {
  return `{
found=
for node in ${NODE_PLACES.join(' ')}; do
  version=$("$node" --version 2>/dev/null </dev/null) || continue
  case $version in
    ${NODE_VERSIONS.join(' | ')}) exec "$node" ${joinWords(nodeArgs)} ;;
  esac
  found=\${found:-$version}
done
echo "${MARK} no-node $found"
exit
}
`
}
