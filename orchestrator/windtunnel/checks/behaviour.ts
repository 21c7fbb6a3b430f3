/** L2: the script went as the case expects. */

import { UserError } from '../../../common/errors.ts'
import { joined, type Message, type Particular } from '../../../common/message.ts'
import type { Case, Expectations, ResultExpectation, SentExpectation, Step } from '../cases/case.ts'
import { callsOf } from '../cases/steps.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import { type CallRecord, type ModelRequest, type Playback, textsOf } from '../script/playback.ts'
import { cite, inFull, show, suggest } from '../support/text.ts'
import { outcomes, playing, sending } from './behaviour-messages.ts'
import { checkEvents } from './events.ts'
import { matches, occursIn } from './matching.ts'

type ReadFile = (path: string) => string | undefined

export function describeTurn({ turn }: Pick<Playback, 'turn'>): Particular {
  if (!turn?.error) return turn?.kind ?? 'nothing'
  return playing.failedTurn({ kind: turn.kind, code: turn.error.code, error: cite(turn.error.message) })
}

function unplayedFinding({ script, played, exchanges, turns }: Playback): CheckFinding | undefined {
  const index = script.findIndex((step) => !played.has(step))
  const step = script[index]
  if (!step) return undefined
  const which = { step: index + 1, total: script.length }
  if (step.for) return fail(playing.noRequest({ ...which, kind: step.for }))
  const exchange = exchanges.find(({ replies }) => replies.includes(step))
  if (!turns.has(exchange)) return fail(playing.noTurn(which))
  // A call or a fault may end the turn itself, and a closing word after it asks for nothing.
  const isTalk = (one: Step = {}): boolean => !one.fault && callsOf(one).length === 0
  const isClosingWord = index === script.length - 1 && !step.sent && isTalk(step) && !isTalk(script[index - 1])
  return isClosingWord ? warn(playing.needless(which)) : fail(playing.endedEarly(which))
}

function checkScript(playback: Playback, expect: Expectations): Check[] {
  const { script, broken, calls, toolCalls } = playback
  if (broken) {
    const problem = { step: script.indexOf(broken.step) + 1, error: broken.error }
    if (!calls.some(({ result }) => result?.isError)) throw new UserError(playing.argsFailed(problem))
    return check('L2.script', [fail(playing.argsFailedAfterCall(problem))])
  }
  const [expected, made] = [expect.results?.length ?? 0, toolCalls.length]
  return check('L2.script', [
    unplayedFinding(playback),
    made < expected && fail(playing.tooFewCalls({ expected, made })),
  ])
}

function checkResult(
  call: Message,
  { name, result, step }: CallRecord,
  offeredTools: string[],
  expected: ResultExpectation = {},
): Check[] {
  if (!result) return check('L2.error', [fail(outcomes.none({ call }))])
  const compare = (field: 'code' | 'text' | 'value'): Check[] => {
    const [wanted, got] = [expected[field], result[field]]
    const mismatch = fail(outcomes.differs({ call, field, actual: show(got), wanted: show(wanted) }), inFull(got))
    return wanted === undefined ? [] : check(`L2.${field}`, [!matches(wanted, got) && mismatch])
  }
  const ending = { call, text: cite(result.text) }
  const explainedElsewhere = result.code === 'INVALID_TOOL_OUTPUT' || result.stoppedInTime === false
  const unforeseen = result.isError && !explainedElsewhere && (expected.isError ?? expected.code) === undefined
  const hint = result.code === 'UNKNOWN_TOOL' && suggest(name, offeredTools)
  const contrary = result.isError ? outcomes.shouldSucceed : outcomes.shouldFail
  const error = check('L2.error', [
    expected.isError === !result.isError && fail(joined(contrary(ending), hint, outcomes.fixEither())),
    unforeseen && (step ? fail : warn)(joined(outcomes.failed(ending), hint, outcomes.expectError())),
  ])
  return [...error, ...compare('code'), ...compare('text'), ...compare('value')]
}

