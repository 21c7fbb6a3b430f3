import { FLAWS } from '../failure.ts'
import {
  choice,
  decimal,
  flag,
  type Kind,
  names,
  optionalDecimal,
  optionalUrl,
  optionalWhole,
  statuses,
  subset,
  whole,
} from './kinds.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const MIB = 2 ** 20

export interface Definition<Value = unknown> {
  group: 'general' | 'network' | 'retry' | 'timeouts' | 'cache' | 'economy' | 'caps' | 'ui' | 'storage'
  kind: Kind<Value>
  description: { en: string; zh: string }
  effect: { en: string; zh: string }
}

/** The one source of every parameter: validation, the API, the page and docs/parameters.md all come from here. */
export const definitions = {
  enabled: {
    group: 'general',
    kind: flag(true),
    description: { en: 'Retry, check and cache model requests.', zh: '对模型请求进行重试、完整性检查和缓存。' },
    effect: {
      en: 'Off makes Ballast a plain pass-through, which lets cut answers through.',
      zh: '关闭后 Ballast 仅做透传，被截断的回答也会原样送达。',
    },
  },
  delivery: {
    group: 'general',
    kind: choice('auto', 'live', 'buffered'),
    description: {
      en: 'Whether text is passed on as it arrives or only once the reply is whole. auto keeps DSH live until its repeats run low, and buffers for other clients on a weak link.',
      zh: '文本是边到边发，还是等回答完整后再发。“自动”对 DSH 保持实时，直到其重发次数将尽；对其他客户端则在弱网时缓冲。',
    },
    effect: {
      en: 'Buffered hides every retry from the client, but shows nothing until the end.',
      zh: '缓冲可让客户端察觉不到重试，但回答结束前看不到任何内容。',
    },
  },
  maxActiveRequests: {
    group: 'general',
    kind: whole(2000, 1, 100_000),
    description: {
      en: 'How many requests may be under way at once. One more gets a 503, which DSH retries.',
      zh: '同时处理的请求数上限。超出的请求会收到 503，DSH 会自行重试。',
    },
    effect: {
      en: 'Each holds its body and its reply in memory, so lower bounds memory more tightly.',
      zh: '每个请求的正文和回答都保存在内存中，调低可更严格地限制内存。',
    },
  },
  maxActiveBytes: {
    group: 'general',
    kind: whole(256 * MIB, MIB, 65_536 * MIB),
    description: {
      en: 'Total size of the requests and replies under way, after inflating. A request beyond it gets a 503, which DSH retries.',
      zh: '处理中的请求和回答解压后的总大小上限。超出的请求会收到 503，DSH 会自行重试。',
    },
    effect: { en: 'Lower bounds memory more tightly.', zh: '调低可更严格地限制内存。' },
  },
  maxConcurrentAttempts: {
    group: 'general',
    kind: optionalWhole(1, 100_000),
    description: {
      en: 'How many requests with one key may be at a provider at once. The others queue. Unset, it is learned from the provider’s 429s.',
      zh: '同一密钥同时发往服务商的请求数上限，其余请求排队。留空则根据服务商的 429 自动判断。',
    },
    effect: {
      en: 'Set to your plan’s limit, it spares the refusals that learning takes.',
      zh: '按套餐上限设置，可省去摸索时被拒绝的请求。',
    },
  },
  probeUrl: {
    group: 'network',
    kind: optionalUrl(),
    description: {
      en: 'What the heartbeat probes for the default upstream. Empty means the upstream itself. No credential is sent.',
      zh: '心跳为默认上游探测的地址。留空则探测上游本身，不携带任何凭据。',
    },
    effect: {
      en: 'Another address tells you about that address, not about your provider.',
      zh: '填写其他地址时，状态反映的是该地址而非服务商。',
    },
  },
  probeMode: {
    group: 'network',
    kind: choice('fetch', 'off'),
    description: { en: 'Whether the heartbeat probes at all.', zh: '是否进行心跳探测。' },
    effect: {
      en: 'Off sends no probes, so a waiting request resumes only when its backoff ends.',
      zh: '关闭后不再探测，等待中的请求要到退避结束才会恢复。',
    },
  },
  probeTimeoutMs: {
    group: 'network',
    kind: whole(5000, 500, 60_000),
    description: { en: 'How long a probe may take.', zh: '单次探测的超时时间。' },
    effect: {
      en: 'Lower notices a dead link sooner, and mistakes a slow one for dead more often.',
      zh: '调低能更快发现断网，但更容易把慢网误判为断网。',
    },
  },
  heartbeatBaseIntervalMs: {
    group: 'network',
    kind: whole(1000, 200, 60_000),
    description: {
      en: 'Pause before the first probe after the link changes state.',
      zh: '链路状态变化后，首次探测前的间隔。',
    },
    effect: { en: 'Lower reacts sooner and probes more.', zh: '调低反应更快，探测也更频繁。' },
  },
  heartbeatMaxIntervalMs: {
    group: 'network',
    kind: whole(600_000, 10_000, HOUR),
    description: {
      en: 'Longest pause between probes. It is at most 2 s while a request waits, and 5 s while the page or the label is open.',
      zh: '探测的最长间隔。有请求等待时不超过 2 秒，页面或状态标签打开时不超过 5 秒。',
    },
    effect: { en: 'Lower keeps an idle status fresher.', zh: '调低可让空闲时的状态更及时。' },
  },
  heartbeatBackoffFactor: {
    group: 'network',
    kind: decimal(2, 1.1, 5),
    description: { en: 'Growth of the pause between probes.', zh: '探测间隔的增长倍数。' },
    effect: { en: 'Higher reaches the longest pause sooner.', zh: '调高会更快达到最长间隔。' },
  },
  successThreshold: {
    group: 'network',
    kind: whole(1, 1, 10),
    description: {
      en: 'Good probes in a row that restore online. A whole reply always does.',
      zh: '恢复在线所需的连续成功探测次数。一次完整回答总能恢复在线。',
    },
    effect: { en: 'Higher steadies the status on a flapping link.', zh: '调高可让抖动链路上的状态更稳定。' },
  },
  criticalFailures: {
    group: 'network',
    kind: whole(3, 1, 100),
    description: { en: 'Failed probes in a row that turn the status red.', zh: '状态变红所需的连续失败探测次数。' },
    effect: { en: 'Lower turns red sooner.', zh: '调低会更早变红。' },
  },
  weakWindowMs: {
    group: 'network',
    kind: whole(60_000, 0, HOUR),
    description: {
      en: 'How long the link counts as weak after an attempt was refused, reset, cut or stalled.',
      zh: '请求被拒绝、重置、截断或停滞后，链路被视为弱网的时长。',
    },
    effect: { en: 'Longer keeps buffering and economy on for longer.', zh: '调高会让缓冲和节省措施持续更久。' },
  },
  maxAttempts: {
    group: 'retry',
    kind: whole(10, 1, 100),
    description: {
      en: 'Attempts that may reach a provider for one request. Those that never connect are free.',
      zh: '单个请求最多到达服务商的尝试次数。未连上的尝试不计入。',
    },
    effect: {
      en: 'Higher outlasts more faults; each attempt may be billed. Until you set this or a backoff, refusals are repeated for ten minutes, and a hopeless link ends sooner.',
      zh: '调高能挺过更多故障，但每次尝试都可能计费。未设置此项或退避参数时，被拒绝的请求会持续重试十分钟，而毫无希望的链路会更早放弃。',
    },
  },
  backoffBaseMs: {
    group: 'retry',
    kind: whole(400, 100, 60_000),
    description: { en: 'Wait after the first failed attempt.', zh: '首次失败后的等待时间。' },
    effect: { en: 'Lower retries sooner and spends the attempts faster.', zh: '调低重试更快，次数也消耗得更快。' },
  },
  backoffMaxMs: {
    group: 'retry',
    kind: whole(600_000, 1000, HOUR),
    description: {
      en: 'Longest wait between attempts, unless Retry-After asks for more.',
      zh: '两次尝试间的最长等待，Retry-After 要求更久时除外。',
    },
    effect: {
      en: 'Lower finds a recovered provider sooner. Until you set a backoff or maxAttempts, the wait after a refusal is at most 15 s.',
      zh: '调低能更早发现服务商已恢复。未设置退避参数或 maxAttempts 时，被拒绝后的等待不超过 15 秒。',
    },
  },
  backoffFactor: {
    group: 'retry',
    kind: decimal(2, 1.1, 5),
    description: { en: 'Growth of the wait between attempts.', zh: '等待时间的增长倍数。' },
    effect: { en: 'Higher spreads the attempts over a longer outage.', zh: '调高可让尝试分布在更长的故障期内。' },
  },
  jitterRatio: {
    group: 'retry',
    kind: decimal(0.2, 0, 0.5),
    description: { en: 'Random share added to or taken from each wait.', zh: '每次等待随机增减的比例。' },
    effect: { en: 'Higher keeps parallel agents from retrying in step.', zh: '调高可避免并行的智能体同时重试。' },
  },
  retryableCodes: {
    group: 'retry',
    kind: names(['TRANSPORT', 'TIMEOUT', 'STREAM_CLOSED', 'EMPTY_RESPONSE', 'MALFORMED_RESPONSE', 'SERVER']),
    description: {
      en: 'Kinds of failure that are retried. SERVER is a failure reported inside a 200.',
      zh: '会被重试的故障类型。SERVER 指在 200 响应内部报告的故障。',
    },
    effect: { en: 'A kind left out ends the request with a 424 at once.', zh: '未列出的类型会立即以 424 结束请求。' },
  },
  retryStatuses: {
    group: 'retry',
    kind: statuses([408, 429, 500, 502, 503, 504, 511, 520, 521, 522, 523, 524, 525, 529]),
    description: {
      en: 'HTTP statuses that are retried, unless the error is final, such as a spent quota.',
      zh: '会被重试的 HTTP 状态码；额度用尽等终态错误除外。',
    },
    effect: {
      en: 'A status left out reaches the client, unless its error is known to pass.',
      zh: '未列出的状态码会返回给客户端；已知的暂时性错误除外。',
    },
  },
  flawChecks: {
    group: 'retry',
    kind: subset(FLAWS),
    description: {
      en: 'Flaws for which a whole reply is asked for again.',
      zh: '回答完整但出现这些缺陷时，会重新请求。',
    },
    effect: { en: 'A flaw left out passes unnoticed, and is cached.', zh: '未列出的缺陷不会被发现，回答也会被缓存。' },
  },
  flawRetries: {
    group: 'retry',
    kind: whole(2, 0, 10),
    description: { en: 'How often a flawed reply is asked for again.', zh: '有缺陷的回答最多重新请求几次。' },
    effect: {
      en: 'Each is billed, and some flaws last for a whole session.',
      zh: '每次都会计费，而有些缺陷会贯穿整个会话。',
    },
  },
  maxWaitMs: {
    group: 'retry',
    kind: whole(HOUR, 100, DAY),
    description: {
      en: 'Total time that one request may wait between attempts and for connections.',
      zh: '单个请求在重试间隔和建立连接上的总等待上限。',
    },
    effect: { en: 'This is the longest outage that a task survives.', zh: '即任务能挺过的最长断网时间。' },
  },
  firstContactWaitMs: {
    group: 'retry',
    kind: whole(60_000, 100, DAY),
    description: {
      en: 'The same limit for an upstream that has never answered this installation.',
      zh: '对从未应答过本机的上游使用的等待上限。',
    },
    effect: { en: 'Lower reports a mistyped address sooner.', zh: '调低能更早报告地址填错。' },
  },
  fallbackAfterAttempts: {
    group: 'retry',
    kind: whole(2, 1, 100),
    description: {
      en: 'Failed attempts in a row after which a request moves to a configured fallback.',
      zh: '连续失败多少次后改用已配置的备用上游。',
    },
    effect: { en: 'Lower switches sooner, also on a passing fault.', zh: '调低切换更快，但偶发故障也会触发切换。' },
  },
  fallbackRestMs: {
    group: 'retry',
    kind: whole(30_000, 100, HOUR),
    description: {
      en: 'How long a failing upstream is left alone when it has a fallback. A link that returns ends the rest.',
      zh: '有备用上游时，故障上游的休息时长。链路恢复会提前结束休息。',
    },
    effect: {
      en: 'Lower returns to the primary sooner, at the price of more failed attempts.',
      zh: '调低能更早回到主上游，代价是更多失败的尝试。',
    },
  },
  firstByteTimeoutMs: {
    group: 'timeouts',
    kind: whole(600_000, 100, DAY),
    description: { en: 'How long an attempt waits for the response headers.', zh: '单次尝试等待响应头的时长。' },
    effect: {
      en: 'Too low abandons slow replies that are not streamed. Until you set it, a connection that proves alive gets 11 minutes.',
      zh: '过低会放弃较慢的非流式回答。未设置时，确认仍存活的连接可等待 11 分钟。',
    },
  },
  idleTimeoutMs: {
    group: 'timeouts',
    kind: whole(300_000, 100, DAY),
    description: { en: 'How long a reply that has begun may send no bytes.', zh: '回答开始后允许没有任何数据的时长。' },
    effect: {
      en: 'Too low abandons a model that thinks in silence. Until you set it, a connection that proves alive gets 11 minutes.',
      zh: '过低会放弃正在静默思考的模型。未设置时，确认仍存活的连接可等待 11 分钟。',
    },
  },
  progressTimeoutMs: {
    group: 'timeouts',
    kind: whole(960_000, 100, DAY),
    description: { en: 'How long a reply may send only keep-alives.', zh: '回答只发送保活数据的最长时间。' },
    effect: { en: 'Too low loses your place in a provider’s queue.', zh: '过低会丢掉在服务商队列中的位置。' },
  },
  holdHeadersMs: {
    group: 'timeouts',
    kind: whole(20_000, 0, DAY),
    description: {
      en: 'How long a streamed request waits for its status before it gets a 200 and keep-alives.',
      zh: '流式请求等待真实状态码的时长，之后改发 200 和保活注释。',
    },
    effect: {
      en: 'Longer keeps the real status of more errors. Stay below the client’s idle limit. Until you set it, DSH and the official SDKs get as long as they can wait.',
      zh: '调高能保留更多错误的真实状态码，但须低于客户端的空闲上限。未设置时，对 DSH 和官方 SDK 会等到它们能等待的上限。',
    },
  },
  holdPlainHeadersMs: {
    group: 'timeouts',
    kind: whole(240_000, 0, DAY),
    description: {
      en: 'The same for a request that is not streamed, which is kept waiting with blank lines.',
      zh: '非流式请求的同类时长，之后以空行保活。',
    },
    effect: {
      en: 'Stay below the client’s limit for headers, often 300 s.',
      zh: '须低于客户端等待响应头的上限（通常为 300 秒）。',
    },
  },
  keepAliveMs: {
    group: 'timeouts',
    kind: whole(5000, 100, 600_000),
    description: { en: 'Pause between keep-alives to a waiting client.', zh: '向等待中的客户端发送保活数据的间隔。' },
    effect: { en: 'Must stay below the client’s idle limit.', zh: '必须低于客户端的空闲上限。' },
  },
  rejoinGraceMs: {
    group: 'timeouts',
    kind: whole(15_000, 100, HOUR),
    description: {
      en: 'How long work goes on for a client that is expected to ask again.',
      zh: '预计客户端会重发请求时，继续处理的时长。',
    },
    effect: {
      en: 'Below the client’s longest backoff, a repeat starts from nothing.',
      zh: '低于客户端的最长退避时间时，重发的请求将从头开始。',
    },
  },
  clientIdleLimitMs: {
    group: 'timeouts',
    kind: whole(300_000, 100, DAY),
    description: {
      en: 'The client’s own idle limit. One that leaves after nearly this long without content is expected back.',
      zh: '客户端自身的空闲上限。接近该时长仍无内容而断开的客户端会被视为将要重发。',
    },
    effect: {
      en: 'Match it to DSH’s streamIdleTimeoutMs if you lowered that.',
      zh: '若调低了 DSH 的 streamIdleTimeoutMs，请同步修改此项。',
    },
  },
  relayStallMs: {
    group: 'timeouts',
    kind: whole(6000, 100, 180_000),
    description: {
      en: 'Silence after which a connection to the relay counts as dead and is made again.',
      zh: '与中继的连接静默多久后被视为中断并重新建立。',
    },
    effect: {
      en: 'Lower resumes sooner. Raise it on a link that takes seconds to connect.',
      zh: '调低恢复更快；建立连接需要数秒的链路请调高。',
    },
  },
  cacheEnabled: {
    group: 'cache',
    kind: flag(true),
    description: {
      en: 'Replay a whole reply when the very same request comes again.',
      zh: '完全相同的请求再次到来时，重放已缓存的完整回答。',
    },
    effect: {
      en: 'Off pays for every request and stores no model output.',
      zh: '关闭后每个请求都会计费，也不再保存模型输出。',
    },
  },
  cacheMaxEntries: {
    group: 'cache',
    kind: whole(1000, 1, 100_000),
    description: { en: 'Replies kept; the least recently used go first.', zh: '缓存的回答条数，最久未用的先被淘汰。' },
    effect: { en: 'Higher replays longer tasks.', zh: '调高可重放更长的任务。' },
  },
  cacheMaxBytes: {
    group: 'cache',
    kind: whole(256 * MIB, 1024, 65_536 * MIB),
    description: { en: 'Total size of the replies kept.', zh: '缓存回答的总大小。' },
    effect: { en: 'Higher uses more disk.', zh: '调高会占用更多磁盘。' },
  },
  cacheMaxAgeMs: {
    group: 'cache',
    kind: whole(600_000, 1000, 30 * DAY),
    description: { en: 'How long a reply may be replayed.', zh: '回答可被重放的时长。' },
    effect: {
      en: 'Longer saves more, but asking again gives the same answer for longer.',
      zh: '调高更省 token，但重复提问会更久地得到同一回答。',
    },
  },
  reduceMaxTokens: {
    group: 'economy',
    kind: optionalWhole(100, 128_000),
    description: {
      en: 'On a weak link, lower the request’s output limit to this.',
      zh: '弱网时把请求的输出上限降到此值。',
    },
    effect: {
      en: 'Shorter replies get through more often, but may stop at the limit.',
      zh: '较短的回答更容易送达，但可能在上限处被截止。',
    },
  },
  pruneToolResults: {
    group: 'economy',
    kind: flag(false),
    description: {
      en: 'On a weak link, leave out the middle of long tool results in the outgoing request.',
      zh: '弱网时，在发出的请求中省略过长工具结果的中间部分。',
    },
    effect: {
      en: 'Uploads shrink, but the model loses that text and the provider’s prompt cache is forfeited.',
      zh: '上传量变小，但模型看不到这部分文本，服务商的提示词缓存也会失效。',
    },
  },
  dailyCapUsd: {
    group: 'caps',
    kind: optionalDecimal(0, 1_000_000),
    description: {
      en: 'Refuse requests once this many US dollars are spent today.',
      zh: '当天花费达到此美元数后拒绝请求。',
    },
    effect: { en: 'A model with no known price does not count.', zh: '价格未知的模型不计入。' },
  },
  dailyCapTokens: {
    group: 'caps',
    kind: optionalWhole(0, 1e12),
    description: {
      en: 'Refuse requests once this many tokens are billed today.',
      zh: '当天计费的 token 达到此数后拒绝请求。',
    },
    effect: { en: 'Cached input counts in full.', zh: '命中缓存的输入也全额计入。' },
  },
  sessionCapUsd: {
    group: 'caps',
    kind: optionalDecimal(0, 1_000_000),
    description: {
      en: 'Refuse a session’s requests once it has spent this many US dollars.',
      zh: '单个会话的花费达到此美元数后拒绝其请求。',
    },
    effect: { en: 'A model with no known price does not count.', zh: '价格未知的模型不计入。' },
  },
  sessionCapTokens: {
    group: 'caps',
    kind: optionalWhole(0, 1e12),
    description: {
      en: 'Refuse a session’s requests once it is billed this many tokens.',
      zh: '单个会话计费的 token 达到此数后拒绝其请求。',
    },
    effect: { en: 'Cached input counts in full.', zh: '命中缓存的输入也全额计入。' },
  },
  showStatusDock: {
    group: 'ui',
    kind: flag(true),
    description: { en: 'Show the status label in DSH.', zh: '在 DSH 中显示状态标签。' },
    effect: { en: 'Off hides the label; the proxy works as before.', zh: '关闭仅隐藏标签，代理照常工作。' },
  },
  statusPollMs: {
    group: 'ui',
    kind: whole(5000, 1000, 60_000),
    description: { en: 'How often the status label refreshes.', zh: '状态标签的刷新间隔。' },
    effect: { en: 'Lower follows the link more closely.', zh: '调低能更及时地反映链路状态。' },
  },
  persistParams: {
    group: 'storage',
    kind: flag(true),
    description: { en: 'Save changes to .dsh/weaknet-params.json.', zh: '把修改保存到 .dsh/weaknet-params.json。' },
    effect: { en: 'Off keeps changes only until the server stops.', zh: '关闭后修改仅在本次运行期间有效。' },
  },
} satisfies Record<string, Definition>

export type ParamKey = keyof typeof definitions
export type Params = { readonly [Key in ParamKey]: (typeof definitions)[Key]['kind']['default'] }
