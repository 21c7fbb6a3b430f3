/** As many repeats as DSH makes by default, without its seconds between them. */
const retryPolicy = { mode: 'normal', backoff: { initialDelayMs: 10 } }

export const deepseekPatch = (baseURL) => [{ id: 'llm-deepseek', config: { baseURL, retryPolicy } }]

export function piAiPatch(api, baseURL, settings = {}) {
  const models = [{ id: 'm', contextWindow: 128_000, maxTokens: 4096 }]
  const gw = { api, baseURL, apiKeyEnv: 'DEEPSEEK_API_KEY', models, retryPolicy, ...settings }
  return [
    { id: 'llm-pi-ai', config: { providers: { gw } } },
    { id: 'agent-default-model', config: { provider: 'gw', model: 'm' } },
  ]
}

/** Each way in which DSH reaches a model: its name, the path that it asks for, and the patch that points it at a URL. */
export const ADAPTERS = [
  ['llm-deepseek', '/v1/chat/completions', deepseekPatch],
  ...[
    ['openai-completions', '/v1/chat/completions'],
    ['openai-responses', '/v1/responses'],
    ['anthropic-messages', '/v1/messages'],
  ].map(([api, path]) => [`llm-pi-ai with ${api}`, path, (url) => piAiPatch(api, url)]),
]
