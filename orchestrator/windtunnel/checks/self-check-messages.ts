import { messages } from '../../../common/message.ts'

/** Each completes "With a plugin that is known to be sound, …". */
export const oddity = messages('windtunnel.selfCheck', {
  doesNotLoad: ['it does not load: {error}', '它无法加载：{error}'],
  errorUnseen: ['an error in its apply goes unseen', '未能发现其 apply 中的错误'],
  unregistered: ['its tool is not registered', '它的工具没有注册成功'],
  turn: ['its turn ended as {ending}', '对话以 {ending} 结束'],
  noResult: ['the scripted call was not made, or its result cannot be read', '脚本中的调用没有发生，或其结果无法读取'],
  notOffered: ['its tool is not among those sent to the model', '它的工具没有提供给模型'],
  wrongResult: ['its call gave {text}', '调用得到的是 {text}'],
  resultUnsent: ['the result did not reach the model', '调用结果没有发给模型'],
  cannotReload: ['its session cannot be loaded again: {error}', '会话无法重新加载：{error}'],
  listenerUnseen: ['its listener is not seen to run', '未能观察到它的监听器运行'],
  toolStays: ['its tool outlives it', '卸载后它的工具仍然存在'],
})
