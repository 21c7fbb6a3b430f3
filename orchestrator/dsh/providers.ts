/** The providers that a profile configures, and where each sends its requests. */
import type { DshConfig, Setting } from './config.ts'

export const DEEPSEEK = 'deepseek-official'
/** Its token goes to DeepSeek's own origin alone, so it cannot pass through Ballast. */
export const ACCOUNT = 'deepseek-account'

/** The endpoints that llm-pi-ai 0.82 has built in, for its providers that have one endpoint and take a plain key. */
const BUILT_IN_URLS = new Map([
  ['anthropic', 'https://api.anthropic.com'],
  ['cerebras', 'https://api.cerebras.ai/v1'],
  ['deepseek', 'https://api.deepseek.com'],
  ['groq', 'https://api.groq.com/openai/v1'],
  ['kimi-coding', 'https://api.kimi.com/coding'],
  ['minimax', 'https://api.minimax.io/anthropic'],
  ['minimax-cn', 'https://api.minimaxi.com/anthropic'],
  ['moonshotai', 'https://api.moonshot.ai/v1'],
  ['moonshotai-cn', 'https://api.moonshot.cn/v1'],
  ['openai', 'https://api.openai.com/v1'],
  ['openrouter', 'https://openrouter.ai/api/v1'],
  ['together', 'https://api.together.ai/v1'],
  ['xai', 'https://api.x.ai/v1'],
  ['zai', 'https://api.z.ai/api/coding/paas/v4'],
  ['zai-coding-cn', 'https://open.bigmodel.cn/api/coding/paas/v4'],
])

/** These have a format of their own, sign their requests, or compute their address. */
const OWN_PROTOCOL =
  /^(amazon-bedrock|azure-openai-responses|cloudflare-.*|github-copilot|google(-vertex)?|mistral|openai-codex)$/

export interface Provider {
  name: string
  row: 'llm-deepseek' | 'llm-pi-ai'
  /** Where its baseURL stands in the row's config. */
  keys: string[]
  baseUrl: Setting | undefined
  /** Where it goes without a baseURL, if that is known. */
  builtInUrl?: string | undefined
  hasOwnProtocol?: boolean
}

export function providersOf(config: DshConfig): Provider[] {
  const names = config.lookUp('llm-pi-ai', 'providers').flatMap(({ value }) => Object.keys(Object(value)))
  const piAi = [...new Set(names)].map((name): Provider => {
    const keys = ['providers', name, 'baseURL']
    const hasApi = config.lookUp('llm-pi-ai', 'providers', name, 'api').length > 0
    const [baseUrl] = config.lookUp('llm-pi-ai', ...keys)
    const hasOwnProtocol = OWN_PROTOCOL.test(name) && !hasApi
    return { name, row: 'llm-pi-ai', keys, baseUrl, builtInUrl: BUILT_IN_URLS.get(name), hasOwnProtocol }
  })
  const [baseUrl] = config.lookUp('llm-deepseek', 'baseURL')
  return [{ name: DEEPSEEK, row: 'llm-deepseek', keys: ['baseURL'], baseUrl }, ...piAi]
}

/** The provider of new sessions. */
export function defaultProviderOf(config: DshConfig): string {
  const chosen = config.lookUp('agent-default-model', 'provider')[0]?.value
  return typeof chosen === 'string' ? chosen : DEEPSEEK
}
