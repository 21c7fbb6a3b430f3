// Runs on the remote host for as long as one SSH connection lasts, and joins that to the relay's socket.
// It is sent with every login, so it must stay a few kilobytes.
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { connect, type Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { errorCode, messageOf } from '../../../common/errors.ts'
import { startInOwnSession } from '../../process/own-session.ts'
import { enterFolder, install } from './install.ts'
import { MARK, type Order, type Word } from './lines.ts'

const START_WAIT_MS = 60_000

const order = JSON.parse(process.argv[1] ?? '') as Order
const socketName = `${order.id}.sock`

function say(word: Word, detail: string | number = ''): void {
  process.stdout.write(`${MARK} ${word} ${detail}\n`)
}

async function reachRelay(): Promise<Socket> {
  const socket = connect(socketName)
  await once(socket, 'connect')
  return socket
}

/** The relay prints a line once it listens. */
async function startRelay(program: string): Promise<Socket> {
  const relay = startInOwnSession([program, socketName, String(order.unusedMs)])
  const complaint = await Promise.race([
    once(relay.stdout, 'data', { signal: AbortSignal.timeout(START_WAIT_MS) }).then(() => ''),
    text(relay.stderr),
  ])
  // If it has ended, that may be because the one from a login that was cut got there first.
  return reachRelay().catch((error: unknown) => {
    throw complaint ? new Error(complaint) : error
  })
}

async function findRelay(): Promise<Socket> {
  try {
    return await reachRelay()
  } catch (error) {
    // Left by a relay that was killed.
    if (errorCode(error) === 'ECONNREFUSED') rmSync(socketName, { force: true })
    return startRelay(await install(order, (offset) => say('send', offset)))
  }
}

process.stdin.on('end', () => process.exit())
say('node', process.version)
const beat = setInterval(say, order.beatMs, 'busy')
try {
  const folder = enterFolder(process.env)
  const socket = await findRelay()
  clearInterval(beat)
  say('ready', folder)
  // The local side speaks first, so that none of the relay's bytes is read as part of a line.
  process.stdin.once('data', () => socket.pipe(process.stdout)).pipe(socket)
  socket.on('close', () => process.exit())
} catch (error) {
  say('failed', messageOf(error).replaceAll('\n', ' '))
  process.exit(1)
}
