import { messages } from '../../../common/message.ts'

export const runSays = messages('reprolab.run', {
  unknown: ['There is no run {id}.', '找不到运行记录 {id}。'],
  deleted: ['The run in {folder} has been deleted.', '{folder} 中的运行记录已被删除。'],
  noFile: ['This run has no such file yet.', '本次运行还没有这个文件。'],
  patchChanged: [
    '{path} has been changed or deleted since it was frozen. Freeze it again.',
    '{path} 在冻结之后被修改或删除了。请重新冻结。',
  ],
  cancelled: [
    'The step was cancelled. Its processes are ended, and the run can go on.',
    '这一步已取消，相关进程都已结束。本次运行仍可继续。',
  ],
  justTaken: ['Another step has just taken this repository.', '另一个步骤刚刚占用了这个仓库。'],
  busy: [
    'This repository is busy with {step} of run {runId} (process {pid}). Wait, or abort that run.',
    '这个仓库正在执行运行 {runId} 的 {step}（进程 {pid}）。请等它结束，或用 abort 中止它。',
  ],
  active: [
    'Run {runId} is active in this repository. Finish it with report, or end it with abort.',
    '这个仓库中的运行 {runId} 还没有结束。请用 report 完成它，或用 abort 中止它。',
  ],
  oldWorktrees: [
    'An earlier run still has worktrees. To remove them: ballast reprolab clean --run {runId}',
    '先前的运行还留有工作树。可这样删除：ballast reprolab clean --run {runId}',
  ],
  unlisted: ['The server will not list this run. {cause}', '服务器将不会列出本次运行。{cause}'],
  outOfOrder: [
    '{step} is not allowed at stage {stage}. Allowed now: {allowed}.',
    '在 {stage} 阶段不能执行 {step}。现在可以执行：{allowed}。',
  ],
  over: [
    '{step} is not allowed at stage {stage}. Begin a new run with start.',
    '在 {stage} 阶段不能执行 {step}。请用 start 开始新的运行。',
  ],
  fixedRunDir: ['runDir can be set only when a run starts.', 'runDir 只能在运行开始时设置。'],
  commandsChanged: [
    "The run's commands have changed since they were approved.",
    '本次运行的命令在获得批准之后被改动了。',
  ],
  unfrozenEdits: [
    'The {tree} tree had edits that were not frozen. They are in {path}',
    '{tree} 工作树中有尚未冻结的改动，已保存到 {path}',
  ],
})

export const stopSays = messages('reprolab.stopped', {
  signal: ['{step} was stopped by {signal} before it had finished.', '{step} 还没完成就被 {signal} 信号中断了。'],
  closed: [
    '{step} was stopped before it had finished: its request was closed, or the server stopped.',
    '{step} 还没完成就中断了：请求被关闭，或服务器已停止。',
  ],
  lost: [
    '{step} ended before it had finished, and left no reason. Its process may have been killed.',
    '{step} 还没完成就结束了，也没有留下原因。进程可能被强行终止了。',
  ],
  failed: ['{step} met an error before it had finished: {cause}', '{step} 还没完成就出错了：{cause}'],
})

/** Each follows "This report is out of date:". */
export const staleSays = messages('reprolab.stale', {
  inputs: ['an input or a gate has changed since', '此后输入或关卡的结果有了变化'],
  report: ['report.json has been changed or deleted', 'report.json 已被修改或删除'],
  tree: ['the {tree} tree has been edited since', '此后 {tree} 工作树又有改动'],
})
