/** `throttle`: a rate limit. `retry`: a passing fault. A number: final, and the status that says so. */
export type Verdict = 'throttle' | 'retry' | number

/** A rule applies when every one of its conditions holds. */
export interface ErrorRule {
  verdict: Verdict
  status?: number | undefined
  /** Tried on each of the error's codes and types, in lower case. */
  code?: RegExp | undefined
  /** Tried on its message, in lower case. */
  words?: RegExp | undefined
}

/** Where each provider describes its errors. For some that is the source of their server or client. */
export const SOURCES = {
  Anthropic: 'https://platform.claude.com/docs/en/api/errors',
  DashScope: 'https://www.alibabacloud.com/help/en/model-studio/error-code',
  DeepSeek: 'https://api-docs.deepseek.com/quick_start/error_codes',
  Gemini: 'https://github.com/google-gemini/gemini-cli, packages/core/src/utils/googleQuotaErrors.ts',
  'Kimi Code': 'https://www.kimi.com/code/docs/en/kimi-code/error-reference.html',
  'llama.cpp': 'https://github.com/ggml-org/llama.cpp, tools/server/server-common.cpp',
  MiniMax: 'https://platform.minimax.io/docs/api-reference/errorcode',
  'MiniMax CLI': 'https://github.com/MiniMax-AI/cli, src/errors/api.ts',
  Moonshot: 'https://platform.kimi.com/docs/api/errors',
  'new-api': 'https://github.com/QuantumNous/new-api, types/error.go',
  OpenAI: 'https://developers.openai.com/api/docs/guides/error-codes',
  OpenRouter: 'https://openrouter.ai/docs/api/reference/errors-and-debugging',
  vLLM: 'https://github.com/vllm-project/vllm, vllm/entrypoints/serve/utils/error_response.py',
  Volcengine: 'https://github.com/volcengine/ark-cli, skills/arkcli-doctor/references/error-codes.md',
  Zhipu: 'https://docs.bigmodel.cn/cn/api/api-code',
} as const

/** `seen: X` is for replies of X that public reports quote, and that were not checked against a reference. */
type Row = [verdict: Verdict, source: keyof typeof SOURCES | `seen: ${string}`, when: Omit<ErrorRule, 'verdict'>]

