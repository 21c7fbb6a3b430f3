import { messages } from '../../common/message.ts'

export const refused = messages('refused', {
  unknownUpstream: ['No such upstream. Configured: {names}.', '没有这个上游。已配置的有：{names}。'],
  loop: [
    "The upstream leads back to Ballast itself. Give the provider's address.",
    '上游地址指向了 Ballast 自己。请填写服务商的地址。',
  ],
  tooManyRequests: [
    'Ballast already has {count} requests under way (maxActiveRequests).',
    'Ballast 已有 {count} 个请求在处理中（maxActiveRequests）。',
  ],
  tooLarge: [
    "The request body is over Ballast's limit of {mebibytes} MiB.",
    '请求正文超过了 Ballast 的上限 {mebibytes} MiB。',
  ],
  damaged: ['The compressed request body is damaged.', '压缩的请求正文已损坏。'],
  deliveryHeader: [
    'x-ballast-delivery must be auto, live or buffered.',
    'x-ballast-delivery 只能是 auto、live 或 buffered。',
  ],
})
