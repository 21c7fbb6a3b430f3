import { causeOf } from '../../common/errors.ts'
import type { Message } from '../../common/message.ts'
import { DEFAULT_UPSTREAM, displayUrl } from '../../proxy/index.ts'
import { DshConfig } from '../dsh/config.ts'
import { UnreadableFile } from '../dsh/files.ts'
import { ACCOUNT, DEEPSEEK, defaultProviderOf, type Provider, providersOf } from '../dsh/providers.ts'
import { COMPUTED } from '../dsh/yaml-file.ts'
import { routeMessages as said } from './dsh-messages.ts'
import { type Finding, fail, ok, softened, warn } from './finding.ts'
import { leadsTo, type Server } from './server.ts'

const DEFAULT_IDLE_LIMIT_MS = 300_000

interface Setup {
  config: DshConfig
  server: Server
  env: NodeJS.ProcessEnv
}

/** `source` is the subject of a sentence, and `remedy` says how to point that source at Ballast. */
function checkUrl(text: unknown, source: Message | string, remedy: Message, server: Server): Finding {
  if (text === COMPUTED) return warn('route', said.computed({ source }), said.askPlugin())
  const url = URL.parse(String(text))
  if (!url || !/^https?:$/.test(url.protocol)) return fail('route', said.notUrl({ source }), remedy)
  if (!leadsTo(server, url)) return fail('route', said.bypasses({ source, url: displayUrl(url) }), remedy)

  const [, upstream = DEFAULT_UPSTREAM] = /^(?:\/t\/[^/]+)?\/u\/([^/]+)/.exec(url.pathname) ?? []
  if (server.status?.upstreams.every(({ name }) => name !== upstream)) {
    return fail('route', said.unknownUpstream({ source, upstream }), said.addUpstream())
  }
  return ok('route', said.throughBallast({ source }))
}

function checkDeepSeek({ baseUrl }: Provider, { server, env }: Setup): Finding {
  if (baseUrl) {
    const remedy = said.moveUrl({ url: `${server.url.origin}/v1` })
    return checkUrl(baseUrl.value, said.deepSeekUrl({ file: baseUrl.file }), remedy, server)
  }
  const remedy = said.setUpOrRun()
  if (env.DEEPSEEK_BASE_URL !== undefined) return checkUrl(env.DEEPSEEK_BASE_URL, 'DEEPSEEK_BASE_URL', remedy, server)
  // Only a warning, since DSH may well have been started from another shell.
  return warn('route', said.noVariable(), remedy)
}

function checkPiAi({ name, baseUrl, builtInUrl, hasOwnProtocol }: Provider, { config, server }: Setup): Finding[] {
  if (hasOwnProtocol) return [warn('route', said.ownProtocol({ name }), said.goesDirect())]
  const remedy = baseUrl || builtInUrl ? said.setUp() : said.giveUrl()
  if (!baseUrl) return [fail('route', said.noUrl({ name }), remedy)]

  const route = checkUrl(baseUrl.value, said.providerUrl({ name, file: baseUrl.file }), remedy, server)
  const limitMs =
    config.lookUp('llm-pi-ai', 'providers', name, 'streamIdleTimeoutMs')[0]?.value ?? DEFAULT_IDLE_LIMIT_MS
  if (route.status !== 'ok' || typeof limitMs !== 'number' || limitMs > DEFAULT_IDLE_LIMIT_MS) return [route]
  return [route, warn('route', said.hangsUp({ name, seconds: limitMs / 1000 }), said.raiseLimit())]
}

function checkMain(name: string, provider: Provider | undefined, setup: Setup): Finding[] {
  if (provider) return name === DEEPSEEK ? [checkDeepSeek(provider, setup)] : checkPiAi(provider, setup)
  if (name === ACCOUNT) return [warn('route', said.account(), said.useKey())]
  return [warn('route', said.unknownProvider({ name }), said.pointPlugin({ url: `${setup.server.url.origin}/v1` }))]
}

/** The provider of new sessions must go through Ballast. Any other is only worth a warning. */
function checkProviders(setup: Setup): Finding[] {
  const providers = providersOf(setup.config)
  const name = defaultProviderOf(setup.config)
  const main = providers.find((provider) => provider.name === name)
  const others = providers.filter((provider) => provider !== main && provider.row === 'llm-pi-ai')
  return [...checkMain(name, main, setup), ...others.flatMap((provider) => checkPiAi(provider, setup)).map(softened)]
}

/** Whether DSH's requests would go to the server. */
export function checkRoutes(home: string, profile: string, server: Server, env: NodeJS.ProcessEnv): Finding[] {
  try {
    return checkProviders({ config: new DshConfig(home, profile), server, env })
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error
    return [fail('dsh-config', causeOf(error), said.mendConfig())]
  }
}
