/** L3: overlaps calls, and compares their results with those of the same calls made one after another. */

import { isDeepStrictEqual } from 'node:util'
import type { Message, Particular } from '../../../common/message.ts'
import type { Call } from '../cases/case.ts'
import { type CheckFinding, check, fail, warn } from '../check.ts'
import { injection } from '../checks/injection-messages.ts'
import type { CallRecord, Playback } from '../script/playback.ts'
import { show } from '../support/text.ts'
import type { Trial } from './trial.ts'

/** DSH runs at most ten calls of a message at once. */
const MAX_CALLS = 8

type Arrangement = (calls: Call[]) => Promise<CallRecord[]>
type Essence = (call: CallRecord) => unknown

interface Difference {
  expected: CallRecord
  actual: CallRecord | undefined
}

const wholeResult: Essence = ({ result }) => (result?.isError ? result.text : result?.value)
const successOnly: Essence = ({ result }) => result?.isError === false

/** Identical calls may swap results, as those of a counter do, so each result is sought among all its twins. */
function firstDifference(serial: CallRecord[], other: CallRecord[], essence: Essence): Difference | undefined {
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
  return { expected, actual }
}

function describe(
  { expected, actual }: Difference,
  essence: Essence,
): Record<'call' | 'alone' | 'together', Particular> {
  const quote = (call: CallRecord | undefined): Particular => {
    if (essence !== successOnly || !call) return show(call && essence(call))
    return essence(call) ? injection.success() : injection.error()
  }
  return { call: `${expected.name}(${expected.arguments})`, alone: quote(expected), together: quote(actual) }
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
  complaint: (facts: ReturnType<typeof describe>) => Message,
): Promise<CheckFinding | undefined> {
  const afresh = (arrangement: Arrangement): Promise<CallRecord[]> => trial.startOver().then(() => arrangement(calls))
  const reference = await afresh(serial)
  const together = await afresh(overlapped)
  if (!firstDifference(reference, together, wholeResult)) return undefined
  const repeatable = !firstDifference(reference, await afresh(serial), wholeResult)
  const essence = repeatable ? wholeResult : successOnly
  const proof = firstDifference(reference, together, essence)
  return proof ? fail(complaint(describe(proof, essence))) : warn(injection.unrepeatable())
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
  trial.record(check('L3.reentry', [await compare(trial, calls, [messageEach, oneMessage], injection.besideCalls)]))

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
  trial.record(
    check('L3.sessions', [await compare(trial, calls, [sessionsInTurn, sessionsAtOnce], injection.besideSessions)]),
  )
}
