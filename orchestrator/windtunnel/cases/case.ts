import type { FaultName } from '../../provider/faults.ts'
import type { CheckId } from '../check.ts'

/** A string must be equal; a RegExp must match. */
export type Text = string | RegExp

/** What a tool call came to. */
export interface CallResult {
  isError: boolean
  /** The rendered result, as the model reads it. */
  text: string
  /** What the tool returned. An error has none. */
  value?: unknown
  /** DSH's error code, such as `INVALID_ARGS`. */
  code?: string
}

export interface Call {
  /** The tool's name. */
  call: string
  /** A string is sent as it is, so that it can be malformed. A function gets the results of the earlier calls. */
  args?: string | Record<string, unknown> | ((results: CallResult[]) => unknown)
  /** The user's answer when the call asks for approval. With it, the call must ask. */
  approve?: boolean
}

/** One message of the scripted model. */
export interface ModelStep extends Partial<Call> {
  /** Several calls in one message. */
  calls?: readonly Call[]
  /** Without a call, this ends the turn. */
  say?: string
  /** Spoils this reply. If DSH asks again, it gets the next step. */
  fault?: FaultName
  /** Answers a subagent, or a request that is made beside the conversation, instead of the session. */
  for?: 'subagent' | 'side'
  /** What the request that this step answers must hold. */
  sent?: SentExpectation
}

/** Something that the user does. A step has one of these fields, and `result` or `args` where they apply. */
export interface UserStep {
  /** Begins a turn. */
  prompt?: string
  /** A slash command with its input, such as `/recall milk`. */
  command?: string
  /** A request to `dsh web`, such as `GET /notes`. `args` is its body. */
  http?: string
  /** A channel and its method, such as `/notes/list`. `args` is the payload. */
  rpc?: string
  /** A namespace of settings. `args` is merged into it, and the result's value is the whole namespace. */
  settings?: string
  /** What a `command`, `http`, `rpc` or `settings` step must give. Default: no error. */
  result?: ResultExpectation
  /** Goes on in the session of this name, which is new the first time. The script begins in `main`. */
  session?: string
  /** Ends DSH and starts it again, with the same home and workspace. */
  restart?: true
  /** Waits until the page of `dsh web` shows this. */
  see?: Text
  /** Clicks what bears this text or label. */
  click?: Text
  /** Saves a picture of the page to this file, relative to the case file. */
  screenshot?: string
}

export interface Step extends ModelStep, UserStep {}

export interface MockResponse {
  /** Default: 200. */
  status?: number
  headers?: Readonly<Record<string, string>>
  /** A string is sent as it is, and anything else as JSON. */
  body?: unknown
}

export interface MockRequest {
  query: Record<string, string>
  headers: Record<string, string | string[] | undefined>
  /** Parsed, if it is JSON. */
  body: unknown
}

/** `'script'` lets the scripted model answer, for a plugin's own adapter. */
export type Mock = MockResponse | ((request: MockRequest) => MockResponse | Promise<MockResponse>) | 'script'

export interface ModelChoice {
  provider: string
  model: string
}

export interface ResultExpectation {
  isError?: boolean
  text?: Text
  /** Compared deeply. A RegExp may stand for any string in it. */
  value?: unknown
  code?: string
}

/** An event's type, or an event with certain data. */
export type EventPattern =
  | string
  | {
      event: string
      /** Values by their dotted path in the event's data, such as `reason.kind`. */
      where?: Readonly<Record<string, unknown>>
      /** Each is found in some string of the event's data. */
      contentContains?: readonly Text[]
    }

export interface EventExpectation {
  /** These occur in this order, with anything between them. */
  subsequence?: readonly EventPattern[]
  /** The whole sequence. */
  exact?: readonly string[]
  /** Narrows `exact` to the events that begin with one of these, such as `tool/`. */
  among?: readonly string[]
  absent?: readonly string[]
}

