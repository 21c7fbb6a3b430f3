import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { freePort } from './free-port.ts'
import { writeFiles } from './paths.ts'

export const SSHD = '/usr/sbin/sshd'

async function makeKey(file) {
  await execa('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', '', '-f', file])
  return readFileSync(`${file}.pub`, 'utf8')
}

/** The processes that work in `folder` and run the relay's program. */
function relaysIn(folder) {
  const isRelay = (pid) =>
    readlinkSync(`/proc/${pid}/cwd`).startsWith(folder) &&
    readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[1].endsWith('.mjs')
  return readdirSync('/proc')
    .filter((pid) => {
      try {
        return isRelay(pid)
      } catch {
        return false
      }
    })
    .map(Number)
}

/**
 * Starts the real sshd, with keys, a config and a remote home of its own in `folder`. The remote PATH has `sh` and
 * this Node, and nothing else. `prefix` runs it in a network namespace.
 */
export async function startSshd(folder, { host = '127.0.0.1', port, prefix = [], settings = [], remoteEnv = [] } = {}) {
  const at = (name) => join(folder, name)
  const [hostKey] = await Promise.all([makeKey(at('host-key')), makeKey(at('user-key'))])
  port ??= await freePort()
  const home = at('remote home')
  for (const path of [home, at('bin')]) mkdirSync(path)
  symlinkSync(process.execPath, at('bin/node'))
  symlinkSync('/bin/sh', at('bin/sh'))
  // Started by root, sshd insists on this empty folder, which its service would have made.
  if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true })
  writeFiles(folder, {
    known_hosts: `the-server ${hostKey}`,
    sshd_config: [
      ...settings,
      `ListenAddress ${host}:${port}`,
      `HostKey ${at('host-key')}`,
      `AuthorizedKeysFile ${at('user-key.pub')}`,
      `SetEnv "HOME=${home}" PATH=${at('bin')} ${remoteEnv.join(' ')}`,
      'PidFile none',
      'StrictModes no',
      'PermitUserRC no',
      'PasswordAuthentication no',
      'KbdInteractiveAuthentication no',
      'DisableForwarding yes',
    ].join('\n'),
    ssh_config: [
      'HostKeyAlias the-server',
      `UserKnownHostsFile ${at('known_hosts')}`,
      'GlobalKnownHostsFile /dev/null',
      `IdentityFile ${at('user-key')}`,
      'IdentitiesOnly yes',
      'IdentityAgent none',
      // The default takes a tenth of a second for each login.
      'KexAlgorithms curve25519-sha256',
      '',
    ].join('\n'),
  })
  const [file, ...args] = [...prefix, SSHD, '-D', '-e', '-f', at('sshd_config')]
  const sshd = execa(file, args, { reject: false, stdin: 'ignore', buffer: false })
  let log = ''
  sshd.stderr.on('data', (chunk) => (log += chunk))
  while (!log.includes('Server listening')) {
    if (!Array.isArray(await Promise.race([once(sshd.stderr, 'data'), sshd]))) throw new Error(`sshd ended: ${log}`)
  }
  return {
    folder,
    home,
    port,
    /** Where the relay is installed. */
    state: join(home, '.local/state/ballast/relay-v1'),
    env: { BALLAST_SSH_COMMAND: `exec ssh -F ${at('ssh_config')}` },
    urlAt: (reachedAt = port) => `ssh://${userInfo().username}@${host}:${reachedAt}`,
    log: () => log,
    relays: () => relaysIn(folder),
    stop() {
      sshd.kill()
      for (const pid of relaysIn(folder)) process.kill(pid, 'SIGKILL')
    },
  }
}
