// What to do now with a run, and the command that does it.
import { joined, localize, type Message } from '../../../common/message.ts'
import type { Next } from '../api.ts'
import { isUnrunnable } from '../records.ts'
import type { RunRef } from '../runs/directory.ts'
import { isReported, progressOf, type Run, type Step, stageOf, verdictOf } from '../runs/run.ts'
import { RunStore, type TreeName } from '../runs/store.ts'
import { proveCommand, replayCommand, startCommand, stepsCommand } from './command-lines.ts'
import { advice } from './messages.ts'
import { failedGate, type Remedy, remedyFor } from './remedy.ts'

type Advice = [message: Message, command?: string | undefined]

const FREEZES = { control: 'set-test', candidate: 'set-fix' }

const runStep = (ref: RunRef, run: Run, step: Step): Advice => [advice.run({ step }), stepsCommand(ref, run, [step])]

function whenProven(ref: RunRef, run: Run): Advice {
  if (!isReported(run)) return runStep(ref, run, 'report')
  const markdown = new RunStore(ref.folder).reportMarkdown
  if (run.mode === 'replay') {
    const differences = run.replay?.differences
    // The first release printed how a replay differed, and did not keep it.
    if (!differences) return [advice.replayUncompared({ markdown })]
    return [differences.length > 0 ? advice.replayDiffers({ markdown }) : advice.replayHolds()]
  }
  if (run.trees !== 'ready') return [advice.share({ markdown })]
  return [joined(advice.share({ markdown }), advice.clean()), stepsCommand(ref, run, ['clean'])]
}

function mendBySteps(ref: RunRef, run: Run, { message, redo, change }: Remedy): Advice {
  const store = new RunStore(ref.folder)
  const gate = failedGate(run)
  const step: Step = gate ? `verify-${gate.name}` : 'report'
  const ways: Record<'test' | 'fix' | 'step', [Message, Step[]]> = {
    test: [advice.redoTest({ folder: store.worktree('control') }), ['set-test', 'verify-red']],
    fix: [advice.redoFix({ folder: store.worktree('candidate') }), ['set-fix', 'verify-green']],
    step: [gate || isReported(run) ? advice.redoStep({ step }) : advice.run({ step }), [step]],
  }
  const [how, steps] = ways[redo ?? 'step']
  return [joined(message, how, !!gate && !isReported(run) && advice.orReport()), stepsCommand(ref, run, steps, change)]
}

function inSteps(ref: RunRef, run: Run): Advice {
  const [stage, remedy, store] = [stageOf(run), remedyFor(run), new RunStore(ref.folder)]
  if (stage === 'starting') return [advice.starting(), stepsCommand(ref, run, ['abort', 'clean'])]
  if (stage === 'aborted') return [advice.aborted(), stepsCommand(ref, run, ['clean'])]
  if (stage === 'cleaned')
    return remedy ? [joined(remedy.message, advice.startAnew()), startCommand(ref, run)] : [advice.cleaned()]
  if (remedy) return mendBySteps(ref, run, remedy)
  switch (progressOf(run)) {
    case 'started':
      return [advice.writeTest({ folder: store.worktree('control') }), stepsCommand(ref, run, ['set-test'])]
    case 'test-set':
      return runStep(ref, run, 'verify-red')
    case 'red-verified':
      return [advice.writeFix({ folder: store.worktree('candidate') }), stepsCommand(ref, run, ['set-fix'])]
    case 'fix-set':
      return runStep(ref, run, 'verify-green')
    case 'green-verified':
      return run.plan?.suite ? runStep(ref, run, 'verify-regression') : [advice.giveSuite()]
    default:
      return whenProven(ref, run)
  }
}

function mendReplay(ref: RunRef, run: Run, remedy: Remedy): Advice {
  const gate = failedGate(run)
  if (!gate) return mendBySteps(ref, run, remedy)
  const again = (...sentences: Message[]): Message => joined(...sentences, advice.replayAgain())
  // A replay takes the user's settings, but no commands or allowances beyond the report's.
  if (remedy.change?.config) return [again(remedy.message), replayCommand(ref, { ...run, ...remedy.change })]
  if (isUnrunnable(gate)) return [again(advice.replayInstall()), replayCommand(ref, run)]
  if (remedy.change) return [again(advice.replayFails()), replayCommand(ref, run, run.asked?.head ?? 'HEAD')]
  return [again(advice.replayFails(), remedy.message), replayCommand(ref, run, run.asked?.head ?? 'HEAD')]
}

/** `prove` and `replay` have no worktrees to edit, so they are run again as a whole. */
function allAtOnce(ref: RunRef, run: Run): Advice {
  const remedy = remedyFor(run)
  if (verdictOf(run) === 'proven') return whenProven(ref, run)
  if (!remedy || run.stopped?.how === 'refused') {
    const message = run.stopped?.how === 'refused' ? advice.refused() : advice.unfinished()
    return [message, (run.mode === 'replay' ? replayCommand : proveCommand)(ref, run)]
  }
  if (run.mode === 'replay') return mendReplay(ref, run, remedy)
  const head = run.asked?.head
  const again = head === undefined ? advice.proveAgain() : advice.proveHeadAgain({ head })
  return [joined(remedy.message, again), proveCommand(ref, { ...run, ...remedy.change })]
}

/** `edited` are the worktrees that have changed since their patches were frozen. */
export function nextFor(ref: RunRef, run: Run, edited: TreeName[] = [], running: string | null = null): Next {
  if (running) return { ...localize({ next: advice.wait({ step: running }) }), nextCommand: null }
  const [message, command = null] = run.mode === 'steps' ? inSteps(ref, run) : allAtOnce(ref, run)
  const reminders = run.aborted ? [] : edited.map((tree) => advice.unfrozen({ tree, step: FREEZES[tree] }))
  return { ...localize({ next: joined(...reminders, message) }), nextCommand: command }
}
