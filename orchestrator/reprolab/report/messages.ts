import { messages } from '../../../common/message.ts'

export const summaries = messages('reprolab.summary', {
  strict: [
    'Every gate passed, but --strict asks that each suspicion be accepted.',
    '所有关卡都已通过，但 --strict 要求每个疑点都被接受。',
  ],
  proven: ['{test}, and {suite}.', '{test}；{suite}。'],
  fails: ['The test fails without the fix and passes with it', '测试不加修复时失败，加上修复后通过'],
  timesOut: ['The test times out without the fix and passes with it', '测试不加修复时超时，加上修复后通过'],
  crashes: ['The test crashes without the fix and passes with it', '测试不加修复时崩溃，加上修复后通过'],
  testExits: [
    'The test command exits with an error without the fix and with 0 with it',
    '测试命令不加修复时以错误退出，加上修复后退出码为 0',
  ],
  noneWorse: ['no other test got worse', '其他测试都没有变差'],
  suiteExits: ['the suite exits with 0 before and after', '测试套件在修复前后的退出码都是 0'],
  ofGate: ['{gate}: {summary}', '{gate}：{summary}'],
  notRun: ['This gate has not been run.', '这一关还没有运行。'],
})

export const notes = messages('reprolab.caveat', {
  weakRed: [
    'Weaker RED: the test fails only because something that the fix adds does not exist yet.',
    'RED 的说服力较弱：测试失败，只是因为修复新增的东西当时还不存在。',
  ],
  exitCode: [
    'Exit-code evidence, accepted by the user: nothing shows which tests ran, or that any did.',
    '用户同意仅以退出码为证据：看不出运行了哪些测试，甚至看不出是否运行过测试。',
  ],
  crashed: ['RED is a crash, not a failed assertion.', 'RED 的依据是崩溃，而不是断言失败。'],
  timedOut: ['RED is a time-out, not a failed assertion.', 'RED 的依据是超时，而不是断言失败。'],
  ranOnce: [
    'Each test ran once, so a flaky one would not have been noticed.',
    '每个测试只运行了一次，即使不稳定也发现不了。',
  ],
  emptyTest: [
    'The test patch is empty, so only tests that the baseline already had were run.',
    '测试补丁是空的，运行的只是基线里原有的测试。',
  ],
  emptyFix: ['The fix is empty: it changes no file.', '修复是空的：没有改动任何文件。'],
  moreThanTests: ['The test patch changes more than tests: {list}.', '测试补丁还改动了测试以外的文件：{list}。'],
  looksLikeTests: [
    'The fix changes what looks like test files, by --source-path: {list}.',
    '修复改动了看起来像测试的文件（由 --source-path 指定为业务代码）：{list}。',
  ],
  samePackages: [
    'With no set-up command, both sides ran with the packages installed in the checkout, despite changes to: {list}.',
    '没有准备命令，所以修复前后用的都是工作区里已安装的包，尽管这些文件有改动：{list}。',
  ],
  someMutants: [
    '--mutate had time for {tried} of {found} changes. To try more, raise mutateMs.',
    '--mutate 只来得及尝试 {found} 处改动中的 {tried} 处。要多试一些，请调大 mutateMs。',
  ],
  unneededHunks: [
    'The test passes without each of these hunks of the fix: {list}.',
    '单独去掉修复中的以下任一片段，测试仍然通过：{list}。',
  ],
  unknownHunks: [
    'It is not known whether the test needs these hunks: {list}.',
    '无法确定测试是否需要以下片段：{list}。',
  ],
  privateVariables: ['The tests were given these private variables: {list}.', '测试获得了以下私密环境变量：{list}。'],
  secretInPatch: [
    'A patch seems to hold a secret, and report.json holds it unaltered: {list}.',
    '补丁中疑似含有机密信息，report.json 会原样保留：{list}。',
  ],
  secretInCommand: [
    'A command seems to hold a secret, and report.json holds it unaltered.',
    '命令中疑似含有机密信息，report.json 会原样保留。',
  ],
})

