import { messages } from '../../common/message.ts'

export const fileSays = messages('reprolab.file', {
  unreadable: ['Cannot read {path}: {cause}', '无法读取 {path}：{cause}'],
  tooNew: [
    'Cannot read {path}: it has format version {version}, and this Ballast reads version 1. Upgrade Ballast.',
    '无法读取 {path}：它的格式版本是 {version}，而当前的 Ballast 只能读取版本 1。请升级 Ballast。',
  ],
  notCopied: ['Cannot copy {place} into a clean tree: {cause}', '无法把 {place} 复制到干净副本中：{cause}'],
  tempInCheckout: [
    'Gates must run outside the checkout, but it holds the temporary folder. Set TMPDIR to another.',
    '关卡必须在工作区之外运行，但临时目录就在工作区里。请把 TMPDIR 设为别的目录。',
  ],
})

/** Each begins a line about a value that does not fit its schema. */
export const invalidIn = messages('reprolab.invalid', {
  document: ['Cannot read {source}', '无法读取 {source}'],
  settings: ['Invalid setting in {source}', '{source} 中的设置无效'],
  request: ['Invalid setting in the request', '请求中的设置无效'],
  option: ['Invalid option', '选项无效'],
})

export const proveSays = messages('reprolab.prove', {
  sorted: [
    'Changed files: {tests} in the test patch, {fix} in the fix',
    '改动的文件：测试补丁 {tests} 个，修复 {fix} 个',
  ],
  noCode: [
    'Warning: the fix has no code. If any of these is not a test, name it with --source-path: {files}',
    '警告：修复中没有代码。如果以下文件中有的并不是测试，请用 --source-path 标明：{files}',
  ],
  nothingChanged: [
    'Nothing has changed since the default branch. Name the commit that has the bug with --base, such as --base HEAD~1 for the last commit.',
    '与默认分支相比没有任何改动。请用 --base 指定带有缺陷的提交，例如用 --base HEAD~1 验证最近一次提交。',
  ],
})

export const replaySays = messages('reprolab.replay', {
  altered: ['The report has been altered: {part} does not match its hash.', '报告被改动过：{part}与其哈希值不符。'],
  testPatch: ['the test patch', '测试补丁'],
  fix: ['the fix', '修复'],
  inputs: ['the baseline, a command or a patch', '基线、命令或补丁'],
  otherHead: [
    'The report has been altered: its patches do not give its head, {commit}.',
    '报告被改动过：应用其中的补丁后，得不到它所声称的提交 {commit}。',
  ],
  afresh: [
    '{head} is not what the report proved, so it is judged afresh.',
    '{head} 不是报告所证明的内容，将重新判定。',
  ],
  confirmByRoute: [
    "A replay runs the report's commands and code. Read the terms, then send yes: true.",
    '重放会运行报告中的命令和代码。请先阅读 terms，再发送 yes: true。',
  ],
})

/** What the user agrees to before a replay. */
export const terms = messages('reprolab.terms', {
  baseline: ['Baseline: {words}', '基线：{words}'],
  test: ['Test patch: {words}', '测试补丁：{words}'],
  fix: ['Fix: {words}', '修复：{words}'],
  setup: ['Runs to set up: {words}', '准备命令：{words}'],
  target: ['Runs as the test: {words}', '测试命令：{words}'],
  suite: ['Runs as the suite: {words}', '测试套件命令：{words}'],
  cwd: ['In the folder: {words}', '运行目录：{words}'],
  junit: ['Reads JUnit XML from: {words}', '读取的 JUnit XML：{words}'],
  testPaths: ['Takes for tests: {words}', '视为测试的文件：{words}'],
  sourcePaths: ['Takes for production code: {words}', '视为业务代码的文件：{words}'],
  dropped: ['Lets these old tests go: {words}', '允许移除的旧测试：{words}'],
  suspicions: ['Accepts these suspicions: {words}', '已接受的疑点：{words}'],
  exitCode: ['Accepts as evidence: exit codes', '接受仅以退出码为证据'],
  allowEnv: [
    'The author allowed these variables, which you get only with --set allowEnv: {words}',
    '作者放行了这些环境变量（你要用 --set allowEnv 才会放行）：{words}',
  ],
})
