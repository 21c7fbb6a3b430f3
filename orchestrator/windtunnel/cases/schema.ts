import { win32 } from 'node:path'
import * as Schema from 'effect/Schema'
import { isObject } from '../../../common/json.ts'
import { joined, type Message } from '../../../common/message.ts'
import { type FaultName, faults } from '../../provider/faults.ts'
import type { CheckId } from '../check.ts'
import { CHECKS } from '../check-messages.ts'
import { whyNotJson } from '../support/json-schema.ts'
import { show, suggest } from '../support/text.ts'
import type { Call, Case, Mock } from './case.ts'
import { mistake } from './messages.ts'
import { Patches } from './patch-schema.ts'
import { rule } from './rule.ts'
import { mistakeInStep, needsWeb, userKindOf } from './steps.ts'

const optional = Schema.optional

export const MAX_MILLISECONDS = 86_400_000
export const Milliseconds = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: MAX_MILLISECONDS }))
export const Profile = Schema.Literals(['headless', 'web'])

function oneOf<Name extends string>(
  unknown: typeof mistake.notCheck | typeof mistake.notFault,
  table: Record<Name, unknown>,
) {
  const names = Object.keys(table)
  const known = rule(
    (name: string) => names.includes(name) || joined(unknown({ name: show(name) }), suggest(name, names)),
  )
  return Schema.String.check(known) as Schema.Decoder<string> as Schema.Decoder<Name>
}

const Names = Schema.Array(Schema.NonEmptyString)
const Text = Schema.Unknown.check(
  rule((value) => typeof value === 'string' || value instanceof RegExp || mistake.notText()),
) as Schema.Decoder<string | RegExp>

const insideWorkspace = rule((files: object) => {
  const outside = Object.keys(files).find((path) => win32.isAbsolute(path) || path.split(/[\\/]/).includes('..'))
  return outside === undefined || mistake.outside({ path: show(outside) })
})

const withoutFileAsFolder = rule((files: object) => {
  const paths = Object.keys(files)
  const folder = paths.find((path) => /(^|\/)\.?$/.test(path) || paths.some((other) => other.startsWith(`${path}/`)))
  return folder === undefined || mistake.isFolder({ path: show(folder) })
})

/** These values travel to DSH as JSON, which would drop a RegExp or a function in silence. */
function asJson(value: unknown): true | Message {
  const problem = whyNotJson(value)
  return problem === undefined || mistake.notJson({ what: problem })
}

const Result = Schema.Struct({
  isError: optional(Schema.Boolean),
  text: optional(Text),
  value: optional(Schema.Unknown),
  code: optional(Schema.String),
})

const Texts = optional(Schema.Array(Text))

const Sent = Schema.Struct({
  contains: Texts,
  absent: Texts,
  toolResults: Texts,
  model: optional(Text),
  headers: optional(Schema.Record(Schema.String, Text)),
  requests: optional(Schema.Int),
})

const shaped = (pattern: RegExp, example: string) =>
  optional(
    Schema.String.check(rule((text: string) => pattern.test(text) || mistake.unlike({ example: show(example) }))),
  )

const callFields = {
  args: optional(
    Schema.Unknown.check(
      rule(
        (args) =>
          typeof args === 'function' || typeof args === 'string' || (isObject(args) ? asJson(args) : mistake.notArgs()),
      ),
    ) as Schema.Decoder<Call['args']>,
  ),
  approve: optional(Schema.Boolean),
}

const Step = Schema.Struct({
  call: optional(Schema.NonEmptyString),
  ...callFields,
  calls: optional(
    Schema.Array(Schema.Struct({ call: Schema.NonEmptyString, ...callFields })).check(Schema.isNonEmpty()),
  ),
  say: optional(Schema.NonEmptyString),
  fault: optional(oneOf<FaultName>(mistake.notFault, faults)),
  for: optional(Schema.Literals(['subagent', 'side'])),
  sent: optional(Sent),
  prompt: optional(Schema.NonEmptyString),
  command: shaped(/^\/\S/, '/name input'),
  http: shaped(/^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) \/\S*$/, 'GET /path'),
  rpc: shaped(/^\/[^/\s]+\/\S+$/, '/channel/method'),
  settings: optional(Schema.NonEmptyString),
  result: optional(Result),
  session: optional(Schema.NonEmptyString),
  restart: optional(Schema.Literal(true)),
  see: optional(Text),
  click: optional(Text),
  screenshot: shaped(/\.(png|jpe?g)$/, 'page.png'),
}).check(rule((step) => mistakeInStep(step) ?? true))

