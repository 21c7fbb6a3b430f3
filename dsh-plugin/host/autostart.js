/** @import { Texts } from '../types/api.d.ts' */
/** @import { Context } from '../types/dsh.d.ts' */
/** @import { Launch, Server } from './address.js' */
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { variable } from './address.js'
import { exchange, parseJson, ServerError } from './http.js'
import { upstreamOf } from './provider.js'
import { cannotStart, portTaken, removed, say, verbatim } from './words.js'

const ANSWER_MS = 5000
const START_MS = 60_000
const WATCH_MS = 2000

/** Its message is in DSH's language, since DSH shows it in the chat. */
class StartError extends ServerError {
  /**
   * @param {'removed' | 'cannot_start' | 'port_taken'} code
   * @param {Texts} texts
   */
  constructor(code, texts) {
    super(code, say(texts))
    this.texts = texts
  }
}

/** @returns {string} */
function undoGuide() {
  const home = process.env.DSH_HOME?.trim().replace(/^~(?=$|[\\/])/, homedir) || join(homedir(), '.dsh')
  return resolve(home, 'ballast', 'undo.txt')
}

/**
 * DSH's own environment, without what a project's .env has put there: a clone must not choose the server's token.
 * @param {Context} ctx
 * @param {Launch} launch
 * @returns {NodeJS.ProcessEnv}
 */
function environmentFor(ctx, { home }) {
  const own = Object.entries(process.env).filter(([name]) => variable(ctx, name).source !== 'project-env')
  const env = Object.fromEntries(own)
  // Under `ballast run` this is that command's server, which will be gone long before ours.
  if (env.BALLAST_URL && env.DEEPSEEK_BASE_URL?.startsWith(`${env.BALLAST_URL}/`)) delete env.DEEPSEEK_BASE_URL
  return { ...env, BALLAST_HOME: home }
}

/**
 * Runs `ballast start`, which ends once the server is up, and leaves it to outlive this DSH.
 * @param {Context} ctx
 * @param {Launch} launch
 * @returns {Promise<void>}
 */
async function runStart(ctx, launch) {
  const [node = '', script = '', ...args] = launch.command
  if (!existsSync(script)) throw new StartError('removed', removed(script, undoGuide()))
  // Upgrading Node often moves it. DSH's own will do, which in a desktop app is Electron.
  const [file, asNode] = existsSync(node) ? [node, {}] : [process.execPath, { ELECTRON_RUN_AS_NODE: '1' }]
  const options = {
    cwd: homedir(),
    env: { ...environmentFor(ctx, launch), ...asNode },
    timeout: START_MS,
    windowsHide: true,
  }
  return new Promise((done, fail) => {
    execFile(file, [script, ...args, '--json'], options, (error, stdout, stderr) => {
      if (!error) return done()
      const told = parseJson(stdout)?.error?.localized?.message
      const reason = told ?? verbatim(stderr.trim().replace(/^ballast: /, '') || error.message)
      fail(new StartError('cannot_start', cannotStart(reason)))
    })
  })
}

/** Keeps the server running for a DSH that `ballast setup` has pointed at it. */
export class Autostart {
  /**
   * Why the last try failed.
   * @type {StartError | undefined}
   */
  problem
  /**
   * The folder of the server that answered last, if it is one of this home.
   * @type {string | undefined}
   */
  folder
  /** @type {Promise<void> | undefined} */
  #pending
  #ctx
  #server
  #launch

  /**
   * @param {Context} ctx
   * @param {Server} server
   * @param {Launch} launch
   */
  constructor(ctx, server, launch) {
    this.#ctx = ctx
    this.#server = { ...server, token: undefined }
    this.#launch = launch
  }

  /**
   * Starts the server unless it answers. It never rejects: see `problem`.
   * @returns {Promise<void>}
   */
  ensure() {
    this.#pending ??= this.#start()
      .then(
        () => undefined,
        (error) =>
          error instanceof StartError ? error : new StartError('cannot_start', cannotStart(verbatim(String(error)))),
      )
      .then((problem) => {
        this.problem = problem
        this.#pending = undefined
      })
    return this.#pending
  }

  /**
   * Replaces a server that has died. One that was stopped took its record with it, and stays so until it is needed.
   * @returns {void}
   */
  revive() {
    if (!this.problem && this.folder && existsSync(join(this.folder, 'server.json'))) void this.ensure()
  }

  /** @returns {Promise<void>} */
  async #start() {
    if (await this.#answers()) return
    await runStart(this.#ctx, this.#launch)
    await this.#answers()
  }

  /** @returns {Promise<boolean>} */
  async #answers() {
    const call = { signal: AbortSignal.timeout(ANSWER_MS) }
    const answer = await exchange(this.#server, '/healthz', call).catch(() => undefined)
    if (!answer) return false
    if (Object(parseJson(answer.received)).name !== 'ballast') {
      throw new StartError('port_taken', portTaken(String(this.#server.url?.origin)))
    }
    const id = String(answer.headers['x-ballast-server'])
    this.folder = /^[\da-f]+$/.test(id) ? join(this.#launch.home, 'servers', id) : undefined
    return true
  }
}

/**
 * DSH's retries pass here too, so a server that is killed in the middle of a reply is back for the next one.
 * @param {Context} ctx
 * @param {Server} server
 * @param {Autostart} autostart
 * @returns {void}
 */
export function startBeforeRequests(ctx, { url }, autostart) {
  ctx.on('llm/stream', async function* ({ provider }, next) {
    await autostart.ensure()
    // DSH would only say that the connection failed, and would hand its key to a stranger on the port.
    if (autostart.problem && url && upstreamOf(ctx, url, provider)) throw autostart.problem
    yield* next()
  })
  ctx.effect(() => {
    const timer = setInterval(() => autostart.revive(), WATCH_MS).unref()
    return () => clearInterval(timer)
  })
  void autostart.ensure()
}
