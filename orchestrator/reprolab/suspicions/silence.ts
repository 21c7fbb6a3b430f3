// The two halves of hiding an exception: a fix that swallows it, and a test that asks for nothing more.

import { localize } from '../../../common/message.ts'
import { linesDeclaring } from '../gates/edited-tests.ts'
import type { CitedTest, Gate, Suspicion } from '../records.ts'
import { indentedBlock } from '../runners/syntax.ts'
import type { ChangedCode } from './changed-code.ts'
import { suspected } from './messages.ts'

const PASSES_ON = /\b(throw|raise|reject|panic|resume_unwind)\b/
const LOGGING = /\b(console|log\w*|print\w*|warnings)\b[.(!].*/g
const ASSERTION =
  /assert|expect|should|verif|check|equal|raises|throws|rejects|warns|snapshot|\bfail|\bmust|panic|unwrap|\b(t|st|tb|require|is)\.\w|\bdone\b|\bthrow\b|\braise\b/i
const FAILED_ASSERTION = /assert|expect|should|_test\.go:\d/i

export function catchAlls({ path, syntax, bare, added }: ChangedCode): Suspicion[] {
  return added.flatMap((line): Suspicion[] => {
    const match = syntax.catchAll.exec(bare[line - 1] ?? '')
    if (!match) return []
    const handler = indentedBlock(bare, line - 1)
      .join('\n')
      .slice(match.index + match[0].length)
      .replace(LOGGING, '')
    const name = match.slice(1).find(Boolean)
    if (PASSES_ON.test(handler) || (name && handler.split(/\W+/).includes(name))) return []
    return [{ kind: 'catch-all', file: path, line, ...localize({ message: suspected.catchAll() }) }]
  })
}

/** Whether the source asserts something, itself or through a function of its own file. */
function asserts(source: string[], { bare }: ChangedCode): boolean {
  // Its first line is left out up to the body, since a test's name often has such words.
  const body = source.join('\n').replace(/^.*?[({:]/, '')
  if (ASSERTION.test(body)) return true
  const defined = bare.flatMap(
    (line) =>
      /\b(?:function|def|func|fn|macro_rules!|void) (\w+)|(\w+) = (?:async )?(?:function|\(.*=>|\w+ =>)/
        .exec(line)
        ?.slice(1) ?? [],
  )
  return [...body.matchAll(/(\w+)!?\(/g)].some(([, name]) => defined.includes(name ?? ''))
}

function withoutAssertion({ name, file }: CitedTest, code: ChangedCode): Suspicion[] {
  const titles = name.split(' > ')
  // Where the runner names no file, the last title may be a row of a table, and its checks in the test around it.
  const starts = (file ? titles.slice(-1) : titles).flatMap((title) => linesDeclaring(code.path, title, code.lines))
  const [first] = starts
  if (first === undefined || !code.added.includes(first + 1)) return []
  const isPanicTest = /should_panic|expected *=/.test(code.bare.slice(Math.max(0, first - 2), first).join())
  if (isPanicTest || starts.some((start) => asserts(indentedBlock(code.bare, start), code))) return []
  const message = suspected.noAssertion({ name: JSON.stringify(titles.at(-1)) })
  return [{ kind: 'no-assertion', file: code.path, line: first + 1, ...localize({ message }) }]
}

export function testsWithoutAssertion(red: Gate, tests: ChangedCode[]): Suspicion[] {
  // For a hang or a crash, getting to the end is the point.
  const thrown = red.cutShort
    ? []
    : red.tests.filter(({ message }) => !FAILED_ASSERTION.test(message.split('\n', 2).join()))
  return thrown.flatMap((test) =>
    tests.filter(({ path }) => !test.file || test.file === path).flatMap((code) => withoutAssertion(test, code)),
  )
}
