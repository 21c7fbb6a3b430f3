/** What doctor says about the way from DSH to a provider. */
import { messages } from '../../common/message.ts'

export const systemProxyMessages = messages('doctor.system-proxy', {
  harmless: ['No proxy variable captures requests to {host}.', '没有代理变量会拦截发往 {host} 的请求。'],
  capturesDsh: [
    "{name} is set and {exemptions} does not name {host}, so DSH's requests for Ballast go to that proxy.",
    '设置了 {name}，而 {exemptions} 中没有 {host}，因此 DSH 发给 Ballast 的请求会被送往该代理。',
  ],
  capturesOthers: [
    '{name} is set and {exemptions} does not name {host}. DSH goes to Ballast directly, but curl and most SDKs would ask it for Ballast.',
    '设置了 {name}，而 {exemptions} 中没有 {host}。DSH 会直连 Ballast，但 curl 和多数 SDK 会把请求送往该代理。',
  ],
  exempt: [
    'Add {host} to {exemptions}, as ballast run does.',
    '请把 {host} 加入 {exemptions}（“ballast run”会自动这样做）。',
  ],
})

export const serverCheckMessages = messages('doctor.server', {
  running: ['Ballast is running at {origin}.', 'Ballast 正在 {origin} 运行。'],
  standingBy: [
    'Ballast is not running. DSH will start it at {origin}.',
    'Ballast 尚未运行，DSH 会在 {origin} 启动它。',
  ],
  pluginGone: ['The plugin is gone, so DSH cannot start Ballast.', '插件已被移除，DSH 无法启动 Ballast。'],
  scriptGone: [
    'DSH starts Ballast from {script}, which is gone.',
    'DSH 要通过 {script} 启动 Ballast，但该文件已不存在。',
  ],
  setUpAgain: [
    'Run "ballast setup" again, or "ballast setup --undo".',
    '请重新运行“ballast setup”，或用“ballast setup --undo”撤销配置。',
  ],
  otherPort: [
    'Give Ballast another port: ballast setup --port N',
    '请用“ballast setup --port N”给 Ballast 换一个端口。',
  ],
  nameAddress: [
    'If Ballast is at another address, give that with --url or BALLAST_URL.',
    '如果 Ballast 在别的地址，请用 --url 或 BALLAST_URL 指定。',
  ],
  notRunning: ['No Ballast is running at {origin}.', '{origin} 上没有正在运行的 Ballast。'],
  letDshStart: [
    'Let DSH start it: ballast setup. If you use "ballast run", check that with: ballast run -- ballast doctor',
    '运行“ballast setup”可让 DSH 自动启动它。如果你用的是“ballast run”，请改用“ballast run -- ballast doctor”检查。',
  ],
  switchedOff: [
    'Ballast is running at {origin}, but is switched off, so it retries nothing.',
    'Ballast 正在 {origin} 运行，但处于关闭状态，不会重试任何请求。',
  ],
  switchOn: [
    'Run "ballast open", and turn on "enabled" in Settings.',
    '请运行“ballast open”，在“设置”中开启 enabled。',
  ],
})

export const upstreamMessages = messages('doctor.upstream', {
  answers: ['{upstream} answers.', '{upstream} 可以访问。'],
  answersByProxy: ['{upstream} answers through the proxy at {proxy}.', '{upstream} 可以经代理 {proxy} 访问。'],
  unreachable: ['{upstream} is out of reach. {why}', '无法访问 {upstream}。{why}'],
  unreachableByProxy: [
    '{upstream} is out of reach through the proxy at {proxy}. {why}',
    '无法经代理 {proxy} 访问 {upstream}。{why}',
  ],
  checkDns: [
    "Check the spelling, and this machine's DNS server or VPN.",
    '请检查域名拼写，以及本机的 DNS 服务器或 VPN。',
  ],
  checkClock: ["Check this machine's clock first.", '请先检查本机的时间是否正确。'],
  checkCertificate: [
    'A captive portal or a company proxy shows its own certificate.',
    '通常是网络登录页或公司代理出示了自己的证书。',
  ],
  checkHttps: [
    'Check that the address takes https://, and that nothing filters it.',
    '请确认该地址支持 https://，且连接没有被拦截。',
  ],
  signInToNetwork: [
    'This looks like a captive portal: open any http:// page in a browser, and sign in.',
    '当前网络似乎需要登录：请在浏览器中打开任意 http:// 网页并完成登录。',
  ],
  checkNetwork: [
    "Check the upstream's address, the network, and any firewall or VPN.",
    '请检查上游地址、网络连接，以及防火墙或 VPN。',
  ],
  degraded: [
    "{upstream} answers from here, but the server's link is degraded. {why}",
    '从这里可以访问 {upstream}，但 Ballast 服务的链路异常。{why}',
  ],
  retryNow: [
    'Press "Retry now" on its page. If that fails, check its probeUrl, and the proxy and CA variables it has.',
    '请在 Ballast 页面上点击“立即重试”。如仍失败，请检查它的 probeUrl，以及它启动时的代理和 CA 环境变量。',
  ],
  correctSetting: ['Correct it: Ballast does not start with this setting.', '请修正这项设置，否则 Ballast 无法启动。'],
})

export const relayMessages = messages('doctor.relay', {
  logsIn: ['SSH logs in to {host} with no prompt.', 'SSH 无需交互即可登录 {host}。'],
  hasNode: ['{host} has Node {version}.', '{host} 上装有 Node {version}。'],
  copied: ['The relay has been copied to {folder}, and starts.', '中继已复制到 {folder}，可以启动。'],
  present: ['The relay is in {folder}, and starts.', '中继位于 {folder}，可以启动。'],
  checkHost: ['Check that host, and try again.', '请检查那台主机，然后重试。'],
  answers: ['{upstream} answers from {host}.', '从 {host} 可以访问 {upstream}。'],
  unreachable: ['{upstream} is out of reach from {host}. {why}', '从 {host} 无法访问 {upstream}。{why}'],
  checkRemoteNetwork: [
    'The address is looked up on that host. Check its network, and HTTPS_PROXY in its SSH environment.',
    '该地址是在那台主机上解析的。请检查它的网络，以及它的 SSH 环境中的 HTTPS_PROXY。',
  ],
  degraded: [
    "The relay works from here, but the server's link is degraded. {why}",
    '从这里可以使用中继，但 Ballast 服务的链路异常。{why}',
  ],
  restartHere: [
    'If that is mended, its next request gets through. Otherwise start it again from this shell.',
    '如果问题已解决，下一个请求就能通过；否则请在当前 shell 中重新启动服务。',
  ],
})

export const verdictMessages = messages('doctor.verdict', {
  ok: ['ok', '正常'],
  warn: ['warn', '警告'],
  fail: ['fail', '失败'],
  blocked: ['In the way: {checks}.', '未通过的检查：{checks}。'],
  warned: ['No check failed, but see the warnings.', '没有检查失败，但请留意上面的警告。'],
  clear: ['Nothing stands between DSH and its provider.', 'DSH 到服务商之间一切正常。'],
})
