const error = (fields, rest = {}) => ({ error: fields, ...rest })
const anthropic = (type, message, rest = {}) => ({ type: 'error', error: { type, message, ...rest }, request_id: 'r' })
const miniMax = (status_code, status_msg) => ({ choices: null, base_resp: { status_code, status_msg } })
const ark = (code, type, message) => error({ code, message: `${message} Request id: 0217`, param: '', type })
const zhipu = (code, message) => error({ code, message })
const newApi = (code, message) => error({ message: `${message} (request id: 2026)`, type: 'new_api_error', code })
const llama = (code, type, message) => error({ code, message, type })
const quota = (message) => error({ message, type: 'insufficient_quota', param: null, code: 'insufficient_quota' })
const invalid = (message) =>
  error({ message, type: 'invalid_request_error', param: null, code: 'invalid_request_error' })

const OVER_QUOTA = 'You exceeded your current quota, please check your plan and billing details.'
const TOKEN_LIMIT = 'For details, see: https://help.aliyun.com/zh/model-studio/error-code#token-limit'
const FAILED = 'Error from provider (Console Go): Upstream request failed'

export const gemini = (...quotaIds) => [
  error({
    code: 429,
    message: OVER_QUOTA,
    status: 'RESOURCE_EXHAUSTED',
    details: [
      { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: quotaIds.map((quotaId) => ({ quotaId })) },
      { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '34.5s' },
    ],
  }),
]
export const PER_MINUTE = 'GenerateRequestsPerMinutePerProjectPerModel-FreeTier'
export const GATEWAY_FAULT = invalid(FAILED)
export const DASHSCOPE_THROTTLE = quota(`${OVER_QUOTA} ${TOKEN_LIMIT}`)
export const PLAN_QUOTA = ark('AccountQuotaExceeded', 'TooManyRequests', 'You have exceeded the 5-hour usage quota.')
export const SPEND_CAP = anthropic('rate_limit_error', 'You have reached your API usage limits.', {
  details: { error_code: 'enforced_spend_limit_reached' },
})
export const NO_IMAGES = llama(500, 'server_error', 'image input is not supported - hint: provide the mmproj')

