// What the checks of L2 say.
import { messages } from '../../../common/message.ts'

export const playing = messages('windtunnel.script', {
  noRequest: [
    'Step {step} of {total} was never played: no {kind} request came. Fix the plugin or the expectation.',
    '第 {step} 步（共 {total} 步）没有执行：没有收到 {kind} 请求。请修正插件或用例的预期。',
  ],
  noTurn: [
    'Step {step} of {total} was never played: the command before it began no turn. Put a prompt between them.',
    '第 {step} 步（共 {total} 步）没有执行：它前面的命令没有发起新一轮对话。请在两者之间加一个 prompt。',
  ],
  needless: [
    'Step {step} of {total} was never played, since the step before it ended the turn. Remove it.',
    '第 {step} 步（共 {total} 步）没有执行，因为上一步已经结束了本轮对话。请删除这一步。',
  ],
  endedEarly: [
    'Step {step} of {total} was never played: the turn ended before the model was asked. Remove what ends it early.',
    '第 {step} 步（共 {total} 步）没有执行：还没请求模型，本轮对话就结束了。请去掉使它提前结束的逻辑。',
  ],
  argsFailed: ['The args function of step {step} failed with {error}.', '第 {step} 步的 args 函数出错：{error}。'],
  argsFailedAfterCall: [
    'The args function of step {step} failed with {error}, after a call had failed. Fix that call.',
    '第 {step} 步的 args 函数出错：{error}，此前已有调用失败。请先修正那次调用。',
  ],
  argsNotJson: ['a value that is not JSON: it holds {what}', '返回值不是 JSON，其中含有{what}'],
  tooFewCalls: [
    '{expected} {expected|result|results} expected, but {made} {made|call|calls} made. Fix the plugin or the expectation.',
    '预期有 {expected} 个结果，实际只有 {made} 次调用。请修正插件或用例的预期。',
  ],
  failedTurn: ['{kind} ({code}: {error})', '{kind}（{code}：{error}）'],
  turnDiffers: [
    'The turn ended as {ending}, not {wanted}. Fix the plugin or the expectation.',
    '本轮对话的结束状态是 {ending}，而不是 {wanted}。请修正插件或用例的预期。',
  ],
  nthTurnDiffers: [
    'Turn {number} ended as {ending}, not {wanted}. Fix the plugin or the expectation.',
    '第 {number} 轮对话的结束状态是 {ending}，而不是 {wanted}。请修正插件或用例的预期。',
  ],
  noTurnAtAll: [
    'No turn was played, so none ended as {wanted}. Fix the plugin or the expectation.',
    '没有进行任何一轮对话，也就没有以 {wanted} 结束的对话。请修正插件或用例的预期。',
  ],
  fileDiffers: [
    '{path} is {actual}, not {wanted}. Fix the plugin or the expectation.',
    '文件 {path} 不符合预期（实际：{actual}；预期：{wanted}）。请修正插件或用例的预期。',
  ],
  absent: ['absent', '不存在'],
})

export const outcomes = messages('windtunnel.result', {
  call: ['Call {number} ({tool})', '第 {number} 次调用（{tool}）'],
  step: ['{name}', '步骤“{name}”'],
  none: [
    '{call} never got a result. Find what ended the turn.',
    '{call}始终没有得到结果。请查明是什么结束了本轮对话。',
  ],
  differs: [
    '{call} gave the {field} {actual}, not {wanted}. Fix the plugin or the expectation.',
    '{call}得到的 {field} 是 {actual}，而不是 {wanted}。请修正插件或用例的预期。',
  ],
  shouldSucceed: ['{call} failed with {text}, but should succeed.', '{call}本应成功，却失败了：{text}。'],
  shouldFail: ['{call} succeeded with {text}, but should fail.', '{call}本应失败，却成功了：{text}。'],
  fixEither: ['Fix the plugin or the expectation.', '请修正插件或用例的预期。'],
  failed: ['{call} failed with {text}.', '{call}失败：{text}。'],
  expectError: ['If the error is meant, expect isError: true.', '如果这个错误是有意的，请在预期中写上 isError: true。'],
  didNotAsk: [
    '{call} did not ask for approval. Make it ask, or remove approve.',
    '{call}没有请求批准。请让它请求批准，或去掉 approve。',
  ],
})

/** `{when}` is empty, or `atStep`. */
export const sending = messages('windtunnel.sent', {
  atStep: [' at step {step}', '在第 {step} 步，'],
  never: [
    'The model was never sent {text}{when}. Fix the plugin or the expectation.',
    '{when}模型没有收到 {text}。请修正插件或用例的预期。',
  ],
  unwanted: [
    'The model was sent {text}{when}. Keep it out of results.',
    '{when}模型收到了 {text}。请不要让它出现在结果中。',
  ],
  results: [
    'The model was sent the results {actual}{when}, not {wanted}. Fix the plugin or the expectation.',
    '{when}模型收到的结果是 {actual}，而不是 {wanted}。请修正插件或用例的预期。',
  ],
  differs: [
    'The provider got {what} {actual}{when}, not {wanted}. Fix the plugin or the expectation.',
    '{when}服务商收到的{what}是 {actual}，而不是 {wanted}。请修正插件或用例的预期。',
  ],
  model: ['the model', '模型名'],
  header: ['the {name} header', ' {name} 请求头'],
  count: [
    'The provider got {actual} {actual|request|requests}, not {wanted}. Fix the plugin or the expectation.',
    '服务商收到了 {actual} 个请求，而不是 {wanted} 个。请修正插件或用例的预期。',
  ],
})

