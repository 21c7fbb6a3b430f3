/** What `start`, `open`, `stop` and `status` say. */
import { messages } from '../../common/message.ts'

export const startMessages = messages('start', {
  running: ['Ballast is running at {url}', 'Ballast 正在 {url} 运行'],
  runningAlready: ['Ballast is running at {url} already', 'Ballast 已经在 {url} 运行'],
  ended: ['The server ended as it started. {file} says why.', '服务刚启动就退出了，原因见 {file}。'],
})

export const openMessages = messages('open', {
  opened: ['Opened {server} in your browser. To sign in elsewhere:', '已在浏览器中打开 {server}。如需在别处登录：'],
  notOpened: ['To sign in to {server}:', '登录 {server}的方法：'],
  ways: [
    "  Open this address: {address}\n  Or paste this code, as in DSH's Settings: {code}\nThat works once, within {minutes} minutes.",
    '  打开此地址：{address}\n  或粘贴此登录码（例如在 DSH 的设置中）：{code}\n只能使用一次，{minutes} 分钟内有效。',
  ],
  startOne: ['{problem} Start DSH, or run: ballast start', '{problem}请启动 DSH，或运行“ballast start”。'],
  cannotWrite: [
    'Signing in needs to write in {home} ({why}). Run this in a terminal of your own, outside any sandbox.',
    '登录需要写入 {home}（{why}）。请在沙箱之外、你自己的终端里运行此命令。',
  ],
})

export const stopMessages = messages('stop', {
  none: ['No Ballast is running.', '没有正在运行的 Ballast。'],
  noneOnPort: ['No Ballast is running on port {port}.', '端口 {port} 上没有正在运行的 Ballast。'],
  stopped: ['Stopped {server}', '已停止 {server}'],
})

export const statusMessages = messages('status', {
  notRunning: [
    'No Ballast is running at {url}. Start one with: ballast serve',
    '{url} 上没有正在运行的 Ballast。可用“ballast serve”启动。',
  ],
  standingBy: [
    'No Ballast is running. DSH is set up, and starts one when it needs it.',
    '没有正在运行的 Ballast。DSH 已配置好，需要时会自动启动它。',
  ],
  server: ['Server', '服务'],
  switchedOff: ['{server} (switched off: plain pass-through)', '{server}（已关闭，请求原样转发）'],
  link: ['Link {name}', '链路 {name}'],
  linkState: ['{mode} ({colour})', '{mode}（{colour}）'],
  online: ['online', '在线'],
  degraded: ['degraded', '异常'],
  green: ['green', '绿'],
  yellow: ['yellow', '黄'],
  red: ['red', '红'],
  linkAt: ['{url}: {state}', '{url}：{state}'],
  resting: ['{link}, resting', '{link}，暂停使用'],
  withCause: ['{link}. {cause}', '{link}。{cause}'],
  nextProbe: ['Next probe in {wait}.', '{wait} 后再次探测。'],
  relay: ['Relay', '中继'],
  relayCounts: [
    '{flights} flights, {resumptions} resumptions, {bytesSaved} bytes saved',
    '转发 {flights} 个请求，续传 {resumptions} 次，节省 {bytesSaved} 字节',
  ],
  requests: ['Requests', '请求'],
  requestCounts: [
    '{total} in all, {active} under way, {waiting} waiting',
    '共 {total} 个，{active} 个进行中，{waiting} 个等待中',
  ],
  retries: ['Retries', '重试'],
  retryCounts: ['{retries}; gave up on {gaveUp}', '{retries} 次；放弃了 {gaveUp} 个请求'],
  cache: ['Cache', '缓存'],
  cacheCounts: ['{hits} hits, {misses} misses', '命中 {hits} 次，未命中 {misses} 次'],
  withStored: ['{counts}, {stored} stored', '{counts}，已存 {stored} 条'],
  withProblem: ['{counts}; {problem}', '{counts}；{problem}'],
  tokens: ['Tokens', 'Token'],
  tokenCounts: [
    '{saved} replayed, about {lost} lost to cut attempts; "ballast usage" has the costs',
    '缓存重放 {saved} 个，因中断损失约 {lost} 个；费用见“ballast usage”',
  ],
  lastFailure: ['Last failure', '最近故障'],
  lastError: ['Last error', '最近错误'],
  ago: ['{what} ({time} ago)', '{what}（{time} 前）'],
  none: ['none', '无'],
})
