// A tape is YAML: a heading, and then a document for each reply. Each part of a prompt is written once, and numbered.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as Schema from 'effect/Schema'
import { parseAllDocuments, stringify } from 'yaml'
import { errorCode, messageOf, UserError } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'
import { fieldsOf } from '../../common/json.ts'
import { validate } from '../../common/validate.ts'
import { dialectNamed } from '../dialects/by-path.ts'
import type { Dialect } from '../dialects/dialect.ts'
import type { Prompt } from '../dialects/prompt.ts'
import { judged, type Payloads } from '../reply/payloads.ts'

const VERSION = 1
export const HEADING = `# A Ballast tape. Replaying it runs the tool calls in it: read it as you would a script.\nversion: ${VERSION}\n`

export const tapeFileIn = (folder: string): string => join(folder, 'tape.yaml')

/** A request, as a tape knows it. */
export interface Question extends Prompt {
  format: Dialect['name']
  streamed: boolean
}

export interface Step extends Question {
  /** From 1, in the order of delivery. */
  number: number
  reply: Payloads
}

const Fields = Schema.Record(Schema.String, Schema.Unknown)
const Ranges = Schema.String.check(Schema.isPattern(/^(\d{1,6}(-\d{1,6})?( |$))*$/))
const StepDocument = Schema.Struct({
  step: Schema.Int,
  format: Schema.Literals(['chat', 'responses', 'anthropic']),
  model: Schema.Unknown,
  effort: Fields,
  parts: Fields,
  prompt: Schema.Struct({ system: Ranges, tools: Ranges, messages: Ranges }),
  reply: Schema.Union([Schema.Struct({ events: Schema.Array(Fields) }), Schema.Struct({ body: Fields })]),
})

/** 1, 2, 3 and 7 as "1-3 7". */
function toRanges(numbers: number[]): string {
  const runs: [first: number, last: number][] = []
  for (const number of numbers) {
    const run = runs.at(-1)
    if (run?.[1] === number - 1) run[1] = number
    else runs.push([number, number])
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(' ')
}

function* fromRanges(ranges: string): Generator<number> {
  for (const [, first, last = first] of ranges.matchAll(/(\d+)(?:-(\d+))?/g))
    for (let number = Number(first); number <= Number(last); number++) yield number
}

/** Returns a function that gives the text of each step in turn. */
export function stepWriter(): (step: Step) => string {
  const numbers = new Map<string, number>()
  return ({ number, format, model = null, effort, system, tools, messages, reply }) => {
    const parts: Record<number, unknown> = {}
    const numberOf = (part: unknown): number => {
      const text = JSON.stringify(part)
      if (!numbers.has(text)) parts[numbers.set(text, numbers.size + 1).size] = part
      return numbers.get(text) as number
    }
    const listed = (some: unknown[]): string => toRanges(some.map(numberOf))
    const prompt = { system: listed(system), tools: listed(tools), messages: listed(messages) }
    const document = { step: number, format, model, effort, prompt, parts, reply }
    return `---\n${stringify(document, { lineWidth: 0, aliasDuplicateObjects: false, blockQuote: 'literal' })}`
  }
}

function parseSteps(documents: unknown[], path: string): Step[] {
  const known = new Map<string, unknown>()
  return documents.map((document, index) => {
    const where = `${path}: step ${index + 1}`
    const { format, model, effort, parts, prompt, ...rest } = validate(StepDocument, document, where)
    const reply = rest.reply as Payloads
    for (const [number, part] of Object.entries(parts)) known.set(number, part)
    const listed = (ranges: string): unknown[] =>
      Array.from(fromRanges(ranges), (number) => {
        if (!known.has(String(number))) throw new UserError(`${where} needs part ${number}, which no step has given.`)
        return known.get(String(number))
      })
    if (!judged(dialectNamed(format), reply).isWhole) throw new UserError(`${where}: the reply is not whole.`)
    const lists = {
      system: listed(prompt.system),
      tools: listed(prompt.tools),
      messages: listed(prompt.messages).map(fieldsOf),
    }
    return {
      number: index + 1,
      format,
      streamed: 'events' in reply,
      model: model ?? undefined,
      effort,
      ...lists,
      reply,
    }
  })
}

export async function readTape(folder: string): Promise<Step[]> {
  const path = tapeFileIn(folder)
  const bytes = await readFile(path).catch((cause) => {
    const advice = 'Record one with: ballast run --record DIR -- COMMAND'
    const problem = errorCode(cause) === 'ENOENT' ? `There is no tape at ${path}. ${advice}` : messageOf(cause)
    throw new UserError(problem, { cause })
  })
  const [heading, ...documents] = parseAllDocuments(decodeText(bytes)).map((document): unknown => {
    try {
      if (document.errors[0]) throw document.errors[0]
      return document.toJS({ maxAliasCount: 0 })
    } catch (cause) {
      throw new UserError(`${path} is not valid YAML: ${messageOf(cause).replace(/:?\n.*/s, '')}.`, { cause })
    }
  })
  const { version } = fieldsOf(heading)
  if (version === undefined) throw new UserError(`${path} is not a Ballast tape: it has no version.`)
  if (version !== VERSION)
    throw new UserError(`${path} has version ${JSON.stringify(version)}, and this Ballast reads version ${VERSION}.`)
  return parseSteps(documents, path)
}
