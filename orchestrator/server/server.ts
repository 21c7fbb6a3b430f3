import { randomBytes } from 'node:crypto'
import { createServer } from 'node:http'
import { messageOf, UserError } from '../../common/errors.ts'
import { type Params, type Tape, Weaknet } from '../../proxy/index.ts'
import { openHome } from '../installation.ts'
import { Access, type AccessOptions } from './access.ts'
import { Apis } from './apis.ts'
import { createApp } from './app.ts'
import { acceptTunnels } from './forward-proxy.ts'
import { type Address, drain, listen, originOf } from './listen.ts'
import { watchOldHttp } from './old-http.ts'
import { findParamsFile } from './params-file.ts'
import { addServer, markStopping, removeServer, SERVER_ID_HEADER, type ServerRecord, serverFolder } from './registry.ts'
import { chooseRelay, type RelayFlags } from './relay-choice.ts'
import { runningMessages } from './running-messages.ts'
import { serveApp } from './serve-app.ts'
import { filedScopes } from './sign-in-files.ts'

export interface ServerOptions extends Address, AccessOptions {
  /** The command that runs the server. Without one, `status`, `stop` and the plugin do not know of it. */
  command?: ServerRecord['command']
  /** Takes a free port if this one cannot be had. */
  orAnyPort?: boolean
  upstream?: string | undefined
  cacheUrl?: string | undefined
  relay?: RelayFlags | undefined
  tape?: Tape | undefined
  overrides: Partial<Params>
  cwd: string
  env: NodeJS.ProcessEnv
  warn: (message: string) => void
}

export interface RunningServer {
  url: string
  home: string
  /** What a client's provider URL should be. */
  baseUrl: string
  token: string
  access: Access
  weaknet: Weaknet
  /** Lets requests finish until `deadline`. Without one, they are broken at once. */
  close(deadline?: AbortSignal): Promise<void>
}

function tokenFrom(env: NodeJS.ProcessEnv): string {
  const token = env.BALLAST_TOKEN?.trim() || randomBytes(24).toString('base64url')
  if (/^[!-~]+$/.test(token)) return token
  throw new UserError(runningMessages.badToken())
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { command, host, cwd, env, upstream, cacheUrl, tape, overrides, warn } = options
  const token = tokenFrom(env)
  const home = openHome(env)
  const relay = tape?.source ? undefined : await chooseRelay(options.relay, home, env)
  const paramsFile = await findParamsFile(cwd, env)
  const id = randomBytes(8).toString('hex')
  const codeFolder = command && { path: serverFolder(home, id), scopes: filedScopes(command) }
  const access = new Access(host, token, codeFolder, options)

  // The port comes first, since the proxy must know its own address.
  const server = createServer()
  const self = { host, port: await listen(server, { host, port: options.port }, options.orAnyPort) }
  let weaknet: Weaknet
  try {
    weaknet = new Weaknet({ home, paramsFile, overrides, upstream, cacheUrl, relay, tape, self, env, warn })
  } catch (error) {
    server.close()
    throw error
  }

  const apis = new Apis({ home, cwd, env })
  server.on('request', ({ url }, response) => url === '/healthz' && response.setHeader(SERVER_ID_HEADER, id))
  serveApp(server, createApp(weaknet, access, apis))
  const endTunnels = acceptTunnels(server, weaknet, access)
  const resetOldHttp = watchOldHttp(server, warn)
  const breakOthers = (): void => {
    resetOldHttp()
    endTunnels()
  }

  const url = originOf(self)
  const isListed =
    command &&
    (await addServer(home, { id, url, command, pid: process.pid, startedAt: Date.now() }).then(
      () => true,
      (error) => warn(`${messageOf(error)}. "ballast stop" will not find this server.`),
    ))
  return {
    url,
    home,
    baseUrl: access.isLocal ? `${url}/v1` : `${url}/t/${encodeURIComponent(token)}/v1`,
    token,
    access,
    weaknet,
    close: async (deadline = AbortSignal.abort()) => {
      if (isListed) markStopping(home, id)
      weaknet.drain()
      await Promise.all([drain(server, deadline, breakOthers), apis.close()])
      await weaknet.close()
      if (isListed) removeServer(home, id)
    },
  }
}
