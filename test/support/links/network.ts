// Three network namespaces in a row: the user's machine, a router, and the provider's host. No packet leaves them.
import { execa } from 'execa'

export const PROVIDER_HOST = '10.77.2.2'
let serial = 0

export async function startNetwork(onFinished) {
  const prefix = `ballast-${process.pid}-${serial++}`
  const [client, router, provider] = ['client', 'router', 'provider'].map((name) => `${prefix}-${name}`)
  const within = (namespace) => ['ip', 'netns', 'exec', namespace]
  const sh = (namespace, script) => execa('ip', ['netns', 'exec', namespace, 'sh', '-ec', script])
  const nft = (rules) => execa('ip', ['netns', 'exec', router, 'nft', '-f', '-'], { input: rules })

  for (const namespace of [client, router, provider]) {
    await execa('ip', ['netns', 'add', namespace])
    onFinished(() => execa('ip', ['netns', 'delete', namespace]))
  }
  // One segment to a packet, so that loss and rate apply to each.
  const join = (side, namespace, subnet) => `
    ip link add ${side} gso_max_segs 1 type veth peer name eth0 gso_max_segs 1 netns ${namespace}
    ip addr add 10.77.${subnet}.1/24 dev ${side}; ip link set ${side} up`
  await sh(
    router,
    `${join('near', client, 1)}\n${join('far', provider, 2)}\nip link set lo up; echo 1 >/proc/sys/net/ipv4/ip_forward`,
  )
  const address = (subnet, host) => `ip link set lo up; ip link set eth0 up; ip addr flush dev eth0
    ip addr add 10.77.${subnet}.${host}/24 dev eth0; ip route replace default via 10.77.${subnet}.1`
  let clientHost = 2
  await Promise.all([sh(client, address(1, clientHost)), sh(provider, address(2, 2))])
  await nft(`table ip link {
    chain lasting { type filter hook forward priority 0; }
    chain blackout { type filter hook forward priority 1; }
  }`)

  return {
    onClient: within(client),
    onRouter: within(router),
    onProvider: within(provider),
    goDark: () => nft('add rule ip link blackout drop'),
    comeBack: () => nft('flush chain ip link blackout'),
    async changeAddress() {
      await nft(`add rule ip link lasting ip daddr 10.77.1.${clientHost} drop`)
      await sh(client, address(1, ++clientHost))
    },
    /** As a NAT does that has lost its table: open connections go dead, and new ones work. */
    async forgetConnections() {
      const { stdout } = await sh(client, `ss -Htn state established dst ${PROVIDER_HOST}`)
      const ports = [...stdout.matchAll(/10\.77\.1\.\d+:(\d+)/g)].map(([, port]) => port).join(', ')
      if (ports)
        await nft(['sport', 'dport'].map((end) => `add rule ip link lasting tcp ${end} { ${ports} } drop`).join('\n'))
    },
    async spoilUplink({ kilobits, lossPercent }) {
      await sh(client, `tc qdisc add dev eth0 root tbf rate ${kilobits}kbit burst 4k latency 3s`)
      await nft(`add rule ip link lasting numgen random mod 100 < ${lossPercent} drop`)
    },
    /** The router answers in the provider's place. */
    intercept: (isOn) => sh(router, `ip addr ${isOn ? 'add' : 'del'} ${PROVIDER_HOST}/32 dev lo`),
  }
}
