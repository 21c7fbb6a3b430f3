import { hash } from 'node:crypto'
import { on } from 'node:events'
import * as fs from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'
import type { Order } from './lines.ts'

/** Another machine of the user's may be on another release, so only what is long unused is removed. */
const KEPT_MS = 30 * 24 * 3_600_000

const read = (file: string): Buffer => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0))

/** The folder's mode is what keeps other users from the socket. Working inside it keeps the socket's path short. */
export function enterFolder(env: NodeJS.ProcessEnv): string {
  const home = env.BALLAST_HOME || join(env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'ballast')
  const folder = resolve(home, 'relay-v1')
  process.umask(0o077)
  fs.mkdirSync(folder, { recursive: true })
  process.chdir(folder)
  if (fs.statSync('.').uid !== process.getuid?.()) throw new Error(`${folder} belongs to another user.`)
  fs.chmodSync('.', 0o700)
  return folder
}

/** Each piece is saved as it comes, so a copy that is cut goes on from there. */
async function receive(part: string, length: number, askFrom: (offset: number) => void): Promise<Buffer> {
  let packed = read(part)
  // Not for appending: the bridge of a dead connection may still be writing the same bytes.
  const file = fs.openSync(part, fs.constants.O_WRONLY | fs.constants.O_CREAT)
  askFrom(packed.length)
  if (packed.length >= length) return packed
  for await (const [piece] of on(process.stdin, 'data') as AsyncIterable<[Buffer]>) {
    fs.writeSync(file, piece, 0, piece.length, packed.length)
    packed = Buffer.concat([packed, piece])
    if (packed.length >= length) break
  }
  return packed
}

function removeUnused(): void {
  for (const name of fs.readdirSync('.').filter((entry) => /\.(mjs|part|tmp|sock)$/.test(entry))) {
    const { mtimeMs = Date.now() } = fs.statSync(name, { throwIfNoEntry: false }) ?? {}
    if (Date.now() - mtimeMs > KEPT_MS) fs.rmSync(name, { force: true })
  }
}

/** Resolves to the relay's program, which is fetched from standard input unless a sound copy is here. */
export async function install({ sha256, packedBytes }: Order, askFrom: (offset: number) => void): Promise<string> {
  const file = resolve(`relay-${sha256.slice(0, 16)}.mjs`)
  if (hash('sha256', read(file)) === sha256) {
    fs.utimesSync(file, new Date(), new Date())
    return file
  }
  const part = `${file}.${packedBytes}.part`
  const packed = await receive(part, packedBytes, askFrom)
  fs.rmSync(part, { force: true })
  const program = brotliDecompressSync(packed)
  if (hash('sha256', program) !== sha256) throw new Error('The copy was damaged.')
  const draft = `${file}.${process.pid}.tmp`
  fs.writeFileSync(draft, program)
  fs.renameSync(draft, file)
  removeUnused()
  return file
}