const EventPatterns = Schema.Array(
  Schema.Union([
    Schema.NonEmptyString,
    Schema.Struct({
      event: Schema.NonEmptyString,
      where: optional(Schema.Record(Schema.String, Schema.Unknown)),
      contentContains: Texts,
    }),
  ]),
)

const Events = Schema.Struct({
  subsequence: optional(EventPatterns),
  exact: optional(Names),
  among: optional(Names),
  absent: optional(Names),
}).check(rule(({ exact, among }) => !among || !!exact || mistake.goesWith({ field: 'among', other: 'exact' })))

const Expectations = Schema.Struct({
  results: optional(Schema.Array(Result)),
  events: optional(Schema.Union([EventPatterns, Events])),
  sent: optional(Sent),
  files: optional(Schema.Record(Schema.String, Schema.NullOr(Text)).check(insideWorkspace)),
  turn: optional(Schema.NonEmptyString),
})

const Delayed = optional(Schema.Union([Schema.Boolean, Schema.Struct({ afterMs: Milliseconds })]))

const Injections = Schema.Struct({
  arguments: optional(Schema.Boolean),
  exception: optional(Schema.Boolean),
  cancel: Delayed,
  timeout: Delayed,
  concurrency: optional(Schema.Boolean),
  stopWithinMs: optional(Milliseconds),
})

export const MockResponse = Schema.Struct({
  status: optional(Schema.Int.check(Schema.isBetween({ minimum: 200, maximum: 599 }))),
  headers: optional(Schema.Record(Schema.String, Schema.String)),
  body: optional(Schema.Unknown.check(rule(asJson))),
})

const MockFunction = Schema.declare((value): value is Extract<Mock, Function> => typeof value === 'function', {
  expected: 'a function',
})

const Mocks = Schema.Record(Schema.String, Schema.Union([Schema.Literal('script'), MockFunction, MockResponse])).check(
  rule((mocks: object) => {
    const odd = Object.keys(mocks).find(
      (key) => !/^(GET|POST|PUT|PATCH|DELETE|OPTIONS) https?:\S+$/.test(key) || !URL.canParse(key.split(' ')[1] ?? ''),
    )
    return odd === undefined || mistake.mockKey({ key: show(odd) })
  }),
)

export const CaseSchema: Schema.Decoder<Case> = Schema.Struct({
  name: Schema.NonEmptyString,
  plugin: optional(Schema.Union([Schema.NonEmptyString, Names.check(Schema.isNonEmpty())])),
  sutPatch: optional(Patches.check(rule(asJson))),
  config: optional(Schema.Unknown.check(rule(asJson))),
  profile: optional(Profile),
  disableRows: optional(Names),
  optionalServices: optional(Names),
  env: optional(Schema.Record(Schema.String, Schema.String)),
  files: optional(Schema.Record(Schema.String, Schema.String).check(insideWorkspace, withoutFileAsFolder)),
  allowFiles: optional(Names),
  mocks: optional(Mocks),
  model: optional(Schema.Struct({ provider: Schema.NonEmptyString, model: Schema.NonEmptyString })),
  wire: optional(Schema.Literal('messages')),
  tools: optional(Names),
  snapshot: optional(Schema.NonEmptyString),
  prompt: optional(Schema.NonEmptyString),
  script: optional(Schema.Array(Step)),
  expect: optional(Expectations),
  inject: optional(Injections),
  expectFail: optional(Schema.Union([Schema.Boolean, oneOf<CheckId>(mistake.notCheck, CHECKS)])),
  timeoutMs: optional(Milliseconds),
}).check(
  rule(({ plugin, sutPatch }) => !(plugin && sutPatch) || mistake.both({ one: 'plugin', other: 'sutPatch' })),
  rule((definition) => definition.profile !== 'headless' || !needsWeb(definition) || mistake.needsWeb()),
  rule(({ inject = {}, script = [] }) => {
    if (!(inject.exception || inject.cancel || inject.timeout || inject.concurrency)) return true
    if (script.some((step) => step.for ?? userKindOf(step))) return mistake.notOneTurn()
    return script.some((step) => !step.fault && (step.call ?? step.calls)) || mistake.nothingToInject()
  }),
)
