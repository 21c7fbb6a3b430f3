import { messages } from '../../../common/message.ts'

/** The DSH plugin turns the names of steps in the English into those of its tools. */
export const advice = messages('reprolab.next', {
  wait: ['Wait for {step} to end, or run abort.', '请等待 {step} 结束，或运行 abort 中止。'],
  starting: [
    'If start was interrupted, run abort and clean, then start again.',
    '如果 start 被中断了，请运行 abort 和 clean，再重新 start。',
  ],
  writeTest: [
    'Write a test in {folder} that fails because of the bug, then run set-test with the command that runs it.',
    '在 {folder} 中写一个会因该缺陷而失败的测试，然后运行 set-test，并给出运行该测试的命令。',
  ],
  writeFix: [
    'Write the fix in {folder}, leaving the tests alone, then run set-fix.',
    '在 {folder} 中编写修复，不要改动测试，然后运行 set-fix。',
  ],
  run: ['Run {step}.', '运行 {step}。'],
  giveSuite: [
    'Run verify-regression with the command for the whole suite.',
    '运行 verify-regression，并用 --suite 给出运行整个测试套件的命令。',
  ],
  redoTest: [
    'Make any change to the tests in {folder}, then run set-test and verify-red again.',
    '测试请在 {folder} 中修改，然后重新运行 set-test 和 verify-red。',
  ],
  redoFix: [
    'Make any change to the fix in {folder}, then run set-fix and verify-green again.',
    '修复请在 {folder} 中修改，然后重新运行 set-fix 和 verify-green。',
  ],
  redoStep: ['Then run {step} again.', '然后重新运行 {step}。'],
  orReport: ['To record the run as it stands, run report.', '如果只想记录现状，运行 report 即可。'],
  unfrozen: ['Edits in the {tree} tree count only after {step}.', '{tree} 工作树中的改动要在运行 {step} 之后才生效。'],
  share: ['Share {markdown} and report.json.', '可以分享 {markdown} 和 report.json 了。'],
  clean: ['clean removes the worktrees.', '运行 clean 可删除工作树。'],
  aborted: ['Run clean to remove the worktrees, or start a new run.', '运行 clean 删除工作树，或开始新的运行。'],
  cleaned: ['Nothing is left to do. start begins a new run.', '没有要做的事了。运行 start 可开始新的运行。'],
  startAnew: ['The worktrees are gone, so start a new run.', '工作树已删除，请重新开始一次运行。'],
  proveAgain: ['Then prove it again.', '然后重新证明。'],
  proveHeadAgain: [
    'Then prove it again. Only what is committed at {head} counts.',
    '然后重新证明。只有已提交到 {head} 的内容才算数。',
  ],
  refused: [
    'Mend what it was refused for, in your files or in this command, and run it again.',
    '请按拒绝的原因修改代码或命令，然后重新运行。',
  ],
  unfinished: ['There is no verdict yet. Run it again.', '目前还没有结论，请重新运行。'],
  replayAgain: ['Then replay the report again.', '然后再次重放。'],
  replayHolds: [
    'The report holds here. Read both patches before you rely on it.',
    '报告在本机得到了验证。采信之前，请先阅读两个补丁。',
  ],
  replayDiffers: [
    'The fix is proven here, but the original report says other things. Rely on {markdown} instead.',
    '修复在本机得到了证明，但原报告与重放结果有出入。请以 {markdown} 为准。',
  ],
  replayUncompared: [
    'The fix is proven here, but this run does not record whether the original report agrees. Rely on {markdown}.',
    '修复在本机得到了证明，但本次运行没有记录原报告是否与之一致。请以 {markdown} 为准。',
  ],
  replayInstall: [
    "The report's tests could not run here. Install the project's dependencies in the checkout.",
    '报告中的测试在本机无法运行。请先在工作区中安装项目的依赖。',
  ],
  replayFails: [
    'The report proves no fix here, so do not rely on it. Ask its author to mend it, or mend it yourself and commit.',
    '这份报告在本机证明不了修复，请勿采信。可以请作者修改，也可以自己修改并提交。',
  ],
})

