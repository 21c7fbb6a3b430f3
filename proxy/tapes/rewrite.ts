// What differs from one machine to the next is taken out of a tape, and put back when it plays.
import { isObject, parseExactly, parseJson } from '../../common/json.ts'
import type { Prompt } from '../dialects/prompt.ts'
import type { Headers } from '../reply/log.ts'
import { textOf } from './drift.ts'
import { credentialsIn } from './secrets.ts'

const WORKSPACE = '<ballast:workspace>'
const REDACTED = '<ballast:redacted>'
/** These may hold a tool's arguments as JSON text, in which a path is escaped once more. */
const JSON_FIELDS = ['arguments', 'partial_json', 'delta']

type Rewrite = (text: string) => string

function rewriteJsonText(text: string, rewrite: Rewrite): string {
  if (!isObject(parseJson(text))) return rewrite(text)
  const parsed = parseExactly(text)
  const rewritten = JSON.stringify(rewriteStrings(parsed, rewrite))
  return rewritten === JSON.stringify(parsed) ? text : rewritten
}

/** A copy of a JSON value, with each string rewritten. */
export function rewriteStrings<Value>(value: Value, rewrite: Rewrite, field = ''): Value {
  if (typeof value === 'string')
    return (JSON_FIELDS.includes(field) ? rewriteJsonText(value, rewrite) : rewrite(value)) as Value
  if (Array.isArray(value)) return value.map((item) => rewriteStrings(item, rewrite)) as Value
  // A large integer is held in an object that has no prototype.
  if (!isObject(value) || !Object.getPrototypeOf(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, v]) => [key, rewriteStrings(v, rewrite, key)])) as Value
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** Knows the folder that the agent works in, and the credentials that it could print. */
export class Surroundings {
  #workspace: string
  readonly #env: NodeJS.ProcessEnv

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    this.#workspace = cwd
    this.#env = env
  }

  /** DSH names its workspace in its system prompt, though not in the request for a title. */
  of({ system }: Prompt, headers: Headers): { toTape: Rewrite; fromTape: Rewrite } {
    const named = /Your working directory is (.+)\.$/m.exec(textOf(system))
    const workspace = (this.#workspace = named?.[1] ?? this.#workspace)
    const isRoot = /^(\w:)?[\\/]$/.test(workspace)
    // Not /work inside /work-2, /work.old or /home/work. A tool may print a path as JSON, with its backslashes doubled.
    const spellings = escaped(workspace).replaceAll('\\\\', '\\\\{1,2}')
    const path = new RegExp(`(?<=^|[^\\w.-]|\\\\[nt])${spellings}(?![\\w-]|\\.\\w)`, 'g')
    const credentials = credentialsIn(headers, this.#env)
    return {
      toTape: (text) => {
        const redacted = credentials.reduce((rest, credential) => rest.replaceAll(credential, REDACTED), text)
        return isRoot ? redacted : redacted.replace(path, WORKSPACE)
      },
      fromTape: (text) => text.replaceAll(WORKSPACE, () => workspace),
    }
  }
}
