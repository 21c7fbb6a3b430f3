// The ways from DSH to the provider. `port` is what the user's machine connects to on the provider's host.
// `start` gets that as `address`, which a load balancer may stand in front of, and resolves to DSH's base URL.
import { sshWay } from './ssh-way.ts'

export const PROVIDER_PORT = 8000
const RELAY_PORT = 8001
const PROVIDER_FROM_ITS_HOST = `http://127.0.0.1:${PROVIDER_PORT}/v1`

export const WAYS = {
  Direct: { port: PROVIDER_PORT, start: async ({ address }) => `http://${address}/v1` },
  Ballast: {
    port: PROVIDER_PORT,
    start: ({ address, serve }) => serve(['--upstream', `http://${address}/v1`]),
  },
  Relay: {
    port: RELAY_PORT,
    async start({ address, serve, startBallast, network }) {
      const listening = ['--host', '0.0.0.0', '--port', `${RELAY_PORT}`, '--allow-plain-http']
      await startBallast(network.onProvider, ['relay', ...listening, '--upstream', PROVIDER_FROM_ITS_HOST])
      return serve(['--upstream', 'http://127.0.0.1:1', '--relay', `http://${address}`, '--allow-plain-http'])
    },
  },
  SSH: sshWay(PROVIDER_FROM_ITS_HOST),
}
