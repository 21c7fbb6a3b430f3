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
export interface Step extends Partial<Call> {
  /** Several calls in one message. */
  calls?: readonly Call[]
  /** Without a call, this ends the turn. */
  say?: string
  /** Spoils this reply. If DSH asks again, it gets the next step. */
  fault?: FaultName
}

export interface ResultExpectation {
  isError?: boolean
  text?: Text
  /** Compared deeply. A RegExp may stand for any string in it. */
  value?: unknown
  code?: string
}

export interface EventExpectation {
  /** These occur in this order, with anything between them. */
  subsequence?: readonly string[]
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
}

export interface Expectations {
  /** Per call, in order. */
  results?: readonly ResultExpectation[]
  /** A list is a subsequence. */
  events?: readonly string[] | EventExpectation
  sent?: SentExpectation
  /** Workspace files after the turn. `null` means that there is none. */
  files?: Readonly<Record<string, Text | null>>
  /** How the turn ends. Default: `completed`. */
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

/** A plugin, ready to be put into DSH. */
export interface Subject {
  /** Every inserted row has an id. */
  patch: Patch[]
  packageName?: string
  /** Folders from which its packages resolve. */
  neighbours: string[]
  /** The packages that it declares it needs. */
  dependencies: string[]
}

export interface Case {
  name: string
  /** A file, package folder or tarball, relative to the case file. Default: `--plugin`. */
  plugin?: string
  /** Instead of `plugin`: a DSH overlay, whose inserted rows are the plugin under test. */
  sutPatch?: readonly Patch[]
  /** The config of the plugin's first row. */
  config?: unknown
  /** Default: `headless`. */
  profile?: 'headless' | 'web'
  /** More DSH rows to switch off. */
  disableRows?: readonly string[]
  /** Services that a child fiber may wait for in vain. */
  optionalServices?: readonly string[]
  /** Added to DSH's environment. */
  env?: Readonly<Record<string, string>>
  /** The workspace, as paths and their text. */
  files?: Readonly<Record<string, string>>
  /** These must be registered, and the contract checks run on them. Default: all that the plugin registers. */
  tools?: readonly string[]
  /** The file that records the tools' schemas, relative to the case file. */
  snapshot?: string
  /** The user's message. */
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
