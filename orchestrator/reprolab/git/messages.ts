import { messages } from '../../../common/message.ts'

export const gitSays = messages('reprolab.git', {
  filterName: [
    'A filter in the git settings of {folder} has a name that is not UTF-8.',
    '{folder} 的 git 配置中，有个过滤器的名称不是 UTF-8 编码。',
  ],
  missing: ['reprolab needs git on the PATH: {cause}', 'reprolab 需要 PATH 中有 git：{cause}'],
  tooOld: ['reprolab needs git 2.31 or later.', 'reprolab 需要 git 2.31 或更高版本。'],
  tooMuchOutput: ['git {command} printed more than {mib} MiB.', 'git {command} 的输出超过了 {mib} MiB。'],
  failed: ['git {command} failed in {folder}: {cause}', 'git {command} 在 {folder} 中执行失败：{cause}'],
  noCheckout: ['{folder} is not in a git checkout ({cause}).', '{folder} 不在 git 工作区中（{cause}）。'],
  noCommit: [
    '{root} has no commit yet. Commit the code that has the bug first.',
    '{root} 还没有任何提交。请先提交带有缺陷的代码。',
  ],
  unknownRevision: [
    '{root} has no commit {revision}. Check the name, or fetch it first.',
    '{root} 中没有提交 {revision}。请检查名称，或先用 git fetch 获取。',
  ],
  unrelated: [
    'The head shares no commit with {branches}. If this clone is shallow, fetch more history. Name the commit that has the bug with --base.',
    '待验证的提交与 {branches} 没有共同历史。如果这是浅克隆，请获取更多历史；也可以用 --base 指定带有缺陷的提交。',
  ],
  noDefaultBranch: [
    'There is no default branch such as main. Name the commit that has the bug with --base.',
    '找不到 main 之类的默认分支。请用 --base 指定带有缺陷的提交。',
  ],
  inferredBase: [
    'Base: {commit}, the merge base with {branches} (inferred; override with --base)',
    '基线：{commit}，即与 {branches} 的合并基点（自动推断，可用 --base 指定）',
  ],
  movedBase: [
    'Base: {commit}, the merge base with {base}, which has moved on',
    '基线：{commit}，即与 {base} 的合并基点（后者已有新的提交）',
  ],
  unrelatedBase: [
    'Warning: the base shares no history with the head, so what only the base has counts as removed.',
    '警告：基线与待验证的提交没有共同历史，仅基线才有的内容都会算作被删除。',
  ],
  twoHeads: [
    'Give the head once: in a range, or with --head.',
    '待验证的提交只能指定一次：要么写在范围里，要么用 --head。',
  ],
  doesNotApply: ['The patch does not apply:\n{cause}', '补丁无法应用：\n{cause}'],
  noWorktree: [
    'There is no worktree at {folder}. Give the step a patch, or abort the run.',
    '{folder} 处没有工作树。请用 --patch 为这一步提供补丁，或用 abort 中止本次运行。',
  ],
})
