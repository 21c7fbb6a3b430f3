import { accessSync, appendFileSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import { causeOf, messageOf, UserError } from '../../common/errors.ts'
import { joinWords } from '../process/words.ts'
import { say } from '../text/language.ts'
import { printable } from '../text/printable.ts'
import { searchPaths } from '../windtunnel/cases/selection.ts'
import { Watcher } from '../windtunnel/cases/watcher.ts'
import { toJunit } from '../windtunnel/reports/junit.ts'
import { toMarkdown } from '../windtunnel/reports/markdown.ts'
import { reporting, starting } from '../windtunnel/reports/messages.ts'
import type { Report } from '../windtunnel/reports/report.ts'
import { starterPath, writeStarter } from '../windtunnel/reports/starter.ts'
import { Terminal } from '../windtunnel/reports/terminal.ts'
import { runWindtunnel } from '../windtunnel/run.ts'
import { rewritten } from '../windtunnel/support/text.ts'
import { interruption, printJson } from './command.ts'
import { type Invocation, parseInvocation } from './windtunnel-flags.ts'

export { help } from './windtunnel-flags.ts'

const EXIT_CODES: Record<Report['status'], number> = {
  passed: 0,
  failed: 1,
  error: 2,
  cancelled: 130,
  interrupted: 130,
}

/** Without a text, only finds out whether it could be saved. */
function save(file: string, text?: string): void {
  try {
    mkdirSync(dirname(resolve(file)), { recursive: true })
    if (text !== undefined) writeFileSync(file, text)
    else if (existsSync(file)) appendFileSync(file, '')
    else accessSync(dirname(resolve(file)), constants.W_OK)
  } catch (error) {
    throw new UserError(reporting.unwritable({ file, why: messageOf(error) }))
  }
}

async function runOnce(
  { options, json, md, junit }: Invocation,
  signal: AbortSignal,
  watcher?: Watcher,
): Promise<Report> {
  const live = new Terminal(process.stderr)
  let [done, total] = [0, 0]
  const report = await runWindtunnel(options, {
    cwd: process.cwd(),
    env: process.env,
    signal,
    onProgress(progress) {
      if (progress.type === 'case-finished') live.progress(progress.case, ++done, total)
      if (progress.type !== 'planned') return
      total = progress.total
      watcher?.add(progress.sources)
    },
  })
  new Terminal(json ? process.stderr : process.stdout).report(report)
  if (md) save(md, toMarkdown(report))
  if (junit) save(junit, toJunit(report))
  if (json) printJson(report)
  return report
}

async function init(invocation: Invocation, signal: AbortSignal): Promise<number> {
  const { options } = invocation
  const file = relative('.', starterPath(options, process.cwd()))
  if (existsSync(file)) throw new UserError(starting.exists({ file }))
  const report = await runOnce({ ...invocation, options: { ...options, paths: [] } }, signal)
  const [found] = report.cases
  if (found && (found.coverage?.length || found.status === 'passed')) {
    writeStarter(resolve(file), found, options, process.cwd())
    console.error(`\n${say(starting.wrote({ file }))}`)
    console.error(
      joinWords(['ballast', 'windtunnel', file, ...[options.dsh ?? []].flat().flatMap((dsh) => ['--dsh', dsh])]),
    )
  } else console.error(`\n${say(starting.didNotLoad())}`)
  return EXIT_CODES[report.status]
}

async function watch(invocation: Invocation, signal: AbortSignal): Promise<number> {
  const { options } = invocation
  const watcher = new Watcher()
  watcher.add([...searchPaths(options), options.plugin ?? []].flat().map((path) => resolve(path)))
  while (!signal.aborted) {
    await runOnce(invocation, signal, watcher).catch((error: unknown) => {
      // The next edit may mend a case file, but it will not install DSH.
      if (!(error instanceof UserError) || error.code === 'dsh_not_found') throw error
      console.error('ballast:', printable(say(causeOf(error))))
    })
    if (!signal.aborted) console.error(`\n${say(reporting.watching())}`)
    await watcher.change(signal)
  }
  return 0
}

export async function main(argv: string[]): Promise<number> {
  const invocation = parseInvocation(argv)
  const signal = interruption()
  for (const file of [invocation.md, invocation.junit]) if (file) save(file)
  try {
    if (invocation.mode === 'init') return await init(invocation, signal)
    if (invocation.mode === 'watch') return await watch(invocation, signal)
    return EXIT_CODES[(await runOnce(invocation, signal)).status]
  } catch (error) {
    // The message may quote a plugin's files.
    throw error instanceof UserError ? new UserError(rewritten(causeOf(error), printable), error) : error
  }
}
