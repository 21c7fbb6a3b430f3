/** L2: the scripted session went as the case expects. */

import { UserError } from '../../../common/errors.ts'
import { plural } from '../../text/wording.ts'
import type { Case, EventExpectation, Expectations, ResultExpectation, SentExpectation } from '../cases/case.ts'
import { type Check, check, fail, warn } from '../check.ts'
import { type CallRecord, type Session, textsOf } from '../script/session.ts'
import { cite, inFull, show, suggest } from '../support/text.ts'
import { matches, occursIn, subsequenceLength } from './matching.ts'

type ReadFile = (path: string) => string | undefined

const ADVICE = 'Fix the plugin or the expectation.'

export function describeTurn({ turn }: Session): string {
  return turn?.error ? `${turn.kind} (${turn.error.code}: ${cite(turn.error.message)})` : (turn?.kind ?? 'nothing')
}

function checkScript({ script, stepsPlayed, scriptError, calls }: Session, expect: Expectations): Check[] {
  if (scriptError !== undefined) {
    const broken = `The args function of step ${stepsPlayed + 1} failed with ${cite(scriptError)}`
    if (!calls.some(({ result }) => result?.isError)) throw new UserError(`${broken}.`)
    return check('L2.script', [fail(`${broken}, after a call had failed. Fix that call.`)])
  }
  const expected = expect.results?.length ?? 0
  // A closing `say` goes unplayed when a tool ends the turn itself.
  const unplayed = script.slice(stepsPlayed).some((step) => step.call ?? step.calls ?? step.fault)
  return check('L2.script', [
    unplayed &&
      fail(`The turn ended after ${plural(stepsPlayed, 'step')} of ${script.length}. Remove what ends it early.`),
    calls.length < expected &&
      fail(`${plural(expected, 'result')} expected, but ${plural(calls.length, 'call')} made. ${ADVICE}`),
  ])
}

function checkResult(
  { name, result }: CallRecord,
  index: number,
  offeredTools: string[],
  expected: ResultExpectation = {},
): Check[] {
  const call = `Call ${index + 1} (${name})`
  if (!result) return check('L2.error', [fail(`${call} never got a result. Find what ended the turn.`)])
  const compare = (field: 'code' | 'text' | 'value'): Check[] => {
    const [wanted, got] = [expected[field], result[field]]
    const mismatch = fail(`${call} gave the ${field} ${show(got)}, not ${show(wanted)}. ${ADVICE}`, inFull(got))
    return wanted === undefined ? [] : check(`L2.${field}`, [!matches(wanted, got) && mismatch])
  }
  const ending = `${call} ${result.isError ? 'failed' : 'succeeded'} with ${cite(result.text)}`
  const explainedElsewhere = result.code === 'INVALID_TOOL_OUTPUT' || result.stoppedInTime === false
  const unforeseen = result.isError && !explainedElsewhere && (expected.isError ?? expected.code) === undefined
  const hint = result.code === 'UNKNOWN_TOOL' ? ` ${suggest(name, offeredTools)}` : ''
  const error = check('L2.error', [
    expected.isError === !result.isError &&
      fail(`${ending}, but should ${result.isError ? 'succeed' : 'fail'}.${hint} ${ADVICE}`),
    unforeseen && warn(`${ending}.${hint} If the error is meant, expect isError: true.`),
  ])
  return [...error, ...compare('code'), ...compare('text'), ...compare('value')]
}

function checkApprovals({ calls, scripted, asked }: Session): Check[] {
  return calls.flatMap(({ id, name }, index) => {
    if (scripted.get(id)?.approve === undefined) return []
    const silent = fail(`Call ${index + 1} (${name}) did not ask for approval. Make it ask, or remove approve.`)
    return check('L2.approval', [!asked.has(id) && silent])
  })
}

export function checkEvents(expected: NonNullable<Expectations['events']>, events: readonly string[]): Check[] {
  const wanted = (Array.isArray(expected) ? { subsequence: expected } : expected) as EventExpectation
  const { subsequence = [], exact, among, absent = [] } = wanted
  const found = subsequenceLength(subsequence, events)
  const chosen = events.filter((type) => among?.some((prefix) => type.startsWith(prefix)) ?? true)
  const parting = exact ? [...chosen, undefined].findIndex((type, index) => type !== exact[index]) : -1
  const place = found > 0 ? `follows ${show(subsequence[found - 1])}` : 'occurs'
  const name = (type: string | undefined): string => (type ? show(type) : 'the end')
  return check('L2.events', [
    found < subsequence.length && fail(`No ${show(subsequence[found])} ${place}. ${ADVICE}`, events.join(', ')),
    parting >= 0 &&
      fail(
        `Event ${parting + 1} is ${name(chosen[parting])}, not ${name(exact?.[parting])}. ${ADVICE}`,
        chosen.join(', '),
      ),
    ...absent.map((type) => events.includes(type) && fail(`${show(type)} occurs, and should not. ${ADVICE}`)),
  ])
}

function checkSent({ contains = [], absent = [], toolResults }: SentExpectation, { requests }: Session): Check[] {
  const texts = requests.flatMap((request) => textsOf(request))
  const wasSent = (needle: string | RegExp): boolean => texts.some((text) => occursIn(needle, text))
  const results = textsOf(requests.at(-1) ?? {}, 'tool')
  return check('L2.sent', [
    ...contains.map((needle) => !wasSent(needle) && fail(`The model was never sent ${show(needle)}. ${ADVICE}`)),
    ...absent.map((needle) => wasSent(needle) && fail(`The model was sent ${show(needle)}. Keep it out of results.`)),
    toolResults &&
      !matches(toolResults, results) &&
      fail(`The model was sent the results ${show(results)}, not ${show(toolResults)}. ${ADVICE}`),
  ])
}

function checkFiles(files: NonNullable<Expectations['files']>, readFile: ReadFile): Check[] {
  const describe = (content: unknown): string => (content === null ? 'absent' : show(content))
  const findings = Object.entries(files).map(([path, expected]) => {
    const actual = readFile(path) ?? null
    return !matches(expected, actual) && fail(`${path} is ${describe(actual)}, not ${describe(expected)}. ${ADVICE}`)
  })
  return check('L2.files', findings)
}

export function checkBehaviour({ expect = {}, script = [] }: Case, session: Session, readFile: ReadFile): Check[] {
  const { turn = 'completed', results, events, sent, files } = expect
  const wrongEnd = fail(`The turn ended as ${describeTurn(session)}, not ${turn}. ${ADVICE}`)
  const { offeredTools } = session
  return [
    script.length > 0 || results ? checkScript(session, expect) : [],
    check(script.some(({ fault }) => fault) ? 'L3.provider' : 'L2.turn', [session.turn?.kind !== turn && wrongEnd]),
    session.calls.flatMap((call, index) => checkResult(call, index, offeredTools, results?.[index])),
    checkApprovals(session),
    events ? checkEvents(events, session.events) : [],
    sent ? checkSent(sent, session) : [],
    files ? checkFiles(files, readFile) : [],
  ].flat()
}
