// Why a request ended without a reply, and what the user can do.
import { messages } from '../common/message.ts'

export const ended = messages('ended', {
  gaveUp: ['Ballast gave up {why}.', 'Ballast 已放弃：{why}。'],
  shuttingDown: ['Ballast is shutting down.', 'Ballast 正在关闭。'],
  cancelled: ['The request was cancelled in Ballast.', '请求已在 Ballast 中取消。'],
  crashed: [
    'Ballast failed on this request; its terminal has the details.',
    'Ballast 处理此请求时出错，详情见其终端或“ballast logs”。',
  ],
  relayRefused: ['The relay did not deliver. {text}', '中继未能送达。{text}'],
  relayUnfit: ['The relay cannot work on its host. {text}', '中继无法在其主机上运行。{text}'],
})

/** Each completes the sentence "Ballast gave up". */
export const gaveUp = messages('gave-up', {
  atOnce: ['at once', '重试无济于事'],
  attempts: ['after {count} {count|attempt|attempts}', '已尝试 {count} 次'],
  waited: ['after waiting {seconds} s', '已等待 {seconds} 秒'],
  neverAnswered: [
    'after waiting {seconds} s for an upstream that has never answered; check its address, and that it is running',
    '已等待 {seconds} 秒，而该上游从未应答过；请检查其地址，以及它是否在运行',
  ],
  askedTooLong: [
    'because the provider asks for a wait of {seconds} s, beyond maxWaitMs',
    '服务商要求等待 {seconds} 秒，超过了 maxWaitMs',
  ],
  queued: ["after waiting maxWaitMs for a turn under the provider's limit", '因服务商限流而排队的时间超过了 maxWaitMs'],
  notRetryable: ['because {code} is not in retryableCodes', 'retryableCodes 中没有 {code}'],
  hopeless: [
    'because connections here end after about {seconds} s, and the answer takes longer. A relay resumes a cut answer: see "ballast relay --help"',
    '此网络上的连接约 {seconds} 秒后就会中断，而回答需要更久。中继可以续传被切断的回答，见“ballast relay --help”',
  ],
  endless: ['on a reply that would not end', '回答一直不结束'],
  switchedOff: ['because it is switched off (enabled = false)', 'Ballast 处于关闭状态（enabled = false）'],
  unsafe: ['because this request is not safe to repeat', '此请求不能安全地重复发送'],
})

export const remedies = messages('remedy', {
  400: [
    'It did not accept the request. The client shows its reason; if the conversation is too long, compact it or start a new one.',
    '服务商不接受此请求，原因见客户端的报错。如果是对话过长，请压缩对话或新建会话。',
  ],
  401: [
    'It did not accept the API key. Correct the key in DSH, or in the client that sent the request.',
    '服务商不接受此 API 密钥。请在 DSH 或发出请求的客户端中更正密钥。',
  ],
  402: ['The account has no balance. Top it up, and ask again.', '账户余额不足。请充值后重试。'],
  403: [
    'The key may not use this model or route. Check its rights, or choose another model.',
    '此密钥无权使用该模型或接口。请检查其权限，或换一个模型。',
  ],
  404: [
    'It has no such model or route. Check the model’s name and the upstream’s address.',
    '服务商没有该模型或接口。请检查模型名称和上游地址。',
  ],
  413: ['The request is too large. Compact the conversation, or start a new one.', '请求过大。请压缩对话或新建会话。'],
  429: [
    'The quota or the rate limit is used up. Check your plan, or ask again later.',
    '配额已用完，或已达到速率上限。请检查套餐，或稍后重试。',
  ],
  otherStatus: ['Retrying would not help. The client shows its reason.', '重试无济于事，原因见客户端的报错。'],
  network: ['Run "ballast doctor" to see where the way is broken.', '请运行“ballast doctor”查看链路断在哪里。'],
  provider: [
    'The network is not at fault. Ask again later, or choose another model.',
    '这不是网络的问题。请稍后重试，或换一个模型。',
  ],
  retryableCodes: ['Turn that kind of failure on again in Settings.', '请在设置中重新勾选这类故障。'],
  maxWait: ['Ask again later, or raise maxWaitMs in Settings.', '请稍后重试，或在设置中调高 maxWaitMs。'],
})