export const remedies = messages('reprolab.remedy', {
  notFailing: [
    'Change the test so that it fails on the code that has the bug, and check that the baseline is a commit from before the fix.',
    '请修改测试，让它在带缺陷的代码上失败，并确认基线是修复之前的提交。',
  ],
  emptyFix: [
    'The fix is empty. Write one, or if production code was taken for a test, name it with --source-path.',
    '修复是空的。请先写出修复；如果是业务代码被误当成了测试，请用 --source-path 标明。',
  ],
  stillFailing: ['Change the fix until the failing tests pass.', '请继续修改修复，直到失败的测试都能通过。'],
  notRun: [
    'Change the fix so that every test of the command runs to its end, and none is skipped.',
    '请修改修复，让该命令的每个测试都完整运行，不被跳过。',
  ],
  regressed: [
    'Change the fix so that the tests it broke pass again. If one expects the old behaviour on purpose, update that test.',
    '请修改修复，让被它破坏的测试重新通过。如果某个测试预期的正是要改掉的旧行为，请更新那个测试。',
  ],
  exitedEarly: [
    'Find in the output what ends the runner early, such as a call to exit, and remove it.',
    '请从输出中找出测试框架提前退出的原因（例如代码调用了 exit），并将其去除。',
  ],
  setupFailed: [
    'Mend what makes the set-up command fail, or give another with --setup.',
    '请排除准备命令失败的原因，或用 --setup 换一条命令。',
  ],
  missingRunner: [
    "Install the project's dependencies in the checkout, and check the command and its folder.",
    '请在工作区中安装项目的依赖，并检查命令及其运行目录。',
  ],
  loadError: [
    'Mend the error that keeps the code, a hook or a fixture from loading, or install the package that is missing.',
    '请修正导致代码、钩子或测试夹具无法加载的错误，或安装缺少的包。',
  ],
  noTests: [
    'Check that the test command names the new test, and that the test is not skipped.',
    '请确认测试命令包含新测试，且该测试没有被跳过。',
  ],
  outOfTime: [
    'If the command hangs, mend that. If it is only slow, allow it {seconds} s with --set timeoutMs.',
    '如果命令卡住了，请先解决；如果只是慢，可用 --set timeoutMs 把时限放宽到 {seconds} 秒。',
  ],
  slowHook: [
    "Make the hook finish, or raise its time limit in the runner's configuration.",
    '请让钩子能正常结束，或在测试框架的配置中放宽它的时限。',
  ],
  wrongCode: [
    'Stop the tests from importing the checkout by its path, or install the project into each clean tree with --setup.',
    '请不要让测试按路径从工作区导入代码，或用 --setup 把项目安装到每个干净副本中。',
  ],
  exitCodeOnly: [
    'Have the command report its tests. Only if an exit code is evidence enough for you, keep --accept-exit-code in the command.',
    '请让命令报告每个测试的结果。只有当你认为退出码足以作为证据时，才保留命令中的 --accept-exit-code。',
  ],
  brokenSuite: [
    'Add --suite with a command that gets as far as the tests on the baseline.',
    '请加上 --suite，指定一条在基线上能真正运行到测试的命令。',
  ],
  exitCodeDisagrees: [
    'Find in the output what else sets the exit code, such as a linter or a coverage limit. Mend it, or leave it out of the command.',
    '请从输出中找出还有什么在影响退出码（例如代码检查或覆盖率门槛），修正它，或把它从命令中去掉。',
  ],
  flaky: [
    'Make the test give the same result every time: look for clocks, random numbers and state that outlives a run.',
    '请让测试每次都得出相同的结果：留意时间、随机数，以及上一次运行残留的状态。',
  ],
  dropped: [
    'Restore the old tests. Only if they are meant to go, keep each --accept in the command.',
    '请恢复这些旧测试。只有确实要去掉它们时，才保留命令中对应的 --accept。',
  ],
  ambiguous: [
    'Give the tests different names. Only if the failure is the old one, keep --accept in the command.',
    '请给这些测试起不同的名字。只有确认失败的仍是原来那个时，才保留命令中的 --accept。',
  ],
  editsTests: [
    'If the files that hold those tests belong to the tests, name them with --test-path. If they are production code, write --source-path instead.',
    '如果这些测试所在的文件属于测试，请用 --test-path 标明；如果是业务代码，请改用 --source-path。',
  ],
  suspicions: [
    'Look at each suspicion, and mend those that are true. Keep --accept in the command only for the harmless ones.',
    '请逐个查看疑点，确有问题的先改掉；只为无害的疑点保留命令中的 --accept。',
  ],
})
