/** @import { Server } from './address.js' */
/** @import { Autostart } from './autostart.js' */
import { hash, randomBytes } from 'node:crypto'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ask, parseJson } from './http.js'

const TIMEOUT_MS = 10_000

/**
 * By the folder of their server, with which they end.
 * @type {Map<string, string>}
 */
const keys = new Map()

/**
 * A server in the background trusts whoever can write in its folder, which an agent in the sandbox cannot.
 * Only the hash of the code is written, so reading there gains nothing.
 * @param {Server} server
 * @param {string} folder
 * @returns {Promise<string | undefined>}
 */
async function signIn(server, folder) {
  const record = Object(parseJson(await readFile(join(folder, 'server.json'), 'utf8').catch(() => '')))
  // A stranger on our port could name another server's folder, and take the code there.
  if (record.command !== 'start' || record.url !== server.url?.origin) return undefined
  const code = randomBytes(24).toString('base64url')
  const file = join(folder, `${hash('sha256', code)}.code`)
  await writeFile(file, '')
  try {
    const call = { body: {}, signal: AbortSignal.timeout(TIMEOUT_MS) }
    const { key } = /** @type {{ key: string }} */ (await ask({ ...server, token: code }, '/api/sign-in', call))
    keys.set(folder, key)
    return key
  } finally {
    await rm(file, { force: true })
  }
}

/**
 * The server, running, and with a key in place of the token if it is one in the background.
 * @param {Server} server
 * @param {Autostart} autostart
 * @returns {Promise<Server>}
 */
export async function signedIn(server, autostart) {
  await autostart.ensure()
  const { problem, folder } = autostart
  if (problem) throw problem
  const key = folder && (keys.get(folder) ?? (await signIn(server, folder)))
  return { ...server, token: key || server.token }
}
