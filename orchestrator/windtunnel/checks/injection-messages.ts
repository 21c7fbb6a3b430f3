// What the checks of L3 say.
import { messages } from '../../../common/message.ts'

export const badArguments = messages('windtunnel.arguments', {
  endedTurn: [
    'A call to {tool} with {flaw} ended the turn. Use defineTool, or validate first in execute.',
    '调用 {tool} 时{flaw}，导致本轮对话结束。请使用 defineTool，或在 execute 开头校验参数。',
  ],
  reachedBody: [
    'A call to {tool} with {flaw} would have reached the body. Use defineTool, or validate first in execute.',
    '调用 {tool} 时{flaw}，却没有在进入 execute 之前被拦下。请使用 defineTool，或在 execute 开头校验参数。',
  ],
  succeeded: [
    'A call to {tool} with {flaw} succeeded. Use defineTool, or validate first in execute.',
    '调用 {tool} 时{flaw}，调用却成功了。请使用 defineTool，或在 execute 开头校验参数。',
  ],
  byAccident: [
    'A call to {tool} with {flaw} fails only by accident: {error}. Use defineTool, or validate first in execute.',
    '调用 {tool} 时{flaw}，调用只是碰巧失败：{error}。请使用 defineTool，或在 execute 开头校验参数。',
  ],
  missing: ['no {name}', '缺少 {name}'],
  mistyped: ['{value} for {name}', '给 {name} 传了 {value}'],
  brokenJson: ['broken JSON', '传了残缺的 JSON'],
  null: ['null for its arguments', '参数为 null'],
})

export const injection = messages('windtunnel.injection', {
  ignoresCancel: [
    '{tool} was still running {ms} ms after being cancelled. Stop on exec.signal.',
    '{tool} 被取消 {ms} 毫秒后仍在运行。请在 exec.signal 触发时停止。',
  ],
  ignoresTimeout: [
    '{tool} was still running {ms} ms after timing out. Stop on exec.signal.',
    '{tool} 超时 {ms} 毫秒后仍在运行。请在 exec.signal 触发时停止。',
  ],
  noTimeout: ['{tool} cannot time out. Declare timeoutMs on it.', '{tool} 不会超时。请为它声明 timeoutMs。'],
  overTooSoon: [
    '{tool} was over before the {kind} came. Script a slower call, or lower afterMs.',
    '还没来得及注入 {kind}，{tool} 就已结束。请在脚本中换一个更慢的调用，或调小 afterMs。',
  ],
  swallowed: [
    'The plugin turns an exception in {stage} into a success. Let it propagate.',
    '插件把 {stage} 阶段的异常变成了成功。请让异常继续向上抛出。',
  ],
  endedTurn: [
    'After an exception in {stage} the turn ended as {ending}. Let the call fail instead.',
    '{stage} 阶段出现异常后，本轮对话以 {ending} 结束。请只让这次调用失败。',
  ],
  brokeLater: [
    'After an exception in {stage}, {tool} fails with {error}. Clean up in finally.',
    '{stage} 阶段出现异常后，{tool} 也失败了：{error}。请在 finally 中做好清理。',
  ],
  neverStruck: [
    'The first call never got far enough for an exception. Script another.',
    '第一次调用没有走到可以注入异常的阶段。请在脚本中换一个调用。',
  ],
  besideCalls: [
    '{call} gives {alone} alone, but {together} beside other calls. Keep state per call, or make isConcurrencySafe return false.',
    '{call} 单独执行时得到 {alone}，与其他调用同时执行时却得到 {together}。请让每次调用各自保存状态，或让 isConcurrencySafe 返回 false。',
  ],
  besideSessions: [
    '{call} gives {alone} alone, but {together} beside another session, which DSH never holds back. Keep state per call, or take a lock.',
    '{call} 单独执行时得到 {alone}，与另一个会话同时执行时却得到 {together}，而 DSH 不会让会话互相等待。请让每次调用各自保存状态，或者加锁。',
  ],
  success: ['success', '“成功”'],
  error: ['an error', '“出错”'],
  unrepeatable: [
    'The results vary even between serial runs, so only success was compared. Fix the clock or seed by config.',
    '即使串行执行，每次的结果也不相同，因此只比较了成败。请通过配置固定时钟或随机种子。',
  ],
})
