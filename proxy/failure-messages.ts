import { messages } from '../common/message.ts'

/** By reason. */
export const failureMessages = messages('failure', {
  refused: ['The connection to {host} was refused ({code}).', '{host} 拒绝了连接（{code}）。'],
  dns: ['The name {host} could not be looked up ({code}).', '无法解析域名 {host}（{code}）。'],
  connect_timeout: ['Connecting to {host} timed out ({code}).', '连接 {host} 超时（{code}）。'],
  no_route: ['There is no route to {host} ({code}).', '没有通往 {host} 的路由（{code}）。'],
  system_proxy: ["The system's proxy did not connect to {host} ({code}).", '系统代理未能连接 {host}（{code}）。'],
  tls_handshake: ['{host} did not complete a TLS handshake ({code}).', '{host} 未完成 TLS 握手（{code}）。'],
  connect_failed: ['Could not connect to {host} ({code}).', '无法连接 {host}（{code}）。'],
  no_descriptors: [
    'Ballast has too many connections open ({code}). Raise "ulimit -n".',
    'Ballast 打开的连接过多（{code}）。请调高“ulimit -n”。',
  ],
  probe_timeout: ['{host} did not answer within {seconds} s.', '{host} 在 {seconds} 秒内没有应答。'],
  probe_url: [
    'The address in the setting probeUrl fails, which says nothing of the provider. {text}',
    '设置项 probeUrl 中的地址不通，这不代表服务商有问题。{text}',
  ],
  certificate: [
    'The certificate shown for {host} is not trusted ({code}). Sign in to the network, or name its CA in NODE_EXTRA_CA_CERTS.',
    '{host} 出示的证书不受信任（{code}）。请先完成网络登录，或用 NODE_EXTRA_CA_CERTS 指定该网络的 CA。',
  ],
  web_page: [
    'A web page came instead of the provider. Sign in to the network, or check the upstream URL.',
    '收到的是网页，而不是服务商的回答。请先完成网络登录，或检查上游地址。',
  ],
  redirect: [
    'The request was redirected to {host}. Sign in to the network, or check the upstream URL.',
    '请求被重定向到 {host}。请先完成网络登录，或检查上游地址。',
  ],
  sign_in_required: ['The network asks you to sign in (HTTP 511).', '当前网络要求先登录（HTTP 511）。'],
  connection_cut: ['The connection to {host} was cut ({code}).', '与 {host} 的连接被切断（{code}）。'],
  no_response: ['No answer came within {seconds} s.', '{seconds} 秒内没有收到应答。'],
  idle: ['The reply stalled: nothing came for {seconds} s.', '已有 {seconds} 秒没有收到任何数据。'],
  only_keep_alives: [
    'The provider sent only keep-alives for {seconds} s.',
    '服务商在 {seconds} 秒内只发送了保活数据。',
  ],
  lost_in_outage: ['The connection did not survive an outage.', '连接在断网期间失效。'],
  address_changed: ["The connection was lost when this machine's address changed.", '本机地址变化后，连接已失效。'],
  not_acknowledged: [
    'The connection takes no more of the request, though new ones work.',
    '该连接已无法继续发送请求，但新连接正常。',
  ],
  unresponsive: ['The upstream answers neither the request nor its probes.', '上游对请求和探测都没有应答。'],
  unfinished: ['The reply ended before it was finished.', '回答还没有完成就结束了。'],
  empty: ['The provider sent an empty reply.', '服务商返回了空回答。'],
  malformed: ['The provider sent something that is not a valid reply.', '服务商返回的内容不是有效的回答。'],
  restarted: ['The provider began a second reply inside the first.', '服务商在回答中途又开始了另一个回答。'],
  not_a_stream: ['The provider answered a streamed request with plain JSON.', '服务商用普通 JSON 应答了流式请求。'],
  bad_compression: ['The compressed reply is damaged or incomplete.', '压缩的回答已损坏或不完整。'],
  interrupted: ['The provider interrupted the reply ({code}).', '服务商中断了回答（{code}）。'],
  error_in_reply: ['The provider reported an error inside its reply.', '服务商在回答中途报告了错误。'],
  http_status: ['The provider answered HTTP {status}.', '服务商返回了 HTTP {status}。'],
  oversized: ['The reply is larger than {mebibytes} MiB.', '回答超过了 {mebibytes} MiB。'],
  no_answer: ['The model finished without an answer or a tool call.', '模型结束时既没有答案，也没有工具调用。'],
  broken_call: [
    'A tool call has no name, or arguments that are cut or not JSON.',
    '工具调用没有名称，或其参数被截断、不是 JSON。',
  ],
  missing_call: ['The model finished with a tool call that never came.', '模型声称要调用工具，却没有发出调用。'],
  leaked_call: [
    'A tool call came as markup in the text, so nothing would run.',
    '工具调用以标记的形式混在正文里，不会被执行。',
  ],
  loop: ['The model repeated itself without end.', '模型在无休止地重复。'],
  not_a_relay: ['Something other than a relay answered (HTTP {status}).', '应答的不是中继（HTTP {status}）。'],
  ssh_unreachable: ['{text}', '{text}'],
  ssh_refused: ['{text}', '{text}'],
  relay_silent: ['The relay was silent for {seconds} s.', '中继已有 {seconds} 秒没有响应。'],
  relay_cut: ['The connection to the relay was cut.', '与中继的连接被切断。'],
  relay_garbled: ['The relay sent something that is not its protocol.', '中继发来的内容不符合其协议。'],
  relay_lost_flight: ['{text}', '中继已丢失此请求：{text}'],
  relay_full: ['{text}', '中继暂时没有空间：{text}'],
  relay_refused: ['{text}', '中继未接受此请求：{text}'],
  failed_at_relay: ['At the relay: {text}', '中继处的故障：{text}'],
})

export const failurePhrases = messages('failure.phrase', {
  anotherPage: ['another page', '另一个页面'],
})
