import { refusal } from '../../common/errors.ts'
import type { JsonObject } from '../../common/json.ts'
import { dialectAt } from '../dialects/by-path.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { promptOf } from '../dialects/prompt.ts'
import type { Call, Generation } from '../flight/outgoing.ts'
import { ReplyLog } from '../reply/log.ts'
import type { Payloads } from '../reply/payloads.ts'
import { type Difference, differences, steady, textOf, UUID } from './drift.ts'
import { type Question, readTape, type Step } from './format.ts'
import { bestMatch, isTitleRequest, nearest, placeOf } from './matching.ts'
import { rewriteStrings, Surroundings } from './rewrite.ts'
import { RunningOrder } from './running-order.ts'
import type { Tape, TapeOptions, TapeSource } from './tape.ts'

const DIFFERENCES_SHOWN = 5

const shown = ({ what, lines }: Difference): string => [`${what}:`, ...lines.map((line) => `  ${line}`)].join('\n')

function logOf(reply: Payloads, { name, endMarker }: Dialect): ReplyLog {
  const event = (payload: JsonObject): string =>
    `${name === 'chat' ? '' : `event: ${String(payload.type)}\n`}data: ${JSON.stringify(payload)}\n\n`
  // The last event of the other formats has a payload, and so is on the tape.
  const [type, text] =
    'body' in reply
      ? ['application/json', JSON.stringify(reply.body)]
      : ['text/event-stream', reply.events.map(event).join('') + (name === 'chat' ? endMarker : '')]
  return ReplyLog.complete('whole', { status: 200, headers: { 'content-type': type } }, Buffer.from(text))
}

/** A reply may name an id that a tool gave out, such as a subagent's, and the tool gives another each time. */
function presentIds(recorded: Question, present: Question): Map<string, string> {
  const pairs = recorded.messages.flatMap((message, index) => {
    const [before, now] = [textOf(message), textOf(present.messages[index])]
    const ids = before === now ? [] : (now.match(UUID) ?? [])
    const isAligned = ids.length > 0 && steady(before) === steady(now)
    return isAligned ? (before.match(UUID) ?? []).map((id, at): [string, string] => [id, ids[at] ?? id]) : []
  })
  // Where an id first came up, a tool gave it out.
  return new Map(pairs.reverse())
}

class Player implements TapeSource {
  readonly #steps: Step[]
  readonly #options: TapeOptions
  readonly #byPlace: Map<string, Step[]>
  readonly #surroundings: Surroundings
  readonly #order: RunningOrder
  readonly #plays = new Map<Step, number>()
  /** Every later request of a conversation carries a drift along. */
  readonly #drifts = new Set<string>()
  #refusals = 0

  constructor(steps: Step[], options: TapeOptions) {
    this.#steps = steps
    this.#options = options
    this.#byPlace = Map.groupBy(steps, placeOf)
    this.#surroundings = new Surroundings(options.cwd, options.env)
    this.#order = new RunningOrder(steps.filter((step) => !isTitleRequest(step)).map(({ number }) => number))
  }

  async answer({ dialect, streamed, body, headers }: Generation): Promise<ReplyLog> {
    const prompt = promptOf(JSON.parse(body.toString()))
    const { toTape, fromTape } = this.#surroundings.of(prompt, headers)
    const question = { format: dialect.name, streamed, ...rewriteStrings(prompt, toTape) }
    const isTitle = isTitleRequest(question)
    const playsOf = (step: Step): number => this.#plays.get(step) ?? 0
    const atItsPlace = this.#byPlace.get(placeOf(question)) ?? []
    const free = atItsPlace.filter((step) => this.#options.repeats || playsOf(step) === 0)
    const step = bestMatch(
      question,
      free.sort((a, b) => playsOf(a) - playsOf(b)),
    )
    if (!step && isTitle) throw refusal(424, 'not_recorded', 'The tape has no title for this session.')
    if (!step) this.#fail('not_recorded', `The tape has no recording of this request. ${this.#nearestTo(question)}`)
    if (!isTitle) this.#checkDrift(step, question)
    this.#plays.set(step, playsOf(step) + 1)
    if (!isTitle) await this.#order.turnOf(step.number)
    const ids = presentIds(step, question)
    return logOf(
      rewriteStrings(step.reply, (text) => fromTape(text.replace(UUID, (id) => ids.get(id) ?? id))),
      dialect,
    )
  }

  refuse({ method, path }: Call): never {
    const why = dialectAt(path)
      ? 'none plays in the background, or while "enabled" is off'
      : 'it holds generations only'
    this.#fail('not_recorded', `The tape has no recording of ${method} ${path}: ${why}.`)
  }

  verdict(): Awaited<ReturnType<Tape['finish']>> {
    const due = this.#steps.filter((step) => !isTitleRequest(step))
    const unplayed = due.filter((step) => !this.#plays.has(step)).map(({ number }) => number)
    const titles = this.#plays.size - (due.length - unplayed.length)
    const facts = [
      `Replayed ${due.length - unplayed.length} of ${due.length} replies${titles > 0 ? ', and the title' : ''}.`,
      this.#drifts.size > 0 && `Drifted: ${this.#drifts.size}.`,
      this.#refusals > 0 && `Requests refused: ${this.#refusals}.`,
      unplayed.length > 0 && `Left unplayed: ${unplayed.length === 1 ? 'step' : 'steps'} ${unplayed.join(', ')}.`,
    ]
    return { isGood: this.#refusals === 0 && unplayed.length === 0, summary: facts.filter(Boolean).join(' ') }
  }

  #nearestTo(question: Question): string {
    const step = nearest(question, this.#steps)
    if (!step) return 'It is empty.'
    const [first] = differences(step, question)
    const how = first ? `which first differs in ${shown(first)}` : 'which is the same, and has been played.'
    return `The nearest is step ${step.number}, ${how}`
  }

  #checkDrift(step: Step, question: Question): void {
    const all = [...differences(step, question)].map(shown)
    const isStrict = this.#options.mode === 'strict'
    const news = all.filter((text) => isStrict || !this.#drifts.has(text))
    for (const text of all) this.#drifts.add(text)
    const report = news.slice(0, DIFFERENCES_SHOWN).map((text) => `Step ${step.number} has drifted in ${text}`)
    if (news.length > DIFFERENCES_SHOWN)
      report.push(`It has drifted in ${news.length - DIFFERENCES_SHOWN} more places.`)
    if (report.length === 0) return
    if (isStrict) this.#fail('drifted', report.join('\n'))
    this.#options.tell(report.join('\n'))
  }

  #fail(code: string, message: string): never {
    this.#refusals++
    this.#options.tell(message)
    throw refusal(424, code, message)
  }
}

export async function openPlayer(options: TapeOptions): Promise<Tape> {
  const player = new Player(await readTape(options.folder), options)
  return { source: player, finish: async () => player.verdict() }
}
