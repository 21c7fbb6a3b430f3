import { messages } from '../../common/message.ts'

export const setupMessages = messages('setup', {
  heading: ['{dsh} in {home}', '{dsh}，主目录 {home}'],
  inFile: ['In {file}', '修改 {file}'],
  install: [
    "Install Ballast's plugin, which starts the server, for: {profiles}",
    '为以下 profile 安装 Ballast 插件（由它启动服务）：{profiles}',
  ],
  alreadyDone: ['Already set up: {profiles}.', '已经配置好：{profiles}。'],
  // DSH follows its files at once, but loads a new plugin only at its start.
  question: ['A DSH that is running will need a restart. Go ahead?', '正在运行的 DSH 之后需要重启。是否继续？'],
  unchanged: ['Nothing was changed.', '未做任何修改。'],
  addYes: ['To go ahead unasked, add --yes.', '如需跳过确认，请加上 --yes。'],
  trying: ['Trying {url}', '正在测试 {url}'],
  done: [
    'Set up: {profiles}. Start DSH as you always do, or restart it if it is running.',
    '配置完成：{profiles}。像平时一样启动 DSH 即可；如果它正在运行，请重启。',
  ],
  afterwards: [
    'It starts Ballast itself. See "ballast status"; "ballast setup --undo" takes this back.',
    'DSH 会自动启动 Ballast。可用“ballast status”查看状态，用“ballast setup --undo”撤销。',
  ],
  noProvider: ['No provider has been pointed at Ballast yet.', '目前还没有服务商指向 Ballast。'],
  stopOldServer: [
    'Stop {server} now: it has read config.json as it was.',
    '请立即停止 {server}：它使用的仍是修改前的 config.json。',
  ],
  notAdded: [
    'The plugin could not be added to the profile "{profile}", which is therefore left as it was:',
    '无法把插件添加到 profile“{profile}”，因此没有改动它：',
  ],
  addByHand: ['Add it by hand, and then run this command again.', '请手动添加插件，然后重新运行此命令。'],
  addInApp: [
    'In a desktop app, give its Plugins page this file: {file}',
    '如果使用桌面应用，请在它的“插件”页面添加此文件：{file}',
  ],
  addInShell: [
    'Otherwise, with dsh and pnpm on PATH: {command}',
    '否则，请确认 dsh 和 pnpm 在 PATH 中，再运行：{command}',
  ],
  otherHome: [
    'DSH is set up with BALLAST_HOME={home}. Keep that, or first run --undo.',
    'DSH 已按 BALLAST_HOME={home} 配置。请沿用该目录，或先运行“ballast setup --undo”。',
  ],
  noDsh: [
    '{bin} cannot be run, and {home} holds no profile. Install DSH, or start your desktop app once. If that has a home of its own, name it in DSH_HOME.',
    '无法运行 {bin}，{home} 中也没有任何 profile。请安装 DSH，或先启动一次桌面应用；如果应用有自己的主目录，请用 DSH_HOME 指定。',
  ],
})

export const undoMessages = messages('setup.undo', {
  badFlags: [
    '--undo takes neither --port nor --relay nor --tools.',
    '--undo 不能与 --port、--relay 或 --tools 一起使用。',
  ],
  nothing: ['There is nothing to undo in {home}.', '{home} 中没有需要撤销的内容。'],
  nothingFor: ['There is nothing to undo for {profile} in {home}.', '{home} 中的 {profile} 没有需要撤销的内容。'],
  restored: ['{setting}: back to {value}', '{setting}：恢复为 {value}'],
  removed: ['{setting}: removed', '{setting}：删除'],
  removePlugin: ["Remove Ballast's plugin from: {profiles}", '从以下 profile 移除 Ballast 插件：{profiles}'],
  relay: ['the relay', '中继'],
  removeFromConfig: [
    'Remove from config.json, unless you changed it: {entries}',
    '从 config.json 中删除（你改动过的会保留）：{entries}',
  ],
  kept: [
    '{setting} in {file} has been changed since, and stays as it is.',
    '{file} 中的 {setting} 后来被改动过，保持不变。',
  ],
  notRemoved: ['The plugin could not be removed from the profile "{profile}":', '无法从 profile“{profile}”移除插件：'],
  removeByHand: [
    "It starts nothing now. Remove {name} on the app's Plugins page.",
    '它已不会再启动任何程序。请在应用的“插件”页面移除 {name}。',
  ],
  done: ['Undone. Restart DSH if it is running.', '已撤销。如果 DSH 正在运行，请重启。'],
})
