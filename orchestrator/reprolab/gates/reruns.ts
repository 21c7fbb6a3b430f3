// Which setbacks still stand once both sides have been run again.
import type { Observation } from '../runners/results.ts'
import { namesOf, type Setback, setbacks, tallyOf } from './tally.ts'

/** The names that are setbacks between every run on one side and every run on the other. */
export function steadySetbacks(befores: Observation[], afters: Observation[]): string[] {
  const tallies = afters.map(tallyOf)
  const pairs = befores.map(tallyOf).flatMap((was) => tallies.map((now) => new Set(namesOf(setbacks(was, now)))))
  return [...(pairs[0] ?? [])].filter((name) => pairs.every((names) => names.has(name)))
}

/**
 * A name that holds a time or a random number never comes back in a rerun, which would clear it as flaky.
 * Such a failure counts where its file has more failures in every run with the fix than in any run without.
 */
export function failuresUnderNewNames(suspects: Setback[], befores: Observation[], afters: Observation[]): string[] {
  const [were, are] = [befores.map(tallyOf), afters.map(tallyOf)]
  const failures = (tallies: typeof were, file: string): number[] =>
    tallies.map((tally) => [...tally.values()].reduce((sum, it) => sum + (it.file === file ? it.failed : 0), 0))
  const seenOnce = suspects.filter(({ name }) => [...were, ...are].filter((tally) => tally.has(name)).length === 1)
  const worse = (file: string): boolean => Math.min(...failures(are, file)) > Math.max(...failures(were, file))
  return namesOf(seenOnce.filter(({ kind, file }) => kind === 'failed' && worse(file)))
}

/** Tests that came back under a name that differs in its numbers alone, as one that quotes the version does. */
export function renumbered(gone: Setback[], before: Observation, after: Observation): string[] {
  const shapeOf = (name: string): string => name.replace(/\d+/g, '0')
  const old = tallyOf(before)
  const added = new Set([...tallyOf(after)].flatMap(([name, { ran }]) => (ran && !old.has(name) ? shapeOf(name) : [])))
  return namesOf(gone.filter(({ kind, name }) => kind === 'vanished' && added.has(shapeOf(name))))
}
