import { readFile } from 'node:fs/promises'
import type { Socket } from 'node:net'
import { networkInterfaces } from 'node:os'

/** All connections that look within this time share one reading. */
const TABLE_LIFE_MS = 500
/** proc_net_tcp(5): the two ports, state 01 (established), the send queue, and the time-outs since the last progress. */
const ROW = /^ *\d+: \w+:(\w+) \w+:(\w+) 01 (\w+):\w+ \w+:\w+ (\w+)/gm

export interface SendState {
  unacknowledgedBytes: number
  retransmissions: number
}

/** Keep-alives pause while sent data is unacknowledged, and Node has no TCP_USER_TIMEOUT. Only Linux shows that state. */
export const showsSendState = process.platform === 'linux'

let table: { readAt: number; rows: Promise<Map<string, SendState>> } | undefined

async function readTable(): Promise<Map<string, SendState>> {
  const files = ['/proc/net/tcp', '/proc/net/tcp6'].map((path) => readFile(path, 'latin1').catch(() => ''))
  const rows = [...(await Promise.all(files)).join('').matchAll(ROW)].map((row): [string, SendState] => {
    const [localPort, remotePort, unacknowledgedBytes = 0, retransmissions = 0] = row
      .slice(1)
      .map((hex) => Number.parseInt(hex, 16))
    return [`${localPort} ${remotePort}`, { unacknowledgedBytes, retransmissions }]
  })
  return new Map(rows)
}

export async function sendStateOf({ localPort, remotePort }: Socket): Promise<SendState | undefined> {
  if (!showsSendState) return undefined
  if (!table || performance.now() - table.readAt > TABLE_LIFE_MS)
    table = { readAt: performance.now(), rows: readTable() }
  return (await table.rows).get(`${localPort} ${remotePort}`)
}

/** Whether the socket's own address is listed among this machine's. */
export function hasListedAddress({ localAddress }: Socket): boolean {
  try {
    const own = localAddress?.replace(/^::ffff:|%.*/g, '')
    return Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ address }) => address === own))
  } catch {
    // Android and some sandboxes do not let a program list them.
    return false
  }
}
