import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { inspect } from 'node:util'
import { messageOf, UserError } from '../../../common/errors.ts'
import type { Step } from '../cases/case.ts'
import { CASE_FILE } from '../cases/selection.ts'
import type { RunOptions } from '../options.ts'
import type { Contribution, ToolSchema } from '../probe/protocol.ts'
import { portablePath } from '../support/files.ts'
import { exampleOf } from '../support/json-schema.ts'
import { starting } from './messages.ts'
import type { CaseReport } from './report.ts'

/** JavaScript source for a JSON value. */
function literal(value: unknown): string {
  return inspect(value, {
    depth: null,
    compact: true,
    breakLength: Infinity,
    maxArrayLength: null,
    maxStringLength: null,
  })
}

function toolCase({ name, parameters }: ToolSchema): string {
  return `  {
    ...setUp,
    name: ${literal(`${name} answers a call`)},
    tools: [${literal(name)}],
    script: [{ call: ${literal(name)}, args: ${literal(exampleOf(parameters))} }, { say: 'done' }],
    expect: { results: [{ isError: false }], events: ['tool/call', 'tool/result', 'turn/end'] },
    inject: { arguments: true },
  },`
}

/** The step that runs a contribution which is not a tool, for the kinds that one step can run. */
const FIRST_STEPS: Partial<Record<Contribution['kind'], (name: string) => Step>> = {
  command: (command) => ({ command }),
  settings: (settings) => ({ settings }),
  browser: () => ({ screenshot: 'page.png' }),
}

function stepCase({ kind, name }: Contribution): string[] {
  const step = FIRST_STEPS[kind]?.(name)
  return step ? [`  { ...setUp, name: ${literal(`${kind} ${name} works`)}, script: [${literal(step)}] },`] : []
}

/** Where `--init` writes: to the path given, into the folder given, or into the working folder. */
export function starterPath({ paths = [], plugin = '' }: RunOptions, cwd: string): string {
  const [target = '.'] = paths
  const stem = basename(resolve(cwd, plugin)).replace(/\.(tar\.gz|tgz|tar|[cm]?[jt]s)$/, '')
  if (paths.length > 1) throw new UserError(starting.onePath())
  if (CASE_FILE.test(target)) return resolve(cwd, target)
  const isFolder = statSync(resolve(cwd, target), { throwIfNoEntry: false })?.isDirectory()
  if (!isFolder && /\.([cm]?[jt]s|json)$/.test(target)) {
    throw new UserError(starting.badName({ file: target }))
  }
  return resolve(cwd, target, `${stem}.case.mjs`)
}

export function writeStarter(file: string, found: CaseReport, options: RunOptions, cwd: string): void {
  const fromFile = (path: string): string => {
    const relative = portablePath(dirname(file), resolve(cwd, path))
    return /^\.\.?(\/|$)/.test(relative) ? relative : `./${relative}`
  }
  const setUp = {
    plugin: fromFile(options.plugin ?? ''),
    config: options.config,
    profile: found.profile === 'headless' ? undefined : found.profile,
    disableRows: options.disableRows,
    snapshot: options.snapshot && fromFile(options.snapshot),
    optionalServices: found.awaitedServices.length > 0 ? found.awaitedServices : undefined,
  }
  const given = Object.fromEntries(Object.entries(setUp).filter(([, value]) => value !== undefined))
  const cases = [...found.tools.map(toolCase), ...(found.coverage ?? []).flatMap(stepCase)]
  const source = `// These cases run your tools and commands for real, with arguments that are made up from the schemas.
// Give each call arguments that make sense, and say in \`results\` which \`text\` or \`value\` it should give.
// Give each command its input, and a \`result\`.
// \`inject\` can also try \`exception\`, \`cancel\`, \`timeout\` and \`concurrency\`.
import { defineCase } from 'dsh-ballast'

const setUp = ${literal(given)}

export default defineCase([
${cases.join('\n') || "  { ...setUp, name: 'the plugin loads and unloads cleanly' },"}
])
`
  try {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, source, { flag: 'wx' })
  } catch (error) {
    throw new UserError(starting.unwritable({ file, why: messageOf(error) }))
  }
}
