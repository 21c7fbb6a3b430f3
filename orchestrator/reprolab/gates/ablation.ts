import { UserError } from '../../../common/errors.ts'
import { type Hunk, splitHunks } from '../git/patch-text.ts'
import { applyPatch, diff } from '../git/trees.ts'
import { SetupFailure } from '../lab/lab.ts'
import type { Ablation, Gate } from '../records.ts'
import { isUnnoticed, judgeGreen } from './green.ts'
import type { GateContext, Judgement } from './judgement.ts'

const MOST_HUNKS = 50

async function tryWithout(
  hunk: Hunk,
  { inCleanTree, trees, plan, candidate }: GateContext,
  [red, green]: [Gate, Judgement],
): Promise<Ablation['result']> {
  try {
    const content = await applyPatch(trees.git, candidate, hunk.patch, ['--reverse'])
    const seen = await inCleanTree('ablated', content, (tree) => tree.run('target', plan.target))
    if (isUnnoticed(seen, red, green)) return 'unneeded'
    const { outcome, cause } = judgeGreen(seen, red)
    return outcome === 'refuted' || cause === 'load-error' ? 'needed' : 'unknown'
  } catch (error) {
    if (error instanceof SetupFailure) return 'needed'
    // Half of a change from a file to a folder or a link cannot be reverted alone.
    if (error instanceof UserError && error.code === 'patch_does_not_apply') return 'unknown'
    throw error
  }
}

/** Reverts each hunk of the fix in turn, to see whether the test notices. */
export async function ablate(context: GateContext, gates: [red: Gate, green: Judgement]): Promise<Ablation[]> {
  const hunks = splitHunks(await diff(context.trees.git, context.control, context.candidate, '--no-renames'))
  const ablations: Ablation[] = []
  for (const [index, hunk] of hunks.entries()) {
    const result = index < MOST_HUNKS ? await tryWithout(hunk, context, gates) : 'unknown'
    ablations.push({ file: hunk.file, hunk: hunk.header, result })
  }
  return ablations
}