const nameCall = ({ name }: CallRecord, index: number): Message => outcomes.call({ number: index + 1, tool: name })

function checkApprovals({ toolCalls, scripted, asked }: Playback): Check[] {
  return toolCalls.flatMap((call, index) => {
    if (scripted.get(call.id)?.approve === undefined) return []
    return check('L2.approval', [!asked.has(call.id) && fail(outcomes.didNotAsk({ call: nameCall(call, index) }))])
  })
}

/** `when` says which requests these are, if they are not all. */
function checkSent(expected: SentExpectation, requests: ModelRequest[], when: Particular = ''): Check[] {
  const { contains = [], absent = [], toolResults, model, headers = {}, requests: count } = expected
  const texts = requests.flatMap((request) => textsOf(request))
  const wasSent = (needle: string | RegExp): boolean => texts.some((text) => occursIn(needle, text))
  const results = textsOf(requests.at(-1) ?? { messages: [] }, 'tool')
  const inEach = (what: Message, wanted: unknown, read: (request: ModelRequest) => unknown): CheckFinding[] => {
    const wrong = (requests.length > 0 ? requests.map(read) : [undefined]).filter((got) => !matches(wanted, got))
    return wrong.map((got) => fail(sending.differs({ what, when, actual: show(got), wanted: show(wanted) })))
  }
  return check('L2.sent', [
    ...contains.map((needle) => !wasSent(needle) && fail(sending.never({ text: show(needle), when }))),
    ...absent.map((needle) => wasSent(needle) && fail(sending.unwanted({ text: show(needle), when }))),
    toolResults &&
      !matches(toolResults, results) &&
      fail(sending.results({ when, actual: show(results), wanted: show(toolResults) })),
    ...(model === undefined ? [] : inEach(sending.model(), model, (request) => request.model)),
    ...Object.entries(headers).flatMap(([name, wanted]) =>
      inEach(sending.header({ name }), wanted, (request) => request.headers[name.toLowerCase()]),
    ),
    count !== undefined && count !== requests.length && fail(sending.count({ actual: requests.length, wanted: count })),
  ])
}

function checkTurns({ turns, script }: Playback, last: string | undefined): Check[] {
  const findings = [...turns.values()].map((turn, index) => {
    const facts = { ending: describeTurn({ turn }), wanted: (index === turns.size - 1 && last) || 'completed' }
    const differs =
      turns.size > 1 ? playing.nthTurnDiffers({ ...facts, number: index + 1 }) : playing.turnDiffers(facts)
    return turn.kind !== facts.wanted && fail(differs)
  })
  if (turns.size === 0 && last) findings.push(fail(playing.noTurnAtAll({ wanted: last })))
  return findings.length > 0 ? check(script.some(({ fault }) => fault) ? 'L3.provider' : 'L2.turn', findings) : []
}

function checkFiles(files: NonNullable<Expectations['files']>, readFile: ReadFile): Check[] {
  const describe = (content: unknown): Particular => (content === null ? playing.absent() : show(content))
  const findings = Object.entries(files).map(([path, wanted]) => {
    const actual = readFile(path) ?? null
    return (
      !matches(wanted, actual) &&
      fail(playing.fileDiffers({ path, actual: describe(actual), wanted: describe(wanted) }))
    )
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
      checkResult(nameCall(call, index), call, offeredTools, results?.[index]),
    ),
    playback.calls.flatMap((call) =>
      call.step ? checkResult(outcomes.step({ name: call.name }), call, [], call.step.result) : [],
    ),
    checkApprovals(playback),
    events ? checkEvents(events, playback.events) : [],
    sent ? checkSent(sent, playback.requests) : [],
    [...playback.played].flatMap(([step, request]) =>
      step.sent && request ? checkSent(step.sent, [request], sending.atStep({ step: script.indexOf(step) + 1 })) : [],
    ),
    files ? checkFiles(files, readFile) : [],
  ].flat()
}
