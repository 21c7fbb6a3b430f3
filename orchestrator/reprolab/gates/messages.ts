import { messages } from '../../../common/message.ts'

/** Why a run says nothing about the code, whichever gate asks. */
export const obstacles = messages('reprolab.obstacle', {
  notStarted: ['The command could not be started.', '命令无法启动。'],
  noFolder: [
    'The command could not be started, because the tree has no folder {folder}. Check --cwd.',
    '命令无法启动：干净副本中没有目录 {folder}。请检查 --cwd。',
  ],
  outOfTime: [
    'The command ran out of time. If it is only slow, raise timeoutMs.',
    '命令超时。如果只是运行得慢，请调大 timeoutMs。',
  ],
  wrongCode: [
    'Python loaded these files from the checkout instead of the clean tree, so it tested other code.',
    'Python 从你的工作区而不是干净副本加载了这些文件，测到的并非待验证的代码。',
  ],
  missingRunner: [
    'The runner or its test file is missing. Install it in the checkout, or give a --setup command.',
    '找不到测试框架或测试文件。请先在工作区中安装，或用 --setup 指定准备命令。',
  ],
  notLoaded: ['The code failed to load.', '代码加载失败。'],
  unfinishedReport: ['The runner stopped before it had finished its report.', '测试框架还没报告完结果就退出了。'],
  noneFound: ['The runner found no test.', '测试框架没有找到任何测试。'],
  failedFirst: ['No test ran, because the code or a hook failed first.', '代码或钩子先出了错，没有任何测试得以运行。'],
  reachThroughModule: [
    'Reach a name that the fix adds through its module, inside the test.',
    '如果要用修复新增的名称，请在测试函数内部通过模块访问，不要在文件开头按名称导入。',
  ],
  noneRan: ['No test ran: none was found, or all were skipped.', '没有运行任何测试：要么没找到，要么全被跳过了。'],
  exitCodeOnly: [
    'The command gave only an exit code, and no test results. Have it write TAP, or JUnit XML with --junit, or accept this weaker evidence with --accept-exit-code.',
    '命令只给出了退出码，没有测试结果。请让它输出 TAP，或输出 JUnit XML 并用 --junit 指明；也可以用 --accept-exit-code 接受这种较弱的证据。',
  ],
  failureReported: ['The runner reported a failure, but the command {ending}.', '测试框架报告有失败，命令却{ending}。'],
  noFailureReported: [
    'The runner reported no failure, but the command {ending}.',
    '测试框架没有报告失败，命令却{ending}。',
  ],
  signalled: ['was ended by {signal}', '被 {signal} 终止'],
  exited: ['exited with {exitCode}', '以退出码 {exitCode} 结束'],
  setupFailed: ['The set-up command failed in the {side} tree.', '准备命令在 {side} 副本中执行失败。'],
  setupOutOfTime: ['The set-up command ran out of time in the {side} tree.', '准备命令在 {side} 副本中超时。'],
  flaky: [
    'The same code gave different results, so the test is flaky.',
    '同样的代码得出了不同的结果，说明测试不稳定。',
  ],
  flakyEarlier: [
    'The same inputs gave another result earlier in this run, so the test is flaky. If the machine was at fault, start a new run.',
    '本次运行中，同样的输入先前得出过不同的结果，说明测试不稳定。如果是机器的问题，请重新开始一次运行。',
  ],
})

export const redSays = messages('reprolab.red', {
  notFailing: ['The test passes on the baseline, so it does not show the bug.', '测试在基线上就能通过，没有复现缺陷。'],
  byExitCode: [
    'The command failed on the baseline, going by its exit code alone.',
    '仅从退出码看，命令在基线上失败了。',
  ],
  onBaseline: ['{endings} on the baseline.', '在基线上，{endings}。'],
  both: ['{first} and {second}', '{first}，{second}'],
  failed: ['{count} {count|test|tests} ran and failed', '{count} 个测试运行后失败'],
  timedOut: ['{count} {count|test|tests} timed out', '{count} 个测试超时'],
  crashed: ['{count} {count|test|tests} crashed the process', '{count} 个测试导致进程崩溃'],
  hookOutOfTime: ['A hook ran out of time, which is not a failure of the test.', '超时的是钩子，这不算测试本身失败。'],
  notATest: [
    'What failed was not a test, but the loading of a file, a hook or a fixture.',
    '出错的不是测试本身，而是文件加载、钩子或测试夹具。',
  ],
  needsBuild: [
    'A clean tree has no ignored files, so if the tests load build output, build it with --setup.',
    '干净副本不含被 git 忽略的文件；如果测试要加载构建产物，请用 --setup 先构建。',
  ],
})

