import { messages } from '../../common/message.ts'

export const sshMessages = messages('ssh', {
  passwordInUrl: [
    '{source} must not hold a password. Log in with a key, or through an agent.',
    '{source} 不能包含密码。请使用密钥或 ssh-agent 登录。',
  ],
  badUrl: [
    '{source} must be ssh://[user@]host[:port], with names of letters, digits, "_", "." and "-". For any other, name a Host of your SSH config.',
    '{source} 的格式必须是 ssh://[user@]host[:port]，名称只能包含字母、数字、“_”、“.”和“-”。其他名称请先在 SSH 配置中定义为 Host，再在此引用。',
  ],

  cancelled: ['SSH to {host} was cancelled', '到 {host} 的 SSH 连接已取消'],
  silent: ['SSH to {host} was silent for {seconds} s', '到 {host} 的 SSH 连接 {seconds} 秒没有响应'],
  failed: ['SSH to {host} failed', '到 {host} 的 SSH 连接失败'],
  noShell: ['SSH to {host} did not run a shell there', 'SSH 未能在 {host} 上运行 shell'],
  exitCode: ['exit code {code}', '退出码 {code}'],
  plain: ['{what}.', '{what}。'],
  quoting: ['{what}: {words}.', '{what}：{words}。'],

  checkNetwork: [
    'Check the address, the network, and any firewall or VPN.',
    '请检查地址、网络连接，以及防火墙或 VPN。',
  ],
  hostKeyChanged: [
    'Run "{command}" to see its warning. Do not accept the new host key unless you know why it changed.',
    '请运行“{command}”查看警告。除非你清楚主机密钥为何变化，否则不要接受新密钥。',
  ],
  hostKeyUnknown: ['Run "{command}" once, and check the host\'s key.', '请先运行一次“{command}”，核对并接受主机密钥。'],
  needsKey: [
    '"{command}" must work with no password prompt: install a key with ssh-copy-id, or unlock it with ssh-add.',
    '“{command}”必须无需输入密码就能登录：请用 ssh-copy-id 安装密钥，或用 ssh-add 解锁密钥。',
  ],
  checkConfig: ['Check the address and your SSH config.', '请检查地址和你的 SSH 配置。'],
  allowShell: [
    'The account must be able to run sh. Check BALLAST_SSH_COMMAND too, if it is set.',
    '该账号必须能运行 sh。如果设置了 BALLAST_SSH_COMMAND，也请一并检查。',
  ],
  noSsh: ['ssh cannot be run ({why}).', '无法运行 ssh（{why}）。'],
  installSsh: ['Install OpenSSH, or set BALLAST_SSH_COMMAND.', '请安装 OpenSSH，或设置 BALLAST_SSH_COMMAND。'],

  oldNode: [
    'Node on {host} is {version}, which is too old for the relay.',
    '{host} 上的 Node 是 {version}，版本过低，无法运行中继。',
  ],
  noNode: ['Node was not found on {host}.', '在 {host} 上没有找到 Node。'],
  installNode: [
    'Install Node 24.6 or newer there. Node 22.19 or a later 22 will do too.',
    '请在那台主机上安装 Node 24.6 或更高版本；22.19 及之后的 22.x 也可以。',
  ],
  cannotStart: ['The relay cannot be started on {host}: {why}.', '无法在 {host} 上启动中继：{why}。'],
  needsFolder: [
    'It needs a writable ~/.local/state there, or another folder in BALLAST_HOME.',
    '那台主机上的 ~/.local/state 必须可写，或者用 BALLAST_HOME 另行指定目录。',
  ],
  noPrograms: ["The relay's program cannot be read here: {why}.", '无法在本机读取中继程序：{why}。'],
  reinstall: ['Install Ballast again.', '请重新安装 Ballast。'],
})
