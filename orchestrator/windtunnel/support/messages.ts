import { messages } from '../../../common/message.ts'

export const phrase = messages('windtunnel.phrase', {
  clipped: ['{start}… ({length} characters)', '{start}…（共 {length} 个字符）'],
  clippedQuote: ['“{start}… ({length} characters)”', '“{start}…”（共 {length} 个字符）'],
  didYouMean: ['Did you mean {name}?', '是想写 {name} 吗？'],
  notStarted: ['could not be started ({why})', '无法启动（{why}）'],
  killed: ['was killed by {signal}', '被信号 {signal} 终止'],
  exited: ['exited with code {code}', '已退出（退出码 {code}）'],
  unreadable: ['Cannot read {path}: {why}', '无法读取 {path}：{why}'],
  mayBeType: [
    'If that is a type, write `import type` or `export type`.',
    '如果它是类型，请写成 `import type` 或 `export type`。',
  ],
  utf16: ['Node cannot read UTF-16. Save the file as UTF-8.', 'Node 无法读取 UTF-16。请将文件另存为 UTF-8。'],
  valueOfType: ['a {type}', ' {type} 类型的值'],
  cycle: ['a cycle', '循环引用'],
  instance: ['an instance of {name}', ' {name} 的实例'],
})
