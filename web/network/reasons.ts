// Why a link or an attempt failed, in the reader's language.
import type { FailureView, RequestView } from '../api/shapes.ts'
import { bilingual } from '../lib/language.ts'

type Flaw = 'no_answer' | 'broken_call' | 'missing_call' | 'leaked_call' | 'loop'
type Refinement =
  | Flaw
  | 'probeUrl'
  | 'refused'
  | 'dns'
  | 'ssh'
  | 'timeout'
  | 'proxy'
  | 'certificate'
  | 'handshake'
  | 'rateLimit'
  | 'overloaded'

/** The reasons that tell a user more than their kind does. */
const BY_REASON: Partial<Record<FailureView['reason'], Refinement>> = {
  refused: 'refused',
  dns: 'dns',
  ssh_refused: 'ssh',
  no_answer: 'no_answer',
  broken_call: 'broken_call',
  missing_call: 'missing_call',
  leaked_call: 'leaked_call',
  loop: 'loop',
  connect_timeout: 'timeout',
  probe_url: 'probeUrl',
  probe_timeout: 'timeout',
  system_proxy: 'proxy',
  certificate: 'certificate',
  tls_handshake: 'handshake',
}
const BY_STATUS: Record<number, Refinement> = { 429: 'rateLimit', 503: 'overloaded', 529: 'overloaded' }

interface Explanation {
  name: string
  /** Only where the user can do something. */
  advice?: string
}

const explanations = bilingual<Record<FailureView['kind'] | Refinement, Explanation>>(
  {
    unreachable: { name: 'No connection', advice: 'Check the network, and any firewall or VPN.' },
    refused: { name: 'Refused', advice: 'Check the address, and that the service there is running.' },
    dns: { name: 'DNS failure', advice: 'Check the network, the spelling of the address, and any VPN.' },
    timeout: { name: 'Timed out', advice: 'Check the network, and any firewall or VPN.' },
    probeUrl: { name: 'Bad probe address', advice: 'Correct probeUrl in Settings, or empty it to probe the provider.' },
    proxy: { name: 'Proxy failure', advice: 'Check the proxy that HTTPS_PROXY or HTTP_PROXY names.' },
    certificate: { name: 'Untrusted certificate', advice: 'A wrong clock on this machine has the same effect.' },
    handshake: { name: 'TLS failure', advice: 'Check that the address takes https://, and that nothing filters it.' },
    portal: { name: 'Intercepted', advice: 'Opening any http:// page brings up a network’s sign-in.' },
    cut: { name: 'Cut off' },
    stalled: { name: 'Stalled' },
    unfinished: { name: 'Ended early' },
    empty: { name: 'Empty reply' },
    malformed: { name: 'Malformed reply' },
    reported: { name: 'Provider failure' },
    status: { name: 'HTTP error' },
    rateLimit: { name: 'Rate limited' },
    overloaded: { name: 'Provider busy' },
    superseded: { name: 'Failed at the relay' },
    crowded: { name: 'Relay full' },
    oversized: { name: 'Too large' },
    ssh: {
      name: 'SSH login failed',
      advice: 'Check that ssh logs in there without a prompt, or run “ballast doctor”.',
    },
    local: { name: 'Too many connections' },
    flawed: { name: 'Flawed reply' },
    no_answer: { name: 'No answer' },
    broken_call: { name: 'Broken tool call' },
    missing_call: { name: 'Missing tool call' },
    leaked_call: { name: 'Tool call as text' },
    loop: { name: 'Endless repetition' },
  },
  {
    unreachable: { name: '无法连接', advice: '请检查网络，以及防火墙或 VPN。' },
    refused: { name: '连接被拒绝', advice: '请检查地址是否正确、该地址上的服务是否在运行。' },
    dns: { name: '域名解析失败', advice: '请检查网络、地址拼写和 VPN。' },
    timeout: { name: '等待超时', advice: '请检查网络，以及防火墙或 VPN。' },
    probeUrl: { name: '探测地址不通', advice: '请在设置中更正 probeUrl，或留空以探测服务商本身。' },
    proxy: { name: '系统代理故障', advice: '请检查 HTTPS_PROXY 或 HTTP_PROXY 指定的代理。' },
    certificate: {
      name: '证书不受信任',
      advice: '本机时间不准也会如此。',
    },
    handshake: { name: 'TLS 握手失败', advice: '请确认该地址支持 https://，且没有被过滤。' },
    portal: { name: '被网络拦截', advice: '打开任意 http:// 网页即可调出网络登录页。' },
    cut: { name: '连接被切断' },
    stalled: { name: '回答停滞' },
    unfinished: { name: '回答提前结束' },
    empty: { name: '回答为空' },
    malformed: { name: '回答格式有误' },
    reported: { name: '服务商故障' },
    status: { name: 'HTTP 错误' },
    rateLimit: { name: '被限流' },
    overloaded: { name: '服务商繁忙' },
    superseded: { name: '在中继处失败' },
    crowded: { name: '中继已满' },
    oversized: { name: '回答过大' },
    ssh: { name: 'SSH 登录失败', advice: '请确认 ssh 无需输入即可登录该主机，或运行“ballast doctor”。' },
    local: { name: '本机连接数过多' },
    flawed: { name: '回答有缺陷' },
    no_answer: { name: '没有给出答案' },
    broken_call: { name: '工具调用残缺' },
    missing_call: { name: '工具调用缺失' },
    leaked_call: { name: '工具调用混入正文' },
    loop: { name: '无休止地重复' },
  },
)

export function explainFailure({ kind, reason, particulars: { status = 0 } }: FailureView): Explanation {
  return explanations()[(reason === 'http_status' ? BY_STATUS[status] : BY_REASON[reason]) ?? kind]
}

/** The wait that the provider asked for, while a request sits it out. */
export function askedWaitOf({ state, attempts }: RequestView): number | undefined {
  return state === 'waiting' ? attempts.at(-1)?.failure?.retryAfterMs : undefined
}