/** Who, the HTTP status, the body, and the right verdict. Shapes and codes are the providers'; messages are shortened. */
export const SAMPLES = [
  ['DeepSeek', 402, error({ message: 'Insufficient Balance', type: 'unknown_error' }), 402],
  ['DeepSeek', 400, invalid('Content Exists Risk'), 400],
  ['DeepSeek', 503, error({ message: 'Server Overloaded' }), 'retry'],
  ['OpenAI', 429, quota(OVER_QUOTA), 402],
  ['OpenAI', 429, error({ message: 'Limit reached.', code: 'project_spend_limit_exceeded' }), 402],
  ['OpenAI', 429, error({ message: 'Rate limit reached', type: 'tokens', code: 'rate_limit_exceeded' }), 'throttle'],
  ['OpenAI', 503, error({ message: 'Slow down.', code: 'slow_down' }), 'throttle'],
  ['OpenAI', 400, error({ message: 'Too long.', code: 'context_length_exceeded' }), 400],
  ['OpenAI', 400, error({ message: 'Rejected.', code: 'content_policy_violation' }), 400],
  ['OpenAI', 401, error({ message: 'Incorrect API key provided: sk-1', code: 'invalid_api_key' }), 401],
  ['OpenAI', 429, error({ type: 'usage_limit_reached', message: 'The usage limit has been reached' }), 402],
  ['OpenAI', 429, error({ message: 'Request too large for gpt-4.1 on TPM', code: 'rate_limit_exceeded' }), 400],
  ['Groq', 413, error({ message: 'Request too large for model `m` on TPM', code: 'rate_limit_exceeded' }), 400],
  ['OpenCode', 429, anthropic('GoUsageLimitError', '5-hour usage limit reached'), 402],
  ['Anthropic', 429, SPEND_CAP, 402],
  ['Anthropic', 429, anthropic('rate_limit_error', 'Please try again later.'), 'throttle'],
  ['Anthropic', 529, anthropic('overloaded_error', 'Overloaded'), 'retry'],
  ['Anthropic', 401, anthropic('authentication_error', 'invalid x-api-key'), 401],
  ['Anthropic', 403, anthropic('permission_error', 'No.'), 403],
  ['Anthropic', 404, anthropic('not_found_error', 'model: m'), 404],
  ['Anthropic', 413, anthropic('request_too_large', 'Too large.'), 400],
  ['Anthropic', 400, anthropic('invalid_request_error', 'Your credit balance is too low.'), 402],
  ['Anthropic', 400, anthropic('invalid_request_error', 'prompt is too long: 300000 tokens'), 400],
  ['Gemini', 429, gemini(PER_MINUTE), 'throttle'],
  ['Gemini', 429, gemini(PER_MINUTE, 'GenerateRequestsPerDayPerProjectPerModel-FreeTier'), 402],
  ['OpenRouter', 402, error({ code: 402, message: 'Insufficient credits' }), 402],
  [
    'OpenRouter',
    402,
    error({ code: 402, message: 'Insufficient credits', metadata: { limit_source: 'openrouter_in_flight_budget' } }),
    'throttle',
  ],
  ['OpenRouter', 429, error({ code: 429, message: 'Rate limit exceeded: free-models-per-day.' }), 402],
  ['DashScope', 429, DASHSCOPE_THROTTLE, 'throttle'],
  ['DashScope', 429, quota(`Free allocated quota exceeded. ${TOKEN_LIMIT}`), 402],
  ['DashScope', 429, error({ code: 'throttling', message: 'hour allocated quota exceeded.' }), 402],
  ['DashScope', 429, error({ code: 'throttling', message: 'concurrency allocated quota exceeded.' }), 'throttle'],
  ['DashScope', 429, { code: 'Throttling.RateQuota', message: 'Too fast.', request_id: 'r' }, 'throttle'],
  ['DashScope', 400, { code: 'Arrearage', message: 'Access denied.' }, 402],
  ['DashScope', 400, { code: 'DataInspectionFailed', message: 'Blocked.' }, 400],
  ['DashScope', 500, error({ message: 'Output data may contain inappropriate content.' }), 400],
  ['Zhipu', 429, zhipu('1113', '您的账户已欠费，请充值后重试'), 402],
  ['Zhipu', 429, zhipu('1308', '已达到 5 小时的使用上限。'), 402],
  ['Zhipu', 429, zhipu('1112', '您的账户已被锁定'), 403],
  ['Zhipu', 429, zhipu('1302', '您的账户已达到速率限制'), 'throttle'],
  ['Zhipu', 400, zhipu('1301', '系统检测到输入或生成内容可能包含不安全或敏感内容'), 400],
  ['Zhipu', 400, zhipu('1211', '模型不存在'), 404],
  ['Zhipu', 400, zhipu('1261', 'Prompt 超长'), 400],
  ['Zhipu', 400, zhipu('1234', '网络错误'), 'retry'],
  ['Zhipu, through a gateway', 429, error({ message: '您的账户已欠费' }), 402],
  ['Zhipu, through a gateway', 429, error({ message: '已达到 5 小时的使用上限。您的限额将在 18:00 重置' }), 402],
  ['Zhipu, through a gateway', 500, error({ message: '系统检测到输入或生成内容可能包含不安全或敏感内容' }), 400],
  ['Moonshot', 400, error({ type: 'content_filter', message: 'Rejected.' }), 400],
  ['Moonshot', 400, invalid('The request was rejected because it was considered high risk'), 400],
  ['Moonshot', 400, invalid('Your request exceeded model token limit: 262144'), 400],
  ['Moonshot', 429, error({ type: 'exceeded_current_quota_error', message: 'Suspended.' }), 402],
  ['Moonshot', 429, error({ type: 'rate_limit_reached_error', message: 'Too many requests' }), 'throttle'],
  ['Moonshot', 429, anthropic('rate_limit_error', "You've reached your usage limit for this period."), 402],
  ['MiniMax', 200, miniMax(1002, 'rate limit'), 'throttle'],
  ['MiniMax', 200, miniMax(1024, 'internal error'), 'retry'],
  ['MiniMax', 200, miniMax(1004, 'not authorized'), 401],
  ['MiniMax', 200, miniMax(1008, 'insufficient balance'), 402],
  ['MiniMax', 200, miniMax(1027, 'output new_sensitive'), 400],
  ['MiniMax', 200, miniMax(2013, 'invalid params'), 400],
  ['MiniMax', 200, miniMax(2056, 'usage limit exceeded'), 402],
  ['MiniMax', 402, anthropic('insufficient_balance_error', '(1008)'), 402],
  ['MiniMax', 500, anthropic('api_error', 'input new_sensitive (1026)'), 400],
  ['MiniMax', 429, anthropic('rate_limit_error', 'usage limit exceeded, 5-hour usage limit reached (2056)'), 402],
  ['Volcengine', 429, PLAN_QUOTA, 402],
  ['Volcengine', 429, ark('SetLimitExceeded', 'TooManyRequests', 'Paused.'), 402],
  ['Volcengine', 429, ark('QuotaExceeded', 'TooManyRequests', 'Your account has exhausted its free trial quota.'), 402],
  ['Volcengine', 429, ark('QuotaExceeded', 'TooManyRequests', 'The request has exceeded the quota.'), 'throttle'],
  ['Volcengine', 429, ark('RateLimitExceeded.EndpointTPMExceeded', 'TooManyRequests', 'TPM.'), 'throttle'],
  ['Volcengine', 400, ark('OutputTextSensitiveContentDetected', 'BadRequest', 'Sensitive.'), 400],
  ['SiliconFlow', 403, { code: 30001, message: 'Sorry, your account balance is insufficient', data: null }, 402],
  ['SiliconFlow', 429, { message: 'Request was rejected due to rate limiting.', data: null }, 'throttle'],
  ['SiliconFlow', 503, { code: 50505, message: 'Model service overloaded.', data: null }, 'retry'],
  ['vLLM', 400, error({ message: 'Bad.', type: 'BadRequestError', param: null, code: 400 }), 400],
  ['vLLM', 404, error({ message: 'No model.', type: 'NotFoundError', param: null, code: 404 }), 404],
  ['vLLM', 500, error({ message: 'The prompt (length 9) is longer than the maximum model length of 8.' }), 400],
  ['vLLM', 500, error({ message: 'Engine died.', type: 'InternalServerError', code: 500 }), 'retry'],
  ['llama.cpp', 500, NO_IMAGES, 400],
  ['llama.cpp', 500, llama(500, 'server_error', 'tools param requires --jinja flag'), 400],
  ['llama.cpp', 400, llama(400, 'exceed_context_size_error', 'Too long.'), 400],
  ['llama.cpp', 503, llama(503, 'unavailable_error', 'Loading model'), 'retry'],
  ['new-api', 403, newApi('insufficient_user_quota', '用户额度不足'), 402],
  ['new-api', 503, newApi('model_not_found', '无可用渠道'), 404],
  ['new-api', 500, newApi('sensitive_words_detected', 'sensitive words detected'), 400],
  ['new-api', 500, newApi('model_price_error', '模型倍率未配置'), 403],
  ['new-api', 500, newApi('convert_request_failed', 'not implemented'), 400],
  ['new-api', 500, newApi('do_request_failed', 'do request failed'), 'retry'],
  ['a gateway', 402, error({ type: 'payment_required_error', message: 'Pay.' }), 402],
  ['a gateway', 500, error({ code: 'unauthorized' }), 401],
  ['a gateway', 503, error({ code: 'authentication_service_unavailable' }), 'retry'],
  ['a gateway', 400, GATEWAY_FAULT, 'retry'],
  ['a gateway', 403, error({ message: `${FAILED}: [server_error] Upstream response was not valid JSON` }), 'retry'],
  ['a gateway', 400, invalid('Upstream service temporarily unavailable'), 'retry'],
  ['a gateway', 400, invalid(`${FAILED}: [invalid_prompt] Invalid Responses API request`), 400],
  ['a gateway', 400, invalid('parameter tools is not supported by the upstream provider'), 400],
]
