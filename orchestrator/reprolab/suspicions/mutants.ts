// Makes small changes to the fix's own lines. One that the test does not notice shows what the test does not check.

import { localize } from '../../../common/message.ts'
import { isUnnoticed } from '../gates/green.ts'
import type { GateContext, Judgement } from '../gates/judgement.ts'
import { readBytes, withChanges, writeBlob } from '../git/trees.ts'
import { SetupFailure } from '../lab/lab.ts'
import type { Gate, Suspicion } from '../records.ts'
import type { ChangedCode } from './changed-code.ts'
import { suspected } from './messages.ts'

const PAIRS = '=== !==, == !=, < <=, > >=, && ||, and or, + -, * /, += -=, true false, True False, min max, floor ceil'
const OPPOSITES = new Map(
  PAIRS.split(', ')
    .map((pair) => pair.split(' '))
    .flatMap(([one = '', other = '']): [string, string][] => [
      [one, other],
      [other, one],
    ]),
)
/** Operators count only between spaces, which tells `a < b` from `List<T>`. */
const TOKEN = /(?<= )[=!<>&|+*/-]{1,3}(?= )|(?<![\w.])\d+(?![\w.])|\bnot |(?<=[ (])!(?=[\w(])|\b[a-zA-Z]+\b/g
const LEAST_TIME_LIMIT_MS = 5000

export interface Mutant {
  path: string
  line: number
  column: number
  from: string
  to: string
}

function replacementFor(token: string): string | undefined {
  if (/^\d+$/.test(token)) return String(BigInt(token) + 1n)
  return token === '!' || token === 'not ' ? '' : OPPOSITES.get(token)
}

/** The first of each line come first, so that a short budget still visits every line. */
export function mutantsOf(fix: ChangedCode[]): Mutant[] {
  const byLine = fix.flatMap(({ path, bare, added }) =>
    added.map((line) =>
      [...(bare[line - 1] ?? '').matchAll(TOKEN)].flatMap(({ 0: from, index: column }) => {
        const to = replacementFor(from)
        return to === undefined ? [] : [{ path, line, column, from, to }]
      }),
    ),
  )
  const ranked = byLine.flatMap((mutants) => mutants.map((mutant, rank) => ({ mutant, rank })))
  return ranked.sort((a, b) => a.rank - b.rank).map(({ mutant }) => mutant)
}

async function treeWith(
  { path, line, column, from, to }: Mutant,
  { trees, control, candidate }: GateContext,
): Promise<[tree: string, code: string]> {
  const old = (await trees.text(candidate, path)).split('\n')[line - 1] ?? ''
  const code = old.slice(0, column) + to + old.slice(column + from.length)
  const lines = (await readBytes(trees.git, candidate, path)).split('\n')
  const object = await writeBlob(trees.git, lines.with(line - 1, Buffer.from(code).toString('latin1')).join('\n'))
  const changes = (await trees.changes(control, candidate)).filter((it) => it.path === path)
  return [
    await withChanges(
      trees.git,
      candidate,
      changes.map((change) => ({ ...change, object })),
    ),
    code.trim(),
  ]
}

export async function mutate(
  context: GateContext,
  fix: ChangedCode[],
  [red, green]: [Gate, Judgement],
): Promise<Pick<Judgement, 'suspicions' | 'mutants'>> {
  const mutants = mutantsOf(fix)
  const deadline = performance.now() + context.mutateMs
  // A changed condition may loop for ever.
  const timeLimit = Math.max(
    LEAST_TIME_LIMIT_MS,
    3 * Math.max(...red.attempts.map(({ durationMs, timedOut }) => (timedOut ? 0 : durationMs))),
  )
  const suspicions: Suspicion[] = []
  let tried = 0
  for (const mutant of mutants) {
    const timeoutMs = Math.ceil(Math.min(timeLimit, deadline - performance.now()))
    if (timeoutMs <= 0) break
    const [content, code] = await treeWith(mutant, context)
    const seen = await context
      .inCleanTree('mutated', content, (tree) => tree.run('target', context.plan.target, { timeoutMs }))
      .catch((error: unknown) => {
        if (!(error instanceof SetupFailure)) throw error
      })
    if (seen?.attempt.timedOut && timeoutMs < timeLimit) break
    tried += 1
    if (!seen || !isUnnoticed(seen, red, green)) continue
    const [{ from, to }, source] = [mutant, code.slice(0, 120)]
    const message = to
      ? suspected.mutantChanged({ from, to, source })
      : suspected.mutantRemoved({ from: from.trim(), source })
    suspicions.push({ kind: 'surviving-mutant', file: mutant.path, line: mutant.line, ...localize({ message }) })
  }
  return { suspicions, mutants: { found: mutants.length, tried, survived: suspicions.length } }
}