/** Each says "not proved" itself, so that it cannot be read as a finding when it is quoted without its heading. */
export const unproved = messages('reprolab.notProved', {
  red: ['It is not proved that the test shows a bug in the baseline.', '未证明测试复现了基线中的缺陷。'],
  green: ['It is not proved that the fix makes the test pass.', '未证明修复能让测试通过。'],
  regression: ['It is not proved that the fix leaves the other tests passing.', '未证明其他测试不受修复影响。'],
  suiteRan: [
    'It is not proved that the suite ran any test, or that all of them are still there and run.',
    '未证明测试套件真的运行了测试，也未证明原有测试都还在运行。',
  ],
  general: [
    'It is not proved that the test describes the real bug, or that the fix is general. A fix that special-cases the inputs of the test passes every gate, and not every one draws a suspicion, so read both patches.',
    '未证明测试描述的就是真正的缺陷，也未证明修复普遍适用。只针对测试输入做特殊处理的修复同样能通过所有关卡，而且未必会被列为疑点，所以请亲自阅读两个补丁。',
  ],
  untested: [
    'It is not proved that behaviour which no test covers is unchanged.',
    '未证明测试覆盖不到的行为保持不变。',
  ],
  tampering: [
    'It is not proved that the code under test left the runner and its results alone.',
    '未证明被测代码没有篡改测试框架或测试结果。',
  ],
})

export const compared = messages('reprolab.compared', {
  differs: ['{what}: the report says {claimed}, the replay {found}', '{what}：原报告为 {claimed}，重放结果为 {found}'],
  hidden: ['suspicions: the report leaves out {name}', '疑点：原报告遗漏了 {name}'],
  verdict: ['verdict', '结论'],
  evidence: ['evidence', '证据类型'],
  redStrength: ['redStrength', 'RED 的说服力'],
  failingTests: ['failing tests', '失败的测试'],
  changedFiles: ['changed files', '改动的文件'],
  editedTests: ['edited old tests', '被修改的旧测试'],
  editedFiles: ['edited test files', '被修改的测试文件'],
  dropped: ['dropped old tests', '被移除的旧测试'],
  missingPackages: [
    'Missing dependencies, which the proof had installed: {packages}.',
    '缺少原报告中已安装的依赖：{packages}。',
  ],
  otherPackages: [
    'Different dependencies from those of the proof: {packages}.',
    '依赖的版本与原报告不同：{packages}。',
  ],
  otherVersion: ['{path} {found} (not {claimed})', '{path} {found}（原为 {claimed}）'],
  otherLockFile: ['The lock file {path} is different from that of the proof.', '锁文件 {path} 与原报告中的不同。'],
  missingLockFile: ['The lock file {path} is missing.', '缺少锁文件 {path}。'],
})

export const phrases = messages('reprolab.phrase', {
  proven: ['proven', '已证明'],
  refuted: ['refuted', '已推翻'],
  inconclusive: ['inconclusive', '无法定论'],
  passed: ['passed', '通过'],
  more: ['and {count} more', '另有 {count} 项'],
  uncommitted: ['{head}, with uncommitted changes', '{head}（含未提交的改动）'],
  mutants: [
    'The test noticed {noticed} of {tried} small {tried|change|changes} to the fix.',
    '对修复做了 {tried} 处小改动，测试发现了其中 {noticed} 处。',
  ],
  replayOf: [
    'This is a replay of a report from {createdAt}, which said: {verdict}.',
    '这是一次重放。原报告生成于 {createdAt}，结论是“{verdict}”。',
  ],
})

export const attemptWords = messages('reprolab.attempt', {
  passed: ['{count} passed', '{count} 个通过'],
  failed: ['{count} failed', '{count} 个失败'],
  errored: ['{count} errored', '{count} 个出错'],
  skipped: ['{count} skipped', '{count} 个跳过'],
  timedOut: ['timed out', '超时'],
  notStarted: ['did not start', '未能启动'],
  exited: ['exit {exitCode}', '退出码 {exitCode}'],
  result: ['{parts}', '{parts}'],
  progress: ['{side} {command}: {result}', '{side} {command}：{result}'],
})