export const greenSays = messages('reprolab.green', {
  emptyFix: [
    'The fix is empty: it changes no file, so the test fails as before.',
    '修复是空的：没有改动任何文件，测试自然照样失败。',
  ],
  commandFails: ['The command still fails with the fix.', '加上修复后，命令仍然失败。'],
  byExitCode: [
    'The command succeeded with the fix, going by its exit code alone.',
    '仅从退出码看，加上修复后命令成功了。',
  ],
  missingPackage: [
    'The fix needs a package that is not installed. Install it in the checkout, or give a --setup command.',
    '修复依赖一个尚未安装的包。请先在工作区中安装，或用 --setup 指定准备命令。',
  ],
  notRun: [
    'Tests that ran before the fix were skipped or never reached with it, which is not passing.',
    '有些测试在修复前运行过，修复后却被跳过或没有执行到，这不算通过。',
  ],
  stillFailing: ['The test command fails with the fix.', '加上修复后，测试命令仍然失败。'],
  narrow: [
    'If that is an old failure that the fix is not about, narrow the test command.',
    '如果那是与本次修复无关的旧问题，请缩小测试命令的范围。',
  ],
  exitedEarly: ['The runner stopped before it had finished.', '测试框架没跑完就退出了。'],
  testsPassed: [
    'The same {count} {count|test|tests} ran and passed with the fix.',
    '加上修复后，同样的 {count} 个测试运行并通过。',
  ],
  commandPassed: ['The command passed with the fix.', '加上修复后，命令通过。'],
  passedBesideOld: [
    '{count} {count|test|tests} that failed now passed. The command also runs {old} old {old|test|tests} that failed at the baseline too.',
    '原先失败的 {count} 个测试现已通过。该命令还会运行 {old} 个在基线上本来就失败的旧测试。',
  ],
})

export const regressionSays = messages('reprolab.regression', {
  withoutFix: ['The suite, without the fix: {summary}', '不加修复运行测试套件时：{summary}'],
  withFix: ['The suite, with the fix: {summary}', '加上修复运行测试套件时：{summary}'],
  byExitCode: [
    'The suite succeeds before and after the fix, going by its exit code alone.',
    '仅从退出码看，测试套件在修复前后都成功。',
  ],
  failsWithFix: ['The suite fails only with the fix.', '测试套件只在加上修复后失败。'],
  regressed: [
    'The fix makes {count} {count|test|tests} fail or stop running.',
    '修复导致 {count} 个测试失败或不再运行。',
  ],
  editsTests: [
    'The fix changes the files of {count} old {count|test|tests}, which could hide a regression. Name those files with --test-path, or with --source-path if they are production code.',
    '修复改动了 {count} 个旧测试所在的文件，可能掩盖回归。请用 --test-path 标明这些文件；如果它们是业务代码，则用 --source-path。',
  ],
  testPatchDrops: [
    'The test patch removes, renames or skips {count} old {count|test|tests}. If that is intended, accept each by name with --accept.',
    '测试补丁删除、重命名或跳过了 {count} 个旧测试。如果是有意为之，请用 --accept 按名称逐个接受。',
  ],
  changeDrops: [
    'The change removes, renames or skips {count} old {count|test|tests}. If that is intended, accept each by name with --accept.',
    '本次改动删除、重命名或跳过了 {count} 个旧测试。如果是有意为之，请用 --accept 按名称逐个接受。',
  ],
  ambiguous: [
    'Several tests share a name, and the one that fails now may not be the one that failed before. Rename them, or accept the name with --accept.',
    '有多个测试同名，现在失败的未必是原先失败的那个。请给它们改名，或用 --accept 接受这个名称。',
  ],
  none: [
    'No regression: the suite had {before} {before|test|tests} before and has {after} now.',
    '没有回归：测试套件原有 {before} 个测试，现有 {after} 个。',
  ],
  alreadyFails: [
    'The suite already fails on the baseline and reports no test, so it cannot show a new failure. If a step before the tests is at fault, leave it out with --suite.',
    '测试套件在基线上就已失败，又没有报告任何测试，因此看不出新的失败。如果问题出在测试之前的某一步，请用 --suite 指定不含该步的命令。',
  ],
})

/** What stands in for a test's own failure message. The reporters in ../runners write some of these in English. */
export const testNotes = messages('reprolab.test', {
  noMessage: ['It failed without a message.', '测试失败，但没有给出任何信息。'],
  skipped: ['It was skipped.', '该测试被跳过了。'],
  notRun: ['It did not run.', '该测试没有运行。'],
  outOfTime: ['It was still running when timeoutMs ran out.', 'timeoutMs 到期时，该测试仍在运行。'],
  processEnded: ['It was running when its process ended.', '进程结束时，该测试正在运行。'],
  subtestFailed: ['A subtest failed.', '有子测试失败。'],
  expectedFailure: ['It was expected to fail.', '该测试本应失败，却通过了。'],
  avaOutOfTime: ["It was still pending when ava's time ran out.", 'ava 超时时，该测试尚未结束。'],
  avaExited: ['It was still pending when the code called process.exit.', '代码调用 process.exit 时，该测试尚未结束。'],
})
