// What the page calls each parameter and each option. A parameter without a title is a type error.
import type { Templates } from '../../common/message.ts'
import type { Params } from '../api/shapes.ts'
import { language } from '../lib/language.ts'

const TITLES: Record<keyof Params, Templates> = {
  enabled: ['Protect requests', '保护请求'],
  delivery: ['Delivery of text', '文本的送达方式'],
  maxActiveRequests: ['Most requests at once', '同时处理的请求上限'],
  maxActiveBytes: ['Most bytes at once', '同时处理的字节上限'],
  maxConcurrentAttempts: ['Most requests at a provider', '发往服务商的并发上限'],
  probeUrl: ['Probe address', '探测地址'],
  probeMode: ['Probes', '探测'],
  probeTimeoutMs: ['Probe time-out', '探测超时'],
  heartbeatBaseIntervalMs: ['First pause between probes', '探测的初始间隔'],
  heartbeatMaxIntervalMs: ['Longest pause between probes', '探测的最长间隔'],
  heartbeatBackoffFactor: ['Growth of the pause', '探测间隔的增长'],
  successThreshold: ['Probes until green', '恢复在线的探测次数'],
  criticalFailures: ['Probes until red', '判定离线的探测次数'],
  weakWindowMs: ['Time as a weak link', '弱网状态的时长'],
  maxAttempts: ['Most attempts', '最多尝试次数'],
  backoffBaseMs: ['First wait', '首次等待'],
  backoffMaxMs: ['Longest wait', '最长等待'],
  backoffFactor: ['Growth of the wait', '等待时间的增长'],
  jitterRatio: ['Randomness of waits', '等待时间的随机抖动'],
  retryableCodes: ['Failures to retry', '要重试的故障'],
  retryStatuses: ['Statuses to retry', '要重试的状态码'],
  flawChecks: ['Flaws to catch', '要检查的回答缺陷'],
  flawRetries: ['Retries of a flawed reply', '缺陷回答的重试次数'],
  maxWaitMs: ['Longest outage', '能等待的最长断网'],
  firstContactWaitMs: ['Wait for a new upstream', '对新上游的等待'],
  fallbackAfterAttempts: ['Failures before a fallback', '改用备用上游前的失败次数'],
  fallbackRestMs: ['Rest of a failing upstream', '故障上游的休息时长'],
  firstByteTimeoutMs: ['Wait for a first answer', '等待响应头'],
  idleTimeoutMs: ['Silence within a reply', '回答中途的静默'],
  progressTimeoutMs: ['Keep-alives without content', '只有保活数据的时长'],
  holdHeadersMs: ['Hold on a stream’s status', '流式请求的状态码暂缓'],
  holdPlainHeadersMs: ['Hold on a plain status', '非流式请求的状态码暂缓'],
  keepAliveMs: ['Pause between keep-alives', '保活间隔'],
  rejoinGraceMs: ['Wait for a client to return', '等待客户端重发'],
  clientIdleLimitMs: ['The client’s idle limit', '客户端的空闲上限'],
  relayStallMs: ['Silence of the relay', '中继的静默上限'],
  cacheEnabled: ['Cache replies', '缓存回答'],
  cacheMaxEntries: ['Most replies kept', '缓存条数上限'],
  cacheMaxBytes: ['Size of the cache', '缓存大小上限'],
  cacheMaxAgeMs: ['Life of a cached reply', '缓存有效期'],
  reduceMaxTokens: ['Shorter replies', '缩短回答'],
  pruneToolResults: ['Prune tool results', '裁剪工具结果'],
  dailyCapUsd: ['Dollars a day', '每日金额上限'],
  dailyCapTokens: ['Tokens a day', '每日 token 上限'],
  sessionCapUsd: ['Dollars a session', '单会话金额上限'],
  sessionCapTokens: ['Tokens a session', '单会话 token 上限'],
  showStatusDock: ['Show the label', '显示状态标签'],
  statusPollMs: ['Refresh of the label', '标签刷新间隔'],
  persistParams: ['Save changes', '保存修改'],
}

const OPTIONS: Record<string, Templates | undefined> = {
  auto: ['Automatic', '自动'],
  live: ['As it arrives', '实时'],
  buffered: ['Once it is whole', '完整后再发'],
  fetch: ['On', '开启'],
  off: ['Off', '关闭'],
  TRANSPORT: ['No connection, or a cut', '无法连接或连接被切断'],
  TIMEOUT: ['A stall', '回答停滞'],
  STREAM_CLOSED: ['An early end', '回答提前结束'],
  EMPTY_RESPONSE: ['An empty reply', '回答为空'],
  MALFORMED_RESPONSE: ['A malformed reply', '回答格式有误'],
  SERVER: ['An error inside a reply', '回答中途报错'],
  no_answer: ['No answer', '没有给出答案'],
  broken_call: ['A broken tool call', '工具调用残缺'],
  missing_call: ['A missing tool call', '工具调用缺失'],
  leaked_call: ['A tool call as text', '工具调用混入正文'],
  loop: ['Endless repetition', '无休止地重复'],
}

const inLanguage = ([en, zh]: Templates): string => (language.value === 'zh' ? zh : en)

export function titleOf(key: keyof Params): string {
  return inLanguage(TITLES[key])
}

export function titleOfOption(option: string): string {
  return inLanguage(OPTIONS[option] ?? [option, option])
}