/** The first row that applies decides. Gateways pass on each other's errors, so every row holds for every upstream. */
const ROWS: Row[] = [
  // Errors that bear the name of another kind.
  [402, 'seen: DashScope', { words: /\b(hour|week|month|free) allocated quota exceeded/ }],
  ['throttle', 'seen: DashScope', { words: /#token-limit|(concurrency|usage) allocated quota exceeded/ }],
  // One request that is larger than a whole minute's allowance.
  [400, 'seen: OpenAI, Groq', { words: /^request too large for / }],
  ['throttle', 'OpenRouter', { code: /^openrouter_in_flight_budget$/ }],
  ['retry', 'seen: gateways', { code: /^(authentication|billing).*_(unavailable|timeout|overloaded)$/ }],

  // A bad key, or no right to the model.
  [401, 'Anthropic', { code: /authentication/ }],
  [401, 'Moonshot', { words: /(invalid|incorrect) api.key/ }],
  [401, 'MiniMax', { code: /^1004$/, words: /authorized|token|cookie|login/ }],
  [401, 'seen: gateways', { code: /invalid_?api_?key|unauthori[sz]ed|unauthenticated/ }],
  [403, 'Anthropic', { code: /permission_(error|denied)/ }],
  [403, 'Zhipu', { code: /^(111[012]|1121|1220|1311)$/ }],
  [403, 'new-api', { code: /^(access_denied|model_price_error)$/ }],
  [404, 'Anthropic', { code: /not_found_error/ }],
  [404, 'new-api', { code: /model_not_found/ }],
  [404, 'Zhipu', { code: /^(1211|122[12])$/ }],
  [404, 'vLLM', { code: /^notfounderror$/ }],

  // No money, or a plan's quota that returns in hours or days.
  [402, 'DeepSeek', { words: /insufficient (account )?(quota|balance|credits?|funds)|余额不足/ }],
  [402, 'OpenAI', { code: /insufficient_quota|credit_balance_exhausted|_(spend|usage)_limit_exceeded$/ }],
  [402, 'Anthropic', { code: /billing|^enforced_spend_limit_reached$/ }],
  [402, 'Gemini', { code: /^quota_exhausted$|(requests|tokens).*(perday|daily)/ }],
  [402, 'DashScope', { code: /arrearage/ }],
  [402, 'Zhipu', { code: /^(1113|1304|130[89]|1310)$/ }],
  [402, 'Zhipu', { words: /欠费|使用上限.*重置/ }],
  [402, 'Kimi Code', { words: /reached (your usage limit for this|kimi monthly usage limit)/ }],
  [402, 'MiniMax CLI', { code: /^(1028|1030|2061)$|insufficient_balance/ }],
  [402, 'Volcengine', { code: /^(accountoverdueerror|setlimitexceeded|invalidsubscription)$|serviceoverdue$/ }],
  // The same code also stands for a full queue.
  [402, 'Volcengine', { code: /^quotaexceeded$/, words: /free trial|usage quota/ }],
  [402, 'new-api', { code: /^(insufficient_user_quota|pre_consume_token_quota_failed)$/ }],
  [402, 'seen: Volcengine', { code: /^accountquotaexceeded$/ }],
  [402, 'seen: OpenAI, OpenCode', { code: /^(usage_limit_reached|gousagelimiterror)$/ }],
  [402, 'seen: Moonshot', { code: /exceeded_current_quota/ }],
  [402, 'seen: MiniMax', { code: /^2056$/ }],
  [402, 'seen: MiniMax', { words: /usage limit.*\(2056\)/ }],
  [402, 'seen: SiliconFlow', { words: /account balance is insufficient/ }],
  [402, 'seen: OpenRouter', { words: /free-models-per-day/ }],
  [402, 'seen: gateways', { code: /insufficient_(user_)?(balance|credits?|funds)|payment_required/ }],
  [402, 'seen: Anthropic', { words: /credit balance is too low/ }],

  // A content filter.
  [400, 'Moonshot', { code: /content_filter/ }],
  [400, 'Moonshot', { words: /rejected because it was considered high risk/ }],
  [400, 'DashScope', { code: /data_?inspection/ }],
  [400, 'DashScope', { words: /data may contain inappropriate content/ }],
  [400, 'Zhipu', { code: /^1301$/ }],
  [400, 'Zhipu', { words: /不安全或敏感内容/ }],
  [400, 'MiniMax CLI', { code: /^102[67]$/ }],
  [400, 'MiniMax CLI', { words: /new_sensitive/ }],
  [400, 'Volcengine', { code: /sensitivecontentdetected|riskdetection$|^contentriskblocked$/ }],
  [400, 'new-api', { code: /^(sensitive_words_detected|prompt_blocked)$/ }],
  [400, 'seen: DeepSeek', { words: /content exists risk/ }],
  [400, 'seen: OpenAI', { code: /content_policy/ }],

  // A request that is too long, or that this server cannot take.
  [400, 'Anthropic', { code: /request_too_large/ }],
  [400, 'llama.cpp', { code: /context_size|^not_supported_error$/ }],
  [
    400,
    'llama.cpp',
    { words: /(image|audio|video) input is not supported|requires --jinja flag|^unsupported param: / },
  ],
  [400, 'vLLM', { code: /^(badrequesterror|notimplementederror)$/ }],
  [400, 'Moonshot', { words: /input token length too long|exceeded model token limit/ }],
  [400, 'Zhipu', { code: /^(121[02-5]|1261)$/ }],
  [400, 'new-api', { code: /^(prompt_tokens_too_large|convert_request_failed|invalid_api_type)$/ }],
  [400, 'seen: MiniMax', { code: /^2013$/ }],
  [400, 'seen: OpenAI', { code: /context_(length|window)/ }],
  [400, 'seen: vLLM', { words: /maximum context length|longer than the maximum model length/ }],
  [400, 'seen: gateways', { words: /exceeds? the (\w+ )?context (window|size|length)|prompt is too long/ }],

  // Rate limits, which some send under 200, 400 or 503.
  ['throttle', 'Anthropic', { code: /rate_limit/ }],
  ['throttle', 'Gemini', { code: /(requests|tokens).*perminute/ }],
  ['throttle', 'OpenAI', { code: /^(429|slow_down)$/ }],
  ['throttle', 'Zhipu', { code: /^130[235]$/ }],
  ['throttle', 'MiniMax', { code: /^1002$/, words: /rate limit/ }],
  ['throttle', 'Volcengine', { code: /ratelimitexceeded|^requestbursttoofast$/ }],
  ['throttle', 'seen: DashScope', { code: /^throttling/ }],
  ['throttle', 'seen: SiliconFlow', { words: /rejected due to rate limiting/ }],

  // A gateway's own fault under a 4xx. A true bad request may begin with the same words, and then goes on to say why.
  ['retry', 'seen: OpenCode', { words: /upstream request failed\.?\s*($|\(request.?id)/ }],
  [
    'retry',
    'seen: OpenCode',
    { words: /upstream request failed: \[?(server_error|time.?out|overloaded|service.unavailable)/ },
  ],
  ['retry', 'seen: OpenCode', { words: /upstream (\w+ )?(is )?(temporarily )?(unavailable|timed out|timeout)/ }],
  ['retry', 'new-api', { code: /^(do_request_failed|read_response_body_failed|bad_response_body|empty_response)$/ }],
  ['retry', 'Zhipu', { code: /^(1120|1234|1312)$/ }],
]

export const ERROR_TABLE = ROWS.map(([verdict, source, when]) => ({ verdict, source, ...when }))
