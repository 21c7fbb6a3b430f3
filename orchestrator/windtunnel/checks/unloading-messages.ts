import { messages } from '../../../common/message.ts'

export const unloading = messages('windtunnel.unloading', {
  disposerThrew: ['A disposer threw {error}. Make it safe to run.', '清理函数抛出 {error}。请确保它能安全执行。'],
  toolStays: [
    '{tool} outlives the plugin. Register it on the ctx that apply gets.',
    '插件卸载后 {tool} 仍然存在。请在 apply 收到的 ctx 上注册它。',
  ],
  remountThrew: [
    'The second mount threw {error}. Keep state inside apply, not in the module.',
    '第二次挂载时抛出 {error}。请把状态放在 apply 内部，不要放在模块里。',
  ],
  remountDiffers: [
    '{tool} is {state} after a second mount. Keep state inside apply, not in the module.',
    '第二次挂载后，{tool} {state}。请把状态放在 apply 内部，不要放在模块里。',
  ],
  missing: ['missing', '不见了'],
  different: ['different', '发生了变化'],
  new: ['new', '才出现'],
  outlives: [
    'The {name} from {origin} outlives the plugin. {advice}',
    '插件卸载后，{origin} 处创建的{name}仍然存在。{advice}',
  ],
  added: ['{name} is still there after unmounting. {advice}', '插件卸载后，{name} 仍然存在。{advice}'],
  changed: ['{name} is still changed after unmounting. {advice}', '插件卸载后，{name} 没有恢复原样。{advice}'],
  removed: ['{name} is still gone after unmounting. {advice}', '插件卸载后，被删除的 {name} 没有恢复。{advice}'],
  harmless: ['That is usually harmless.', '这通常没有影响。'],
  listener: ['{event} listener', ' {event} 监听器'],
  openFile: ['open file {path}', '打开的文件 {path}'],
})

export const leakAdvice = messages('windtunnel.leak', {
  globals: [
    'Keep it in the module, or restore it in a ctx.effect disposer.',
    '请把它放在模块内部，或在 ctx.effect 的清理函数中还原。',
  ],
  prototypes: ['Use a plain function instead.', '请改用普通函数。'],
  services: [
    "Use the service's events, or restore the method in a ctx.effect disposer.",
    '请改用该服务的事件，或在 ctx.effect 的清理函数中还原该方法。',
  ],
  environment: ['Restore it in a ctx.effect disposer.', '请在 ctx.effect 的清理函数中还原它。'],
  listeners: ['Remove it in a ctx.effect disposer.', '请在 ctx.effect 的清理函数中移除它。'],
  timers: [
    'Clear it when its work is done, or in a ctx.effect disposer.',
    '请在用完后清除它，或在 ctx.effect 的清理函数中清除。',
  ],
  handles: [
    'Close it when its work is done, or in a ctx.effect disposer.',
    '请在用完后关闭它，或在 ctx.effect 的清理函数中关闭。',
  ],
  files: [
    "Undo that in a ctx.effect disposer, or name a workspace file in a case's allowFiles.",
    '请在 ctx.effect 的清理函数中撤销这一改动；若是工作区中的文件，也可把它列入用例的 allowFiles。',
  ],
})

/** By the names that the probe gives them. */
export const resources = messages('windtunnel.resource', {
  interval: ['interval', '周期定时器'],
  timeout: ['timeout', '定时器'],
  socket: ['socket', '套接字'],
  'UDP socket': ['UDP socket', ' UDP 套接字'],
  server: ['server', '服务器'],
  'child process': ['child process', '子进程'],
  'file watcher': ['file watcher', '文件监视器'],
  worker: ['worker', '工作线程'],
})
