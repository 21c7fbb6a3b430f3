/** What doctor says about DSH and its files. */
import { messages } from '../../common/message.ts'

export const releaseMessages = messages('doctor.dsh', {
  noVersion: [
    '"{bin} --version" gives no version, as with a desktop app. Only files are checked.',
    '“{bin} --version”没有给出版本号（使用桌面应用时就是如此），因此只检查文件。',
  ],
  run: ['DSH {version}. Ballast has been run on it.', 'DSH {version}。Ballast 已在此版本上实测过。'],
  read: [
    'DSH {version}. Ballast has only been read against it, never run on it.',
    'DSH {version}。Ballast 只对照此版本的源码核对过，未经实测。',
  ],
  unknown: [
    'DSH {version}. Ballast has been neither run on it nor read against it.',
    'DSH {version}。Ballast 既未在此版本上实测，也未对照其源码核对。',
  ],
  tryIt: [
    'It may well work. To see that, ask DSH something, and run: ballast logs',
    '多半仍可使用。向 DSH 提一个问题，再运行“ballast logs”即可确认。',
  ],
  accountBroken: [
    "DEEPSEEK_BASE_URL is set, which breaks sign-in with a DeepSeek account: the account's models vanish.",
    '设置了 DEEPSEEK_BASE_URL，这会使 DeepSeek 账号登录失效，账号下的模型将不再显示。',
  ],
  spareAccount: [
    'Run "ballast setup", which leaves the account alone, and start DSH without the variable or "ballast run".',
    '请运行“ballast setup”（它不影响账号），之后启动 DSH 时不要设置该变量，也不要用“ballast run”。',
  ],
})

export const envFileMessages = messages('doctor.env-file', {
  clean: ['No .env file sets a variable that DSH refuses.', '.env 文件中没有 DSH 拒绝接受的变量。'],
  byteOrderMark: [
    '{file} begins with a byte-order mark, which hides its first variable from DSH.',
    '{file} 以字节顺序标记（BOM）开头，DSH 因此读不到其中的第一个变量。',
  ],
  saveWithoutMark: ['Save it as UTF-8 without a BOM.', '请将它另存为不带 BOM 的 UTF-8。'],
  onlyLater: [
    '{file} sets {name}, which only later releases of DSH accept there.',
    '{file} 设置了 {name}，只有较新版本的 DSH 才允许把它写在这里。',
  ],
  exportIfRefused: [
    'If DSH refuses to start, delete the line and export the variable.',
    '如果 DSH 拒绝启动，请删除这一行，改在 shell 中导出该变量。',
  ],
  refused: [
    '{file} sets {name}. DSH refuses to start when it finds that in a .env file.',
    '{file} 设置了 {name}。DSH 在 .env 文件中发现该变量时会拒绝启动。',
  ],
  exportInstead: [
    'Delete the line, and export the variable in your shell if you need it.',
    '请删除这一行；如仍需要该变量，请在 shell 中导出。',
  ],
  token: [
    "{file} holds BALLAST_TOKEN. An agent can read it there, and leave DSH's sandbox with it.",
    '{file} 中写有 BALLAST_TOKEN。智能体可以读到它，并借此逃出 DSH 的沙箱。',
  ],
  deleteToken: [
    'Delete the line. After "ballast setup --tools", the tools need no token.',
    '请删除这一行。运行“ballast setup --tools”之后，工具不再需要令牌。',
  ],
  mend: [
    'DSH starts without its variables. Mend the file if DSH needs them.',
    'DSH 仍会启动，但读不到其中的变量。如果需要这些变量，请修正该文件。',
  ],
})

