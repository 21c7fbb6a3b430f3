import { DEFAULT_UPSTREAM, displayUrl } from '../../proxy/index.ts'
import { DshConfig } from '../dsh/config.ts'
import { COMPUTED, UnreadableFile } from '../dsh/files.ts'
import { ACCOUNT, DEEPSEEK, defaultProviderOf, type Provider, providersOf } from '../dsh/providers.ts'
import { type Finding, fail, ok, softened, warn } from './finding.ts'
import { leadsTo, type Server } from './server.ts'

const DEFAULT_IDLE_LIMIT_MS = 300_000

interface Setup {
  config: DshConfig
  server: Server
  env: NodeJS.ProcessEnv
}

/** `source` is the subject of a sentence, and `remedy` says how to point that source at Ballast. */
function checkUrl(text: unknown, source: string, remedy: string, server: Server): Finding {
  if (text === COMPUTED) {
    return warn('route', `${source} is computed by code, which doctor does not run.`, 'See what the DSH plugin says.')
  }
  const url = URL.parse(String(text))
  if (!url || !/^https?:$/.test(url.protocol)) return fail('route', `${source} is not an http(s) URL.`, remedy)
  if (!leadsTo(server, url)) return fail('route', `${source} is ${displayUrl(url)}, which bypasses Ballast.`, remedy)

  const [, upstream = DEFAULT_UPSTREAM] = /^(?:\/t\/[^/]+)?\/u\/([^/]+)/.exec(url.pathname) ?? []
  if (server.status?.upstreams.every(({ name }) => name !== upstream)) {
    const message = `${source} names the upstream "${upstream}", which Ballast does not have.`
    return fail('route', message, "Add it to Ballast's config.json, and restart Ballast.")
  }
  return ok('route', `${source} points at Ballast.`)
}

function checkDeepSeek({ baseUrl }: Provider, { server, env }: Setup): Finding {
  const own = `${server.url.origin}/v1`
  if (baseUrl) {
    const remedy = `It wins over DEEPSEEK_BASE_URL. "ballast setup" moves it into Ballast, and puts ${own} in its place.`
    return checkUrl(baseUrl.value, `llm-deepseek's baseURL in ${baseUrl.file}`, remedy, server)
  }
  const remedy = 'Run "ballast setup" once, or start DSH with: ballast run -- dsh web'
  if (env.DEEPSEEK_BASE_URL !== undefined) return checkUrl(env.DEEPSEEK_BASE_URL, 'DEEPSEEK_BASE_URL', remedy, server)
  // Only a warning, since DSH may well have been started from another shell.
  return warn('route', 'DEEPSEEK_BASE_URL is not set, so a DSH that is started here bypasses Ballast.', remedy)
}

function checkPiAi({ name, baseUrl, builtInUrl, hasOwnProtocol }: Provider, { config, server }: Setup): Finding[] {
  const subject = `The llm-pi-ai provider "${name}"`
  if (hasOwnProtocol) {
    return [warn('route', `${subject} has a protocol that Ballast does not speak.`, 'Its requests go direct.')]
  }
  const remedy = `${baseUrl || builtInUrl ? 'Run' : "Give it its provider's address as baseURL, and run"}: ballast setup`
  if (!baseUrl) return [fail('route', `${subject} has no baseURL, so it bypasses Ballast.`, remedy)]

  const route = checkUrl(baseUrl.value, `The baseURL of "${name}" in ${baseUrl.file}`, remedy, server)
  const limitMs =
    config.lookUp('llm-pi-ai', 'providers', name, 'streamIdleTimeoutMs')[0]?.value ?? DEFAULT_IDLE_LIMIT_MS
  if (route.status !== 'ok' || typeof limitMs !== 'number' || limitMs > DEFAULT_IDLE_LIMIT_MS) return [route]
  const message = `${subject} hangs up after ${limitMs / 1000} s without content, even while Ballast waits for the network.`
  return [route, warn('route', message, "Raise its streamIdleTimeoutMs, and Ballast's clientIdleLimitMs to match.")]
}

function checkMain(name: string, provider: Provider | undefined, setup: Setup): Finding[] {
  if (provider) return name === DEEPSEEK ? [checkDeepSeek(provider, setup)] : checkPiAi(provider, setup)
  if (name === ACCOUNT) {
    const message = "DSH's default provider is your DeepSeek account, whose requests cannot go through Ballast."
    return [warn('route', message, 'To have them retried, choose a model that uses an API key.')]
  }
  const message = `DSH's default provider is "${name}", which neither llm-deepseek nor llm-pi-ai defines.`
  return [warn('route', message, `If a plugin brings it, point that plugin at ${setup.server.url.origin}/v1`)]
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
    return [fail('dsh-config', error.message, 'Mend the file: DSH does not start with it as it is.')]
  }
}
