import { scratchFolder } from '../paths.ts'
import { startSshd } from '../sshd.ts'

const SSH_PORT = 8022

/** The first copy of the relay is part of what is measured, since the remote home starts empty. */
export function sshWay(providerFromItsHost) {
  return {
    port: SSH_PORT,
    async start({ address, serve, network, onFinished }) {
      const options = { host: '0.0.0.0', port: SSH_PORT, prefix: network.onProvider }
      const host = await startSshd(scratchFolder(onFinished), options)
      onFinished(() => host.stop())
      return serve(['--upstream', providerFromItsHost, '--relay', `ssh://${address}`], host.env)
    },
  }
}
