/** L2: the script went as the case expects. */

import { UserError } from '../../../common/errors.ts'
import { plural } from '../../text/wording.ts'
import type { Case, Expectations, ResultExpectation, SentExpectation, Step } from '../cases/case.ts'
import { callsOf } from '../cases/steps.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import { type CallRecord, type ModelRequest, type Playback, textsOf } from '../script/playback.ts'
import { cite, inFull, show, suggest } from '../support/text.ts'
import { checkEvents } from './events.ts'
import { ADVICE, matches, occursIn } from './matching.ts'

type ReadFile = (path: string) => string | undefined

export function describeTurn({ turn }: Pick<Playback, 'turn'>): string {
  return turn?.error ? `${turn.kind} (${turn.error.code}: ${cite(turn.error.message)})` : (turn?.kind ?? 'nothing')
}

function unplayedFinding({ script, played, exchanges, turns }: Playback): CheckFinding | undefined {
  const index = script.findIndex((step) => !played.has(step))
  const step = script[index]
  if (!step) return undefined
  const never = `Step ${index + 1} of ${script.length} was never played`
  if (step.for) return fail(`${never}: no ${step.for} request came. ${ADVICE}`)
  const exchange = exchanges.find(({ replies }) => replies.includes(step))
  if (!turns.has(exchange)) return fail(`${never}: the command before it began no turn. Put a prompt between them.`)
  // A call or a fault may end the turn itself, and a closing word after it asks for nothing.
  const isTalk = (one: Step = {}): boolean => !one.fault && callsOf(one).length === 0
  const isClosingWord = index === script.length - 1 && !step.sent && isTalk(step) && !isTalk(script[index - 1])
  if (isClosingWord) return warn(`${never}, since the step before it ended the turn. Remove it.`)
  return fail(`${never}: the turn ended before the model was asked. Remove what ends it early.`)
}

function checkScript(playback: Playback, expect: Expectations): Check[] {
  const { script, broken, calls, toolCalls } = playback
  if (broken) {
    const problem = `The args function of step ${script.indexOf(broken.step) + 1} failed with ${cite(broken.message)}`
    if (!calls.some(({ result }) => result?.isError)) throw new UserError(`${problem}.`)
    return check('L2.script', [fail(`${problem}, after a call had failed. Fix that call.`)])
  }
  const expected = expect.results?.length ?? 0
  return check('L2.script', [
    unplayedFinding(playback),
    toolCalls.length < expected &&
      fail(`${plural(expected, 'result')} expected, but ${plural(toolCalls.length, 'call')} made. ${ADVICE}`),
  ])
}

function checkResult(
  call: string,
  { name, result, step }: CallRecord,
  offeredTools: string[],
  expected: ResultExpectation = {},
): Check[] {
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
    unforeseen && (step ? fail : warn)(`${ending}.${hint} If the error is meant, expect isError: true.`),
  ])
  return [...error, ...compare('code'), ...compare('text'), ...compare('value')]
}

function checkApprovals({ toolCalls, scripted, asked }: Playback): Check[] {
  return toolCalls.flatMap(({ id, name }, index) => {
    if (scripted.get(id)?.approve === undefined) return []
    const silent = fail(`Call ${index + 1} (${name}) did not ask for approval. Make it ask, or remove approve.`)
    return check('L2.approval', [!asked.has(id) && silent])
  })
}

/** `when` says which requests these are, if they are not all. */
function checkSent(expected: SentExpectation, requests: ModelRequest[], when = ''): Check[] {
  const { contains = [], absent = [], toolResults, model, headers = {}, requests: count } = expected
  const texts = requests.flatMap((request) => textsOf(request))
  const wasSent = (needle: string | RegExp): boolean => texts.some((text) => occursIn(needle, text))
  const results = textsOf(requests.at(-1) ?? { messages: [] }, 'tool')
  const inEach = (what: string, wanted: unknown, read: (request: ModelRequest) => unknown): CheckFinding[] => {
    const wrong = (requests.length > 0 ? requests.map(read) : [undefined]).filter((got) => !matches(wanted, got))
    return wrong.map((got) => fail(`The provider got ${what} ${show(got)}${when}, not ${show(wanted)}. ${ADVICE}`))
  }
  return check('L2.sent', [
    ...contains.map((needle) => !wasSent(needle) && fail(`The model was never sent ${show(needle)}${when}. ${ADVICE}`)),
    ...absent.map(
      (needle) => wasSent(needle) && fail(`The model was sent ${show(needle)}${when}. Keep it out of results.`),
    ),
    toolResults &&
      !matches(toolResults, results) &&
      fail(`The model was sent the results ${show(results)}${when}, not ${show(toolResults)}. ${ADVICE}`),
    ...(model === undefined ? [] : inEach('the model', model, (request) => request.model)),
    ...Object.entries(headers).flatMap(([name, wanted]) =>
      inEach(`the ${name} header`, wanted, (request) => request.headers[name.toLowerCase()]),
    ),
    count !== undefined &&
      count !== requests.length &&
      fail(`The provider got ${plural(requests.length, 'request')}, not ${count}. ${ADVICE}`),
  ])
}

function checkTurns({ turns, script }: Playback, last: string | undefined): Check[] {
  const findings = [...turns.values()].map((turn, index) => {
    const wanted = (index === turns.size - 1 && last) || 'completed'
    const which = turns.size > 1 ? `Turn ${index + 1}` : 'The turn'
    return turn.kind !== wanted && fail(`${which} ended as ${describeTurn({ turn })}, not ${wanted}. ${ADVICE}`)
  })
  if (turns.size === 0 && last) findings.push(fail(`No turn was played, so none ended as ${last}. ${ADVICE}`))
  return findings.length > 0 ? check(script.some(({ fault }) => fault) ? 'L3.provider' : 'L2.turn', findings) : []
}

function checkFiles(files: NonNullable<Expectations['files']>, readFile: ReadFile): Check[] {
  const describe = (content: unknown): string => (content === null ? 'absent' : show(content))
  const findings = Object.entries(files).map(([path, expected]) => {
    const actual = readFile(path) ?? null
    return !matches(expected, actual) && fail(`${path} is ${describe(actual)}, not ${describe(expected)}. ${ADVICE}`)
  })
  return check('L2.files', findings)
}

export function checkBehaviour({ expect = {} }: Case, playback: Playback, readFile: ReadFile): Check[] {
  const { turn, results, events, sent, files } = expect
  const { script, offeredTools } = playback
  return [
    script.length > 0 || results ? checkScript(playback, expect) : [],
    checkTurns(playback, turn),
    playback.toolCalls.flatMap((call, index) =>
      checkResult(`Call ${index + 1} (${call.name})`, call, offeredTools, results?.[index]),
    ),
    playback.calls.flatMap((call) => (call.step ? checkResult(call.name, call, [], call.step.result) : [])),
    checkApprovals(playback),
    events ? checkEvents(events, playback.events) : [],
    sent ? checkSent(sent, playback.requests) : [],
    [...playback.played].flatMap(([step, request]) =>
      step.sent && request ? checkSent(step.sent, [request], ` at step ${script.indexOf(step) + 1}`) : [],
    ),
    files ? checkFiles(files, readFile) : [],
  ].flat()
}
