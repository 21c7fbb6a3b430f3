import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { createServer, type Server, type Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { messageOf } from '../../../common/errors.ts'
import type { GenerationServices } from '../../client/serve-generation.ts'
import { checkReach } from '../../link/probe.ts'
import { fixedParams, type LiveParams } from '../../params/store.ts'
import type { UpstreamConfig } from '../../upstream/upstream.ts'
import { Channels } from '../wire/channels.ts'
import {
  decodeSettings,
  HEALTH_PATH,
  PULSE_PATH,
  REACH_PATH,
  SETTINGS_PATH,
  STOP_PATH,
} from '../wire/private-protocol.ts'
import { beatIn, count } from './http.ts'
import { RelayServer } from './relay-server.ts'

const MEMORY_BYTES = 512 * 2 ** 20
/** A local server that stops during its first login cannot say so. */
const FIRST_WORD_MS = 60_000

export interface PrivateRelayOptions {
  env: NodeJS.ProcessEnv
  /** How long it waits for its local server to come back, and keeps a reply for it. */
  unusedMs: number
  assemble(upstreams: UpstreamConfig[], params: LiveParams, warn: (message: string) => void): GenerationServices
  /** It has been told to stop, or has been unused for too long. */
  onDone(): void
}

/** The relay of one local server, which gives it its settings. It checks no token, so only its owner may reach it. */
export class PrivateRelay {
  readonly listener: Server = createServer((socket) => this.#accept(socket))
  readonly #http = createHttpServer()
  readonly #options: PrivateRelayOptions
  readonly #unused: NodeJS.Timeout
  readonly #params = fixedParams({})
  #connection: Socket | undefined
  #server: RelayServer | undefined
  #pulse: ServerResponse | undefined

  constructor(options: PrivateRelayOptions) {
    this.#options = options
    this.#unused = setTimeout(
      () => (this.#server?.flightCount ? this.#unused.refresh() : options.onDone()),
      options.unusedMs,
    )
    setTimeout(() => this.#server ?? options.onDone(), FIRST_WORD_MS)
    this.#http.on('request', (request, response) => {
      this.#unused.refresh()
      this.#handle(request, response).catch((error: unknown) => response.writeHead(500).end(messageOf(error)))
    })
  }

  /** The local server holds one connection at a time, so once a new one speaks, the one before it is dead. */
  #accept(socket: Socket): void {
    socket.once('data', () => {
      this.#connection?.destroy()
      this.#connection = socket
    })
    new Channels(socket, (channel) => this.#http.emit('connection', channel))
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '', 'http://relay')
    switch (url.pathname) {
      case SETTINGS_PATH:
        this.#configure(await text(request))
        return void response.end()
      case PULSE_PATH:
        return this.#beat(response, beatIn(url.searchParams))
      case HEALTH_PATH:
        return void response.end()
      case REACH_PATH: {
        const timeoutMs = count(url.searchParams, 'timeout')
        const checks = url.searchParams
          .getAll('url')
          .map((base) => checkReach(new URL(base), this.#options.env, timeoutMs))
        return void response.end(JSON.stringify(await Promise.all(checks)))
      }
      case STOP_PATH:
        return this.#options.onDone()
      default:
        if (!this.#server) throw new Error('The settings must come first.')
        return this.#server.handle(request, response, url)
    }
  }

  #configure(encoded: string): void {
    const { upstreams, params } = decodeSettings(encoded)
    Object.assign(this.#params, fixedParams(params))
    if (this.#server) return
    // Nothing is logged on this host.
    const warn = (message: string): void => void this.#pulse?.write(`${message}\n`)
    const limits = { expiryMs: this.#options.unusedMs, memoryBytes: MEMORY_BYTES }
    this.#server = new RelayServer(this.#options.assemble(upstreams, this.#params, warn), limits)
  }

  #beat(response: ServerResponse, beatMs: number): void {
    const timer = setInterval(() => response.write('\n'), beatMs)
    this.#pulse = response.once('close', () => clearInterval(timer))
  }
}
