import { messages } from '../../common/message.ts'

/** What goes wrong in starting, finding, entering and stopping a server. */
export const runningMessages = messages('running', {
  limitedSignIn: [
    'This sign-in cannot run code. Sign in with the token, or with the code that "ballast open" prints for a server in the background.',
    '当前登录无权运行代码。请改用令牌登录；如果服务在后台运行，请改用“ballast open”打印的登录码。',
  ],
  badToken: [
    'BALLAST_TOKEN goes in a header, so it may hold only ASCII letters, digits and punctuation.',
    'BALLAST_TOKEN 要放进 HTTP 请求头，因此只能包含 ASCII 字母、数字和标点。',
  ],
  badAllowedHost: [
    '--allow-host takes one name, such as ballast.example.com, and "{text}" is not one.',
    '--allow-host 需要一个主机名，例如 ballast.example.com，而“{text}”不是。',
  ],
  badAllowedOrigin: [
    '--allow-origin takes one origin, such as https://chat.example.com, and "{text}" is not one.',
    '--allow-origin 需要一个源（origin），例如 https://chat.example.com，而“{text}”不是。',
  ],
  needsRelay: [
    '--allow-direct and --allow-plain-http go with --relay.',
    '--allow-direct 和 --allow-plain-http 必须与 --relay 一起使用。',
  ],

  cannotListen: ['Cannot listen on {host} ({code}). Check --host.', '无法监听 {host}（{code}）。请检查 --host。'],
  portInUse: [
    'Port {port} is in use. Is Ballast running already? Choose another with --port.',
    '端口 {port} 已被占用。Ballast 是否已在运行？可用 --port 另选端口。',
  ],
  portNeedsRights: [
    'Port {port} needs more rights than this user has. Choose another with --port.',
    '当前用户无权使用端口 {port}。请用 --port 另选端口。',
  ],
  portReserved: [
    'Port {port} is reserved by the system. Choose another with --port.',
    '端口 {port} 已被系统保留。请用 --port 另选端口。',
  ],
  cannotCreateHome: [
    'Cannot create {home} ({why}). Set BALLAST_HOME to a writable folder.',
    '无法创建 {home}（{why}）。请把 BALLAST_HOME 设为可写的目录。',
  ],

  inBackground: ['{url} (in the background, process {pid})', '{url}（后台运行，进程 {pid}）'],
  inTerminal: ['{url} (ballast {command}, process {pid})', '{url}（ballast {command}，进程 {pid}）'],
  needsToken: ['{origin} needs its token. Set BALLAST_TOKEN.', '{origin} 需要令牌。请设置 BALLAST_TOKEN。'],
  notBallast: [
    'What answers at {origin} is not Ballast (HTTP {status}).',
    '在 {origin} 上响应的不是 Ballast（HTTP {status}）。',
  ],
  cannotStop: ['Cannot stop {server}: {code}.', '无法停止 {server}：{code}。'],
  stillRunning: ['{server} was told to stop, and is still running.', '已通知 {server}停止，但它仍在运行。'],
})
