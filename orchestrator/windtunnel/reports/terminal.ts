import { styleText } from 'node:util'
import { messageIn } from '../../../common/message.ts'
import { say } from '../../text/language.ts'
import { printable } from '../../text/printable.ts'
import { seconds } from '../../text/wording.ts'
import { reporting } from './messages.ts'
import type { CaseReport, Report } from './report.ts'
import { findingsOf } from './verdict.ts'
import {
  describeCoverage,
  describeIsolation,
  describeSummary,
  describeVersions,
  releaseTable,
  titleOf,
} from './wording.ts'

type Colour = Parameters<typeof styleText>[0]

const MARKS: Record<CaseReport['status'] | Report['status'], [word: string, colour: Colour]> = {
  passed: ['PASS', 'green'],
  failed: ['FAIL', 'red'],
  error: ['ERROR', 'red'],
  skipped: ['SKIP', 'dim'],
  cancelled: ['CANCELLED', 'yellow'],
  interrupted: ['INTERRUPTED', 'yellow'],
}

const STOPPED: [word: string, colour: Colour] = ['STOP', 'yellow']

const indent = (text: string, width: number): string => printable(text).replace(/^/gm, ' '.repeat(width))

function aligned(rows: string[][]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll('\n', ' ')))
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0))
  const lines = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join('  ')
      .trimEnd(),
  )
  return lines.length > 0 ? ['', ...lines] : []
}

/** Formats for one stream, in colour if that is a terminal which wants it. */
export class Terminal {
  readonly #stream: NodeJS.WriteStream

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream
  }

  /** One line for a case that has just finished. */
  progress(one: CaseReport, done: number, total: number): void {
    const counter = `${String(done).padStart(String(total).length)}/${total}`
    const reason = one.status !== 'error' && say(messageIn(one, 'reason')).replace(/[.。]$/, '')
    const remark = `(${[reason, seconds(one.durationMs)].filter(Boolean).join('; ')})`
    this.#print([`${this.#paint('dim', counter)} ${this.#heading(one)} ${this.#paint('dim', remark)}`])
  }

  report(report: Report): void {
    const notable = report.cases.filter(
      (one) => ['failed', 'error'].includes(one.status) || one.stopped || findingsOf(one).length > 0,
    )
    const [word, colour] = MARKS[report.status]
    this.#print([
      ...notable.flatMap((one) => ['', this.#heading(one), ...this.#details(one)]),
      ...describeCoverage(report).flatMap(({ plugin, lines }) => [
        '',
        printable(say(reporting.coverage({ plugin }))),
        ...lines.map((line) => indent(say(line), 2)),
      ]),
      ...aligned(releaseTable(report)),
      '',
      this.#paint('dim', say(describeVersions(report))),
      this.#paint('dim', printable(say(describeIsolation(report.isolation)))),
      `${this.#paint(colour, word)} ${say(describeSummary(report))}`,
    ])
  }

  #heading(one: CaseReport): string {
    const [word, colour] = one.stopped ? STOPPED : MARKS[one.status]
    const title = titleOf({ ...one, name: say(messageIn(one, 'name')) })
    return `${this.#paint(colour, word)} ${printable(`${one.file} > ${title}`).replaceAll('\n', ' ')}`
  }

  #details(one: CaseReport): string[] {
    const findings = findingsOf(one).flatMap(({ id, status, evidence, ...finding }) => [
      `  ${this.#paint(status === 'fail' ? 'red' : 'yellow', `${status} ${id}`)} ${printable(say(messageIn(finding, 'message')))}`,
      ...(evidence && status === 'fail' ? [this.#paint('dim', indent(evidence, 6))] : []),
    ])
    const needsReason = one.status === 'error' || one.stopped || one.expectFail
    return needsReason && one.reason ? [indent(say(messageIn(one, 'reason')), 2), ...findings] : findings
  }

  #paint(colour: Colour, text: string): string {
    return styleText(colour, text, { stream: this.#stream })
  }

  #print(lines: string[]): void {
    this.#stream.write(`${lines.join('\n')}\n`)
  }
}
