import { messages } from '../../../common/message.ts'

/** Each completes "DSH was still…". */
export const activity = messages('windtunnel.activity', {
  starting: ['starting the case', '启动用例'],
  restarting: ['restarting', '重启'],
  importing: ['importing the plugin', '导入插件'],
  applying: ['applying the plugin', '挂载插件'],
  unmounting: ['unmounting the plugin', '卸载插件'],
  idle: ['idle after unmounting', '等待卸载后的收尾'],
  turn: ['playing a turn', '进行一轮对话'],
  turnThrough: ['playing a turn through {provider}', '通过 {provider} 进行一轮对话'],
  running: ['running {name}', '执行 {name}'],
  routes: ['answering a GET on each route', '响应对各路由的 GET 请求'],
  otherTool: ['calling a harmless tool', '调用一个无害的工具'],
  page: ['serving its page', '提供页面'],
})

export const ending = messages('windtunnel.ending', {
  blocked: [
    'DSH was still {activity} after {ms} ms. Its event loop is blocked: look for an endless loop.',
    '{ms} 毫秒后，DSH 仍在{activity}。它的事件循环被阻塞了：请检查是否有死循环。',
  ],
  pending: [
    'DSH was still {activity} after {ms} ms. Make the pending promise settle, or raise {limit}.',
    '{ms} 毫秒后，DSH 仍在{activity}。请让挂起的 promise 得以完成，或通过{limit} 调大时间上限。',
  ],
  limitOfCase: ["the case's timeoutMs", '用例的 timeoutMs'],
  shutDown: [
    'DSH was shut down while {activity}. Do not signal the process or call appExit.',
    'DSH 被关闭，当时正在{activity}。请不要向进程发送信号或调用 appExit。',
  ],
  calledExit: [
    'DSH {exit} while {activity}. Throw an error instead of calling process.exit at {place}.',
    'DSH {exit}，当时正在{activity}。请不要在 {place} 处调用 process.exit，改为抛出错误。',
  ],
  crashed: [
    'DSH {exit} while {activity}. Catch errors in callbacks, and await or catch every promise.',
    'DSH {exit}，当时正在{activity}。请捕获回调中的错误，并对每个 promise 使用 await 或 catch。',
  ],
  afterRestart: ['After the restart: {finding}', '重启之后：{finding}'],
  ownFault: ['Windtunnel failed: {stack}', 'Windtunnel 自身出错：{stack}'],
  lostCase: ['{file} has lost a case since the run began.', '运行开始后，{file} 中少了一个用例。'],
})

/** Each completes "The runner…". */
export const loss = messages('windtunnel.runner', {
  silent: ['gave no answer in {ms} ms.', '在 {ms} 毫秒内没有响应。'],
  failed: ['failed: {error}', '出错：{error}'],
  ended: ['{exit}.', '{exit}。'],
})

export const booting = messages('windtunnel.boot', {
  ended: [
    '{program} {exit} before the probe inside it answered. Is it DSH 0.1.0-rc.8 or later?',
    '{program} 还没响应 windtunnel 就{exit}。请确认它是 DSH 0.1.0-rc.8 或更新的版本。',
  ],
  tooSlow: ['DSH did not start within {seconds} s.', 'DSH 未能在 {seconds} 秒内启动。'],
  misunderstood: [
    'Windtunnel does not understand DSH {dsh}, so the plugin was not tried. With a plugin that is known to be sound, {problem}.',
    'Windtunnel 不支持 DSH {dsh} 的行为，因此没有测试此插件。用一个确知正常的插件自检时，{problem}。',
  ],
  withRows: ['{dsh} with the rows that this case changes', '{dsh}（含此用例改动的行）'],
  idTaken: [
    'The plugin inserts a row whose id {row} is taken. Give it another id.',
    '插件插入的行使用了已被占用的 id {row}。请换一个 id。',
  ],
  noSuchRow: ['DSH has no row {row} to disable.', 'DSH 中没有 {row} 这一行，无法停用。'],
  notInserted: [
    'DSH did not insert the row "{row}". Does the group that it goes into exist?',
    'DSH 没有插入 "{row}" 这一行。请确认它所属的分组存在。',
  ],
  inNoPackage: ["DSH's program, {program}, lies in no package.", 'DSH 程序 {program} 不在任何包中。'],
})

export const automatic = messages('windtunnel.automatic', {
  routeFails: ['GET {path} answers {status} with {text}.', 'GET {path} 返回 {status}：{text}。'],
  browserIdle: ['The browser half did not run. {why}', '浏览器端没有运行。{why}'],
  needsWeb: ['It needs the web profile: choose that with {option}.', '它需要 web profile：请通过{option} 选择 web。'],
  adapterFails: [
    'A turn through the provider {provider} ended as {ending}. If it needs a key or a server, write a case with env and mocks.',
    '通过服务商 {provider} 进行的一轮对话以 {ending} 结束。如果它需要密钥或服务器，请编写带有 env 和 mocks 的用例。',
  ],
  defaultModelFails: [
    "The plugin's patch changes the default model. {problem}",
    '插件的 patch 更改了默认模型。{problem}',
  ],
})

export const chromiumProblem = messages('windtunnel.browser', {
  notFound: [
    'No Chromium was found. Put one on PATH, or name it in CHROMIUM_BIN.',
    '找不到 Chromium。请把它加入 PATH，或用 CHROMIUM_BIN 指定。',
  ],
  didNotStart: ['{program} did not start: {error}', '{program} 未能启动：{error}'],
  didNotOpen: ['The page of dsh web did not open: {error}', 'dsh web 的页面未能打开：{error}'],
  cannotSave: ['Cannot save {file}: {error}', '无法保存 {file}：{error}'],
})