export const sequence = messages('windtunnel.events', {
  never: ['No {event} occurs. Fix the plugin or the expectation.', '没有出现 {event}。请修正插件或用例的预期。'],
  notAfter: [
    'No {event} follows {before}. Fix the plugin or the expectation.',
    '{before} 之后没有出现 {event}。请修正插件或用例的预期。',
  ],
  differs: [
    'Event {number} is {actual}, not {wanted}. Fix the plugin or the expectation.',
    '第 {number} 个事件不符合预期（实际：{actual}；预期：{wanted}）。请修正插件或用例的预期。',
  ],
  end: ['the end', '不再有事件'],
  unwanted: [
    '{event} occurs, and should not. Fix the plugin or the expectation.',
    '出现了不该出现的 {event}。请修正插件或用例的预期。',
  ],
})

export const sideEffects = messages('windtunnel.sideEffect', {
  cannotReload: [
    'DSH cannot load the session again: {error}. Users would lose it. Append only the events that DSH knows.',
    'DSH 无法重新加载会话：{error}。用户会因此丢失该会话。请只追加 DSH 认识的事件。',
  ],
  listenerOffline: [
    'The listener for {event} threw {error}. Catch that, or mock the host.',
    '{event} 的监听器抛出 {error}。请捕获该错误，或为该主机添加 mock。',
  ],
  listenerIdle: [
    'The listener for {event} threw {error}, so it does not do its job. Fix the cause.',
    '{event} 的监听器抛出 {error}，因而没有起作用。请排除原因。',
  ],
  listenerThrew: [
    'The listener for {event} threw {error}. Fix the cause.',
    '{event} 的监听器抛出 {error}。请排除原因。',
  ],
  otherEndsTurn: [
    'With the plugin, a call of a harmless tool ends the turn as {ending}. Without it, the turn completes.',
    '装上插件后，调用一个无害的工具会使本轮对话以 {ending} 结束；不装插件时对话能正常完成。',
  ],
  otherNeverCalled: [
    'With the plugin, a call of a harmless tool is never made. Without it, it is.',
    '装上插件后，对一个无害工具的调用不再发生；不装插件时能正常调用。',
  ],
  otherDiffers: [
    'With the plugin, a call of a harmless tool gives {actual}, not {usual}.',
    '装上插件后，调用一个无害的工具得到的是 {actual}，而不是 {usual}。',
  ],
  otherRefused: [
    'With the plugin, a call of a harmless tool is refused with {error}. That is harmless if it is meant.',
    '装上插件后，对一个无害工具的调用被拒绝：{error}。如果这是有意的，则无需处理。',
  ],
  otherFails: [
    'With the plugin, a call of a harmless tool fails with {error}. A hook must return next() for the calls that it leaves alone.',
    '装上插件后，调用一个无害的工具会失败：{error}。对于不干预的调用，钩子必须返回 next()。',
  ],
  noMock: [
    'No mock fits {request}. Fix the plugin, or add a mock.',
    '没有 mock 与 {request} 匹配。请修正插件，或添加 mock。',
  ],
  mockFailed: ['The mock {mock} failed with {error}.', 'mock {mock} 出错：{error}。'],
  mockAnswer: ['its answer', '它的返回值'],
  mockUnused: [
    'The plugin never asked for {mock}. Fix the plugin, or remove the mock.',
    '插件从未请求 {mock}。请修正插件，或删除该 mock。',
  ],
})

export const pageFault = messages('windtunnel.page', {
  doesNotStart: [
    'The page of dsh web does not start: {error}. Fix the browser half.',
    'dsh web 的页面无法启动：{error}。请修正浏览器端代码。',
  ],
  slotCrashed: ['A slot does not render: {error}. Fix the component.', '有插槽无法渲染：{error}。请修正该组件。'],
  pluginThrew: ['The page threw {error}. Fix the browser half.', '页面抛出 {error}。请修正浏览器端代码。'],
  threw: ['The page threw {error}.', '页面抛出 {error}。'],
  nothingToClick: [
    'The page has no {text} to click. Fix the plugin or the expectation.',
    '页面上没有可点击的 {text}。请修正插件或用例的预期。',
  ],
  notShown: [
    'The page does not show {text}. Fix the plugin or the expectation.',
    '页面没有显示 {text}。请修正插件或用例的预期。',
  ],
})