export const routeMessages = messages('doctor.route', {
  deepSeekUrl: ["llm-deepseek's baseURL in {file}", '{file} 中 llm-deepseek 的 baseURL'],
  providerUrl: ['The baseURL of "{name}" in {file}', '{file} 中“{name}”的 baseURL'],
  throughBallast: ['{source} points at Ballast.', '{source} 指向 Ballast。'],
  computed: [
    '{source} is computed by code, which doctor does not run.',
    '{source} 由代码计算得出，而 doctor 不会运行代码。',
  ],
  askPlugin: ['See what the DSH plugin says.', '请以 DSH 中 Ballast 插件显示的状态为准。'],
  notUrl: ['{source} is not an http(s) URL.', '{source} 不是 http(s) 地址。'],
  bypasses: ['{source} is {url}, which bypasses Ballast.', '{source} 是 {url}，请求不会经过 Ballast。'],
  unknownUpstream: [
    '{source} names the upstream "{upstream}", which Ballast does not have.',
    '{source} 指定了上游“{upstream}”，但 Ballast 没有这个上游。',
  ],
  addUpstream: [
    "Add it to Ballast's config.json, and restart Ballast.",
    '请把它加入 Ballast 的 config.json，然后重启 Ballast。',
  ],
  moveUrl: [
    'It wins over DEEPSEEK_BASE_URL. "ballast setup" moves it into Ballast, and puts {url} in its place.',
    '它的优先级高于 DEEPSEEK_BASE_URL。运行“ballast setup”可把它移入 Ballast，并在原处改写为 {url}。',
  ],
  noVariable: [
    'DEEPSEEK_BASE_URL is not set, so a DSH that is started here bypasses Ballast.',
    '未设置 DEEPSEEK_BASE_URL，在这里启动的 DSH 不会经过 Ballast。',
  ],
  setUpOrRun: [
    'Run "ballast setup" once, or start DSH with: ballast run -- dsh web',
    '请运行一次“ballast setup”，或用“ballast run -- dsh web”启动 DSH。',
  ],
  ownProtocol: [
    'The llm-pi-ai provider "{name}" has a protocol that Ballast does not speak.',
    'Ballast 不支持 llm-pi-ai 服务商“{name}”所用的协议。',
  ],
  goesDirect: ['Its requests go direct.', '它的请求将直连服务商。'],
  noUrl: [
    'The llm-pi-ai provider "{name}" has no baseURL, so it bypasses Ballast.',
    'llm-pi-ai 服务商“{name}”没有 baseURL，请求不会经过 Ballast。',
  ],
  setUp: ['Run: ballast setup', '请运行“ballast setup”。'],
  giveUrl: [
    "Give it its provider's address as baseURL, and run: ballast setup",
    '请先把服务商的地址填为它的 baseURL，再运行“ballast setup”。',
  ],
  hangsUp: [
    'The llm-pi-ai provider "{name}" hangs up after {seconds} s without content, even while Ballast waits for the network.',
    'llm-pi-ai 服务商“{name}”在 {seconds} 秒收不到内容后就会断开，即使 Ballast 仍在等待网络恢复。',
  ],
  raiseLimit: [
    "Raise its streamIdleTimeoutMs, and Ballast's clientIdleLimitMs to match.",
    '请调大它的 streamIdleTimeoutMs，并把 Ballast 的 clientIdleLimitMs 设为相同的值。',
  ],
  account: [
    "DSH's default provider is your DeepSeek account, whose requests cannot go through Ballast.",
    'DSH 的默认服务商是你的 DeepSeek 账号，其请求无法经过 Ballast。',
  ],
  useKey: ['To have them retried, choose a model that uses an API key.', '如需自动重试，请改选使用 API 密钥的模型。'],
  unknownProvider: [
    'DSH\'s default provider is "{name}", which neither llm-deepseek nor llm-pi-ai defines.',
    'DSH 的默认服务商是“{name}”，但 llm-deepseek 和 llm-pi-ai 都没有定义它。',
  ],
  pointPlugin: [
    'If a plugin brings it, point that plugin at {url}',
    '如果它由某个插件提供，请把该插件的地址设为 {url}',
  ],
  mendConfig: ['Mend the file: DSH does not start with it as it is.', '请修正该文件，否则 DSH 无法启动。'],
})
