// Chinese for what the server says in English.
import type { Gate, GateCause, Proof, ProofReport } from '../api/shapes.ts'

const CAUSES: Record<GateCause, string> = {
  'setup-failed': '准备命令失败。',
  'missing-runner': '无法启动测试命令。',
  timeout: '运行超时。',
  'load-error': '代码未能加载。',
  'no-tests': '没有运行任何测试。',
  'exited-early': '测试程序提前退出。',
  'wrong-code': '加载了干净副本之外的代码。',
  'exit-code-only': '只有退出码，没有测试结果。',
  'exit-code-disagrees': '退出码与测试结果不符。',
  flaky: '同样的代码给出了不同的结果。',
  'not-failing': '没有修复时测试也能通过。',
  'still-failing': '加上修复后测试仍然失败。',
  'not-run': '加上修复后有测试没有运行。',
  regressed: '修复使其他测试变差。',
  'old-tests-dropped': '原有的测试被移除或跳过。',
  'ambiguous-tests': '多个测试同名，无法判断失败的是否仍是原来那个。',
  'fix-edits-tests': '修复改动了测试。',
}

export const SUSPICION_GLOSSES: Record<Proof['suspicions'][number]['kind'], string> = {
  'test-literal': '修复中出现了测试自己的取值。',
  'catch-all': '修复捕获并丢弃了所有错误。',
  'no-assertion': '新测试没有任何断言。',
  'rewritten-expectation': '旧测试的预期被改写，而旧版本在修复后会失败。',
  'test-only-file': '修复改动了只有测试才加载的文件。',
  uncovered: '修复中有些行从未被测试运行。',
  'surviving-mutant': '对修复做一处小改动后，测试仍然通过。',
}

/** None for a gate that passed: its claim and its badge say it. */
export function gateGloss({ cause }: Pick<Gate, 'cause'>): string | undefined {
  return cause && CAUSES[cause]
}

export function reportGloss({ verdict, evidence, gates }: ProofReport): string {
  if (verdict === 'proven' && evidence === 'exit-code')
    return '没有修复时失败，加上修复后通过；至少有一个关卡只看到了退出码。'
  if (verdict === 'proven') return '没有修复时测试失败，加上修复后通过，其他测试也没有变差。'
  return (
    gates.map(gateGloss).find(Boolean) ??
    (gates.length === 3 ? '所有关卡都已通过，但仍有疑点未被接受。' : '还有关卡未运行。')
  )
}

function stepGloss({ stage, gates }: Proof): string {
  return {
    starting: '如果启动被中断，请运行 abort 和 clean 后重新开始。',
    started: '写一个因该缺陷而失败的测试，然后运行 set-test。',
    'test-set': gates.red ? '修改测试或其命令，再运行 set-test 和 verify-red。' : '运行 verify-red。',
    'red-verified': '编写修复（不要改动测试），然后运行 set-fix。',
    'fix-set': gates.green ? '改进修复，再运行 set-fix 和 verify-green。' : '运行 verify-green。',
    'green-verified': gates.regression
      ? '处理 REGRESSION 发现的问题，再重做受影响的步骤。'
      : '运行 verify-regression。',
    'regression-verified': '运行 report。',
    reported: '分享 report.md 和 report.json。',
    aborted: '运行 clean 删除工作树，或开始新的运行。',
    cleaned: '没有待办的步骤。',
  }[stage]
}

export function nextGloss(run: Proof): string {
  const steps = { control: 'set-test', candidate: 'set-fix' }
  const edited = run.stage === 'aborted' ? [] : run.edited
  return [...edited.map((tree) => `${tree} 工作树中的改动要运行 ${steps[tree]} 后才生效。`), stepGloss(run)].join('')
}