export interface SentExpectation {
  /** Each is found somewhere in a message to the model, the system prompt included. */
  contains?: readonly Text[]
  /** None is found in any. */
  absent?: readonly Text[]
  /** The tool messages of the last request, in order. */
  toolResults?: readonly Text[]
  /** The model of each request. */
  model?: Text
  /** Headers of each request. */
  headers?: Readonly<Record<string, Text>>
  /** How many requests there are. */
  requests?: number
}

export interface Expectations {
  /** Per call, in order. */
  results?: readonly ResultExpectation[]
  /** A list is a subsequence. */
  events?: readonly EventPattern[] | EventExpectation
  sent?: SentExpectation
  /** Workspace files after the turn. `null` means that there is none. */
  files?: Readonly<Record<string, Text | null>>
  /** How the last turn ends. Default: `completed`. */
  turn?: string
}

/** Each injection plays the script's calls again, on a fresh mount. */
export interface Injections {
  /** Sends each tool malformed, missing and mistyped arguments, derived from its schema. */
  arguments?: boolean
  /** Throws into the first call, at each stage of DSH's pipeline in turn. */
  exception?: boolean
  /** Presses Stop once the last call has begun, or `afterMs` later. */
  cancel?: boolean | { afterMs: number }
  /** Shortens the declared `timeoutMs` of the last call's tool to 50 ms, or to `afterMs`. */
  timeout?: boolean | { afterMs: number }
  /** Overlaps the calls, in one message and across sessions. They must not depend on each other. */
  concurrency?: boolean
  /** How soon a tool must stop once its signal is aborted. Default: 1000. */
  stopWithinMs?: number
}

/** A row of DSH's plugin tree. */
export interface Row {
  id?: string
  /** A package name, or the path of a module. */
  name: string
  config?: unknown
  [option: string]: unknown
}

/** An entry of a DSH overlay. */
export interface Patch {
  id?: string
  insert?: readonly Row[]
  [option: string]: unknown
}

export interface Case {
  name: string
  /** A file, package folder or tarball, or several, relative to the case file. Default: `--plugin`. */
  plugin?: string | readonly string[]
  /** Instead of `plugin`: a DSH overlay, whose inserted rows are the plugin under test. */
  sutPatch?: readonly Patch[]
  /** The config of the plugin's first row. */
  config?: unknown
  /** Default: `web` if a step needs it, and otherwise `headless`. */
  profile?: 'headless' | 'web'
  /** More DSH rows to switch off. */
  disableRows?: readonly string[]
  /** Services that a child fiber may wait for in vain. */
  optionalServices?: readonly string[]
  /** Added to DSH's environment. */
  env?: Readonly<Record<string, string>>
  /** The workspace, as paths and their text. */
  files?: Readonly<Record<string, string>>
  /** Globs of workspace files that the plugin may leave as it loads or unloads. Those in `expect.files` may stay too. */
  allowFiles?: readonly string[]
  /** Answers for the HTTP APIs that the plugin calls, by method and URL, such as `GET https://example.com/a`. */
  mocks?: Readonly<Record<string, Mock>>
  /** The sessions' model, to route them through the plugin's adapter. Default: DSH's, as the plugin's patch leaves it. */
  model?: ModelChoice
  /** `messages` has DSH talk to the scripted model in Anthropic's format. Default: the release's own format. */
  wire?: 'messages'
  /** These must be registered, and the contract checks run on them. Default: all that the plugin registers. */
  tools?: readonly string[]
  /** The file that records the tools' schemas, relative to the case file. */
  snapshot?: string
  /** The user's first message. */
  prompt?: string
  script?: readonly Step[]
  expect?: Expectations
  inject?: Injections
  /** `true`, or the id of the check that must fail. */
  expectFail?: boolean | CheckId
  /** Overrides `--timeout` for this case. */
  timeoutMs?: number
}

/** Gives a case, or a list of cases, its type. */
export function defineCase(definition: Case): Case
export function defineCase(definitions: readonly Case[]): readonly Case[]
// TypeScript explains a mistake by the last signature, so that one must fit both forms.
export function defineCase(definition: Case | readonly Case[]): Case | readonly Case[]
export function defineCase(definition: Case | readonly Case[]): Case | readonly Case[] {
  return definition
}
