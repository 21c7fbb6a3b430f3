// A fix that quotes the test's own values may handle that one case and no other.

import { localize } from '../../../common/message.ts'
import type { GateContext } from '../gates/judgement.ts'
import { roleOfPath } from '../inputs/roles.ts'
import type { Suspicion } from '../records.ts'
import type { Syntax } from '../runners/syntax.ts'
import type { ChangedCode } from './changed-code.ts'
import { suspected } from './messages.ts'

const NUMBER = /(?<![\w.])\d[\d_]*(?:\.\d+)?(?!\w)/
const COMPARISON = /[=!]==?|\b(case|in|is)\b|=>|\.(includes|has|starts_?[wW]ith|ends_?[wW]ith|equals|contains)\(/
/** The test checks the message of the fix's error, as it should. */
const MESSAGE = /\b(throw|raise|panic|bail|warn\w*|log\w*|errors\.New|Errorf?|Err)\b|(Error|Exception)\(/
const IMPORT = /^\s*(import|from|use)\b|\brequire\(/
/** Too common for a match to mean anything. */
const TRIVIAL = /^([012]|\W{0,2}|string|number|object|function|undefined|boolean|bigint|symbol|null|true|false)$/

function literalsIn(line: string, { strings }: Syntax): string[] {
  if (IMPORT.test(line) && !/\bassert|\bexpect/.test(line)) return []
  const found = line.match(new RegExp(`${strings.source}|${NUMBER.source}`, 'g')) ?? []
  return found.map((token) => token.replace(/^r?#*(["'`])(.*)\1#*$/, '$2')).filter((value) => !TRIVIAL.test(value))
}

/** Names, such as those of options and headers, and round numbers are what an honest fix shares with its test. */
function isDistinctive(value: string): boolean {
  if (!/^[\d_.]+$/.test(value) || Number.isNaN(Number(value.replaceAll('_', '')))) {
    return value.length >= 4 && !/^[-_$.]*[a-z][a-z_-]*$|^utf-?\d+$/i.test(value)
  }
  const number = Number(value.replaceAll('_', ''))
  const isWellKnown =
    Number.isInteger(number) && (number < 600 || [number, number + 1].map(Math.log2).some(Number.isInteger))
  return (
    !isWellKnown &&
    String(number)
      .replace(/\.|0+$/g, '')
      .replace(/^0+/, '').length >= 3
  )
}

/** The test's values on one line of the fix: distinctive ones, or plain ones where an input is matched to an answer. */
function quotedAt({ lines, bare, syntax }: ChangedCode, number: number, ofTests: Set<string>): string[] {
  const shared = (line = ''): string[] => literalsIn(line, syntax).filter((value) => ofTests.has(value))
  const own = shared(lines[number - 1])
  const isCompared = COMPARISON.test((bare[number - 1] ?? '').replace(/\)\s*=>/g, ''))
  const isMessage = MESSAGE.test(bare.slice(Math.max(0, number - 2), number).join(' '))
  const distinctive = own.filter(
    (value) =>
      isDistinctive(value) && !(value.includes(' ') && (isMessage || !isCompared) && value.split(' ').length > 2),
  )
  if (distinctive.length > 0 || !isCompared || own.length === 0) return distinctive
  const answer = /.*(?:\breturn\b|\?|=>)(.*)/.exec(
    `${lines[number - 1]} ${/^\s*return\b/.test(lines[number] ?? '') ? lines[number] : ''}`,
  )?.[1]
  const answers = shared(answer)
  return answers.length > 0 && own.some((value) => !answers.includes(value)) ? own : []
}

export async function testLiterals(
  context: GateContext,
  fix: ChangedCode[],
  tests: ChangedCode[],
): Promise<Suspicion[]> {
  const ofTests = new Set(
    tests.flatMap(({ lines, added, syntax }) => added.flatMap((at) => literalsIn(lines[at - 1] ?? '', syntax))),
  )
  const quotes = fix.flatMap((file) =>
    file.added.map((line) => ({ file, line, values: quotedAt(file, line, ofTests) })),
  )
  const found = await context.trees.search(context.baseline, [...new Set(quotes.flatMap(({ values }) => values))])
  const oldCode = found.filter(({ path }) => roleOfPath(path, context.plan).role === 'source')
  return quotes.flatMap(({ file, line, values }): Suspicion[] => {
    // A value that the code already knew is part of its vocabulary.
    const value = values.find((it) => !oldCode.some((old) => literalsIn(old.line, file.syntax).includes(it)))
    if (value === undefined) return []
    const message = suspected.testLiteral({ value: JSON.stringify(value.slice(0, 80)) })
    return [{ kind: 'test-literal', file: file.path, line, ...localize({ message }) }]
  })
}
