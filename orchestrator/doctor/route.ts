import { DEFAULT_UPSTREAM, displayUrl } from '../../proxy/index.ts'
import { DshConfig, type Setting } from './dsh-config.ts'
import { COMPUTED, UnreadableFile } from './dsh-files.ts'
import { type Finding, fail, ok, softened, warn } from './finding.ts'
import { leadsTo, type Server } from './server.ts'

const DEEPSEEK = 'deepseek-official'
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

function checkDeepSeek({ config, server, env }: Setup): Finding {
  const baseUrl = `${server.url.origin}/v1`
  const [setting] = config.lookUp('llm-deepseek', 'baseURL')
  if (setting) {
    const remedy = `It wins over DEEPSEEK_BASE_URL. Delete it or make it ${baseUrl}; --upstream names the provider.`
    return checkUrl(setting.value, `llm-deepseek's baseURL in ${setting.file}`, remedy, server)
  }
  const remedy = `Start DSH with: ballast run -- dsh web. Or set DEEPSEEK_BASE_URL to ${baseUrl}`
  if (env.DEEPSEEK_BASE_URL !== undefined) return checkUrl(env.DEEPSEEK_BASE_URL, 'DEEPSEEK_BASE_URL', remedy, server)
  // Only a warning, since DSH may well have been started from another shell.
  return warn('route', 'DEEPSEEK_BASE_URL is not set, so a DSH that is started here bypasses Ballast.', remedy)
}

function checkPiAi(provider: string, { config, server }: Setup): Finding[] {
  const field = (key: string): Setting | undefined => config.lookUp('llm-pi-ai', 'providers', provider, key)[0]
  const subject = `The llm-pi-ai provider "${provider}"`
  const remedy = `Add the provider to Ballast's config.json as NAME, and set baseURL to ${server.url.origin}/u/NAME/v1`
  const setting = field('baseURL')
  if (!setting) return [fail('route', `${subject} has no baseURL, so it bypasses Ballast.`, remedy)]

  const route = checkUrl(setting.value, `The baseURL of "${provider}" in ${setting.file}`, remedy, server)
  const limitMs = field('streamIdleTimeoutMs')?.value ?? DEFAULT_IDLE_LIMIT_MS
  if (route.status !== 'ok' || typeof limitMs !== 'number' || limitMs > DEFAULT_IDLE_LIMIT_MS) return [route]
  const message = `${subject} hangs up after ${limitMs / 1000} s without content, even while Ballast waits for the network.`
  return [route, warn('route', message, "Raise its streamIdleTimeoutMs, and Ballast's clientIdleLimitMs to match.")]
}

function checkMain(provider: string, piAi: string[], setup: Setup): Finding[] {
  if (provider === DEEPSEEK) return [checkDeepSeek(setup)]
  if (piAi.includes(provider)) return checkPiAi(provider, setup)
  const message = `DSH's default provider is "${provider}", which neither llm-deepseek nor llm-pi-ai defines.`
  return [warn('route', message, `If a plugin brings it, point that plugin at ${setup.server.url.origin}/v1`)]
}

/** The provider of new sessions must go through Ballast. Any other is only worth a warning. */
function checkProviders(setup: Setup): Finding[] {
  const { config } = setup
  const chosen = config.lookUp('agent-default-model', 'provider')[0]?.value
  const main = typeof chosen === 'string' ? chosen : DEEPSEEK
  const piAi = config.lookUp('llm-pi-ai', 'providers').flatMap(({ value }) => Object.keys(Object(value)))
  const others = [...new Set(piAi)].filter((provider) => provider !== main)
  return [...checkMain(main, piAi, setup), ...others.flatMap((provider) => checkPiAi(provider, setup)).map(softened)]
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
