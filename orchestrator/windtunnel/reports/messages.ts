import { messages } from '../../../common/message.ts'

export const verdict = messages('windtunnel.verdict', {
  failed: ['{checks} failed.', '未通过的检查：{checks}。'],
  asExpected: ['{checks} failed, as expected.', '{checks} 未通过，符合预期。'],
  noneFailed: ['A check was expected to fail, but none did.', '预期有检查不通过，但全部通过了。'],
  didNotFail: ['{expected} was expected to fail, but none did.', '预期 {expected} 不通过，但所有检查都通过了。'],
  othersFailed: [
    '{expected} was expected to fail, but {checks} did.',
    '预期 {expected} 不通过，实际未通过的却是 {checks}。',
  ],
})

export const reporting = messages('windtunnel.report', {
  summary: ['{total} {total|case|cases} in {time}: {counts}', '{total} 个用例，用时 {time}：{counts}'],
  passed: ['{count} passed', '{count} 个通过'],
  failed: ['{count} failed', '{count} 个失败'],
  error: ['{count} could not be judged', '{count} 个无法判定'],
  skipped: ['{count} not finished', '{count} 个未完成'],
  warnings: ['{count} {count|warning|warnings}', '{count} 条警告'],
  coverage: ['Coverage of {plugin}', '{plugin} 的覆盖情况'],
  ran: ['Ran: {parts}', '已运行：{parts}'],
  checked: ['Checked but not run: {parts}', '已检查，未运行：{parts}'],
  none: ['Not exercised: {parts}', '未检验：{parts}'],
  idleLayers: ['Layers not run: {layers}', '未运行的层：{layers}'],
  fresh: ['A fresh subprocess for each case.', '每个用例使用全新的子进程。'],
  reused: ['Subprocesses, reused while clean.', '子进程在没有残留时会被复用。'],
  noKey: ['No real key or adapter.', '未使用真实的密钥或适配器。'],
  namespace: ['A network namespace with loopback alone.', '在只有回环地址的网络命名空间中运行。'],
  host: ['No network namespace. {why}', '未使用网络命名空间。{why}'],
  scanned: ['Scanned with: {command}', '扫描命令：{command}'],
  unwritable: ['Cannot write the report to {file}: {why}', '无法把报告写入 {file}：{why}'],
  watching: ['Watching for changes. Ctrl-C stops.', '正在监视改动，按 Ctrl-C 停止。'],
  noDsh: ['The version of DSH is not known.', 'DSH 的版本未知。'],
  versions: [
    'dsh {dsh} ({spread}), cordis {cordis}, Node {node}',
    'dsh {dsh}（{spread}），cordis {cordis}，Node {node}',
  ],
  packagesAt: ['{count} {count|package|packages} at {version}', '{count} 个包为 {version}'],
})

export const starting = messages('windtunnel.init', {
  onePath: ['--init writes one file. Give it one PATH at most.', '--init 只生成一个文件，最多只能给出一个 PATH。'],
  badName: [
    '{file} would not be found as a case file. End its name in .case.mjs or .case.ts.',
    '{file} 不会被识别为用例文件。文件名请以 .case.mjs 或 .case.ts 结尾。',
  ],
  exists: [
    '{file} exists already. Name another file: --init NAME.case.mjs',
    '{file} 已存在。请另外指定文件名：--init NAME.case.mjs',
  ],
  unwritable: ['Cannot write {file}: {why}', '无法写入 {file}：{why}'],
  wrote: [
    'Wrote {file}. It runs your tools and commands for real, so read it before you run:',
    '已生成 {file}。它会真正执行你的工具和命令，请先读一遍再运行：',
  ],
  didNotLoad: [
    'No starter case was written, since the plugin did not load. Mend it first.',
    '插件未能加载，因此没有生成用例。请先修正插件。',
  ],
})

export const layerNames = messages('windtunnel.layer', {
  L0: ['L0 loading', 'L0 加载'],
  L1: ['L1 contract', 'L1 契约'],
  L2: ['L2 behaviour', 'L2 行为'],
  L3: ['L3 injection', 'L3 注入'],
})
