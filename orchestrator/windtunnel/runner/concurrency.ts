/** L3: overlaps calls, and compares their results with those of the same calls made one after another. */
import { isDeepStrictEqual } from 'node:util'
import type { Call } from '../cases/case.ts'
import { type CheckFinding, check, fail, warn } from '../check.ts'
import type { CallRecord, Playback } from '../script/playback.ts'
import { show } from '../support/text.ts'
import type { Trial } from './trial.ts'

/** DSH runs at most ten calls of a message at once. */
const MAX_CALLS = 8

type Arrangement = (calls: Call[]) => Promise<CallRecord[]>
type Essence = (call: CallRecord) => unknown

const wholeResult: Essence = ({ result }) => (result?.isError ? result.text : result?.value)
const successOnly: Essence = ({ result }) => (result?.isError === false ? 'success' : 'an error')

/** Identical calls may swap results, as those of a counter do, so each result is sought among all its twins. */
function firstDifference(serial: CallRecord[], other: CallRecord[], essence: Essence): string | undefined {
  const keyOf = (call: CallRecord): string => JSON.stringify([call.name, call.arguments, essence(call)])
  const unmatched = [...serial]
  const strays: CallRecord[] = []
  for (const call of other) {
    const twin = unmatched.findIndex((candidate) => keyOf(candidate) === keyOf(call))
    if (twin >= 0) unmatched.splice(twin, 1)
    else strays.push(call)
  }
  const [expected] = unmatched
  if (!expected) return undefined
  const actual = strays.find(({ name, arguments: args }) => name === expected.name && args === expected.arguments)
  const call = `${expected.name}(${expected.arguments})`
  return `${call} gives ${show(essence(expected))} alone, but ${show(actual && essence(actual))}`
}

/** The sizes of the batches in which DSH runs the calls of a message: neighbours that are safe go together. */
function parallelGroups(calls: CallRecord[]): number[] {
  const safe = calls.map(({ result }) => isDeepStrictEqual(result?.hooks?.isConcurrencySafe, { returned: true }))
  const starts = safe.flatMap((isSafe, index) => (isSafe && safe[index - 1] ? [] : [index]))
  return starts.map((start, index) => (starts[index + 1] ?? calls.length) - start)
}

async function compare(
  trial: Trial,
  calls: Call[],
  [serial, overlapped]: [Arrangement, Arrangement],
  complaint: string,
): Promise<CheckFinding | undefined> {
  const afresh = (arrangement: Arrangement): Promise<CallRecord[]> => trial.startOver().then(() => arrangement(calls))
  const reference = await afresh(serial)
  const together = await afresh(overlapped)
  const difference = firstDifference(reference, together, wholeResult)
  if (!difference) return undefined
  const repeatable = !firstDifference(reference, await afresh(serial), wholeResult)
  const proof = repeatable ? difference : firstDifference(reference, together, successOnly)
  return proof
    ? fail(`${proof} ${complaint}`)
    : warn('The results vary even between serial runs, so only success was compared. Fix the clock or seed by config.')
}

export async function injectConcurrency(trial: Trial, original: Playback): Promise<void> {
  const made = original.calls.length > 1 ? original.calls.slice(0, MAX_CALLS) : [...original.calls, ...original.calls]
  const calls = made.map(({ id, name, arguments: args }): Call => {
    return { call: name, args, approve: original.scripted.get(id)?.approve }
  })
  const groups = parallelGroups(made)

  const messageEach: Arrangement = async (some) => (await trial.play(some)).calls
  const oneMessage: Arrangement = async (some) =>
    (await trial.play([{ calls: some }], { kind: 'overlap', groups })).calls
  const inOneMessage = 'beside other calls. Keep state per call, or make isConcurrencySafe return false.'
  trial.record(check('L3.reentry', [await compare(trial, calls, [messageEach, oneMessage], inOneMessage)]))

  const sessionsInTurn: Arrangement = async (some) => {
    const records: CallRecord[] = []
    for (const call of some) records.push(...(await trial.play([call])).calls)
    return records
  }
  const sessionsAtOnce: Arrangement = async (some) => {
    const playbacks = some.map((call) => trial.dsh.newPlayback([call], trial.case.prompt))
    await trial.playTogether(playbacks, { kind: 'overlap', groups: [playbacks.length] })
    return playbacks.flatMap((playback) => playback.calls)
  }
  const acrossSessions = 'beside another session, which DSH never holds back. Keep state per call, or take a lock.'
  trial.record(check('L3.sessions', [await compare(trial, calls, [sessionsInTurn, sessionsAtOnce], acrossSessions)]))
}
