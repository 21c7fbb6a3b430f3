import { extname } from 'node:path'
import { localize } from '../../../common/message.ts'
import type { Suspicion } from '../records.ts'
import { someOf } from '../report/wording.ts'
import type { MissedLines } from '../runners/runner.ts'
import type { ChangedCode } from './changed-code.ts'
import { suspected } from './messages.ts'

/** In a file that was never loaded, this tells what could run from types and other declarations. */
const STATEMENT = /\b(if|for|while|return|throw|raise)\b|\w\(.*\);?\s*$/

export function uncoveredLines(fix: ChangedCode[], missed: MissedLines): Suspicion[] {
  const measured = new Set([...missed.keys()].map((path) => extname(path)))
  return fix.flatMap(({ path, bare, added }): Suspicion[] => {
    const isMissed = (line: number): boolean => {
      const code = bare[line - 1] ?? ''
      // Absence means something only if files of this kind are measured as they are, and not compiled first.
      return missed.has(path)
        ? missed.get(path)?.has(line) === true && /\w/.test(code)
        : measured.has(extname(path)) && STATEMENT.test(code)
    }
    const lines = added.filter(isMissed)
    if (lines[0] === undefined) return []
    const message = suspected.uncovered({ count: lines.length, lines: someOf(lines, 10) })
    return [{ kind: 'uncovered', file: path, line: lines[0], ...localize({ message }) }]
  })
}
