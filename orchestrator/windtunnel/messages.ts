import { messages } from '../../common/message.ts'

/** A report is read in a terminal and on the page alike, so advice names both ways to give an option. */
export const option = messages('windtunnel.option', {
  plugin: ["--plugin or the page's “Plugin” field", '页面上的“插件”栏或 --plugin'],
  config: ["--config or the page's “Config” field", '页面上的“配置”栏或 --config'],
  profile: ["--profile or the page's “Profile” field", '页面上的“Profile”栏或 --profile'],
  disableRows: ["--disable-row or the page's “Rows to disable” field", '页面上的“要停用的行”栏或 --disable-row'],
  dsh: ["--dsh or the page's “DSH program” field", '页面上的“DSH 程序”栏或 --dsh'],
  timeoutMs: ["--timeout or the page's “Time limit” field", '页面上的“时间上限”栏或 --timeout'],
  update: ["--update or the page's “Update snapshots” box", '页面上的“更新快照”选项或 --update'],
})

export const badFlags = messages('windtunnel.flags', {
  invalid: ['Invalid options', '选项有误'],
  notJson: ['--config must be JSON: {why}', '--config 必须是 JSON：{why}'],
  initAlone: ['--init needs --plugin PATH.', '--init 必须与 --plugin PATH 一起使用。'],
  notWithWatch: ['--watch does not go with {flag}.', '--watch 不能与 {flag} 一起使用。'],
})

export const judging = messages('windtunnel.judging', {
  more: ['And {count} more.', '另有 {count} 条。'],
  runnerLost: ['The runner {how}', '运行用例的进程{how}'],
  onlyFresh: [
    'The case passed only in a fresh process. Look for a race, or for state in a dependency.',
    '此用例只在全新的进程中才能通过。请检查是否有竞态，或依赖包中是否留有状态。',
  ],
  neverBegan: ['The run ended before this case began.', '此用例还没开始，运行就结束了。'],
  cutShort: [
    'The run ended while this case was running, so it has no result.',
    '此用例执行到一半时运行结束了，因此没有结果。',
  ],
  badShard: ['must be i/n, with i from 1 to n', '应写成 i/n，其中 i 介于 1 和 n 之间'],
  needPlugin: [
    'config, profile, snapshot and rows to disable go with a plugin; a case file sets its own',
    '配置、profile、快照和要停用的行只能与插件一起指定；用例文件请在文件中自行设置',
  ],
})
