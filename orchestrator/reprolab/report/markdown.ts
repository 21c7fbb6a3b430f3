import { joinWords } from '../../process/words.ts'
import { block, code, prose, table } from '../../text/markdown.ts'
import { GATE_NAMES, type Gate, type Suspicion } from '../records.ts'
import { gateOf } from '../runs/run.ts'
import type { Scrubber } from '../secrets.ts'
import type { EmbeddedPatch, Report } from './format.ts'
import {
  abridged,
  describeAttempt,
  describeHead,
  describeMutants,
  describeOriginal,
  GATE_LABELS,
  suspicionName,
} from './wording.ts'

// A pull request's text may be 65,536 characters long. report.json has whatever these limits leave out.
const MOST_ITEMS = 20
const MOST_MESSAGES = 5
const LONGEST_PATCH = 15_000

/** Blocks of Markdown, of which the empty ones are dropped. */
type Blocks = (string | false | undefined)[]

const join = (blocks: Blocks): string => blocks.filter(Boolean).join('\n\n')

const bullets = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n')

function nameList(heading: string, names: readonly string[] = []): string | false {
  return names.length > 0 && `${heading}\n\n${bullets(abridged(names.map(code), MOST_ITEMS))}`
}

export function suspicionList(suspicions: readonly Suspicion[], most: number): string {
  const items = suspicions.map(
    (it) => `${code(suspicionName(it))}${it.accepted ? ' (accepted)' : ''} ${prose(it.message)}`,
  )
  return bullets(abridged(items, most))
}

function folded(title: string, blocks: Blocks): string {
  return join([`<details><summary>${title}</summary>`, ...blocks, '</details>'])
}

function citedTests({ tests, detail }: Gate): Blocks {
  const explained = tests.filter(({ message }) => message).slice(0, MOST_MESSAGES)
  const others = tests.filter((test) => !explained.includes(test)).map(({ name }) => code(name))
  return [
    ...explained.flatMap(({ name, message }) => [code(name), block(message)]),
    bullets(abridged(others, MOST_ITEMS)),
    detail && block(detail),
  ]
}

function gateSection(gate: Gate): string {
  const heading = { red: 'Before the fix', green: 'After the fix', regression: 'The rest of the suite' }[gate.name]
  const { tolerated, ablation, mutants } = gate
  const hunks = ablation?.map(({ file, hunk, result }) => `${code(`${file} ${hunk}`.trim())}: ${result}`)
  return join([
    `### ${heading}`,
    prose(gate.summary),
    ...citedTests(gate),
    hunks && `Each hunk of the fix, reverted in turn:\n\n${bullets(abridged(hunks, MOST_ITEMS))}`,
    mutants && describeMutants(mutants).en,
    nameList('Old tests that the test patch edits:', tolerated?.editedTests),
    nameList('Files in which the test patch changes or removes old lines:', tolerated?.editedFiles),
    nameList('Old tests that the test patch removes, renames or skips, accepted by the user:', tolerated?.dropped),
    nameList('Failing both before and after the fix:', tolerated?.oldFailures),
    nameList('Worse in some runs and not in others, so not counted:', tolerated?.flaky),
  ])
}

function patchSection(title: string, patch: EmbeddedPatch): string {
  const text = Buffer.from(patch.content, patch.encoding).toString()
  const withheld =
    patch.secretsIn.length > 0
      ? 'It seems to hold a secret, so it is only in report.json.'
      : text.length > LONGEST_PATCH && 'It is too long to show here. It is in report.json.'
  const shown = [
    patch.encoding === 'base64' && 'It is not UTF-8, so `\ufffd` stands for some bytes here. report.json has them all.',
    text.includes('\r\n') && '`␍` marks a line that ends with CRLF.',
    text ? block(text.replaceAll('\r\n', '␍\n'), 'diff') : 'It is empty.',
  ]
  return folded(title, [`SHA-256 ${code(patch.sha256)}`, nameList('Files:', patch.files), withheld || join(shown)])
}

function attemptsSection({ gates, voided }: Report): string {
  const rows = [...voided, ...gates].flatMap((gate) => {
    const label = GATE_LABELS[gate.name] + (voided.includes(gate) ? ` (${gate.outcome}, superseded)` : '')
    return [...gate.attempts, ...(gate.probes ?? [])].map((attempt) => [
      label,
      attempt.side,
      attempt.command,
      describeAttempt(attempt).en,
    ])
  })
  return folded(`Every attempt (${rows.length})`, [table(['Gate', 'Tree', 'Command', 'Result'], rows)])
}

function inputsSection(report: Report, scrubber: Scrubber): string {
  const { baseline, head, plan, inputsHash, versions, dependencies } = report
  const commands = Object.entries({ 'Set-up': plan.setup, Test: plan.target, Suite: plan.suite })
  const tools = [`Ballast ${versions.ballast}`, `Node ${versions.node}`, `git ${versions.git}`, versions.platform]
  return bullets([
    `Baseline: ${code(baseline)}`,
    ...(head ? [`Head: ${describeHead(report).en}`] : []),
    ...commands.flatMap(([label, argv]) => (argv ? [`${label}: ${code(scrubber.text(joinWords(argv)))}`] : [])),
    ...(plan.cwd ? [`Folder: ${code(plan.cwd)}`] : []),
    ...(plan.inferred ? [`Inferred, not given: ${plan.inferred.join(', ')}`] : []),
    ...abridged(
      Object.entries(dependencies?.lockFiles ?? {}).map(([path, hash]) => `Lock file ${code(path)}: ${code(hash)}`),
      MOST_ITEMS,
    ),
    `Hash of all inputs: ${code(inputsHash)}`,
    `Versions: ${prose([...versions.runners, ...tools].join(', '))}`,
  ])
}

export function renderMarkdown(report: Report, scrubber: Scrubber): string {
  const { suspicions = [] } = report
  const overview = GATE_NAMES.map((name) => {
    const gate = gateOf(report, name)
    return [
      GATE_LABELS[name],
      gate?.outcome ?? 'not run',
      gate?.evidence ?? '',
      String(gate?.attempts.filter(({ command }) => command !== 'setup').length ?? 0),
    ]
  })
  const markdown = join([
    `## reprolab: ${report.verdict}`,
    report.replayOf && prose(describeOriginal(report.replayOf).en),
    prose(report.summary),
    suspicions.length > 0 && `### Suspicions\n\n${suspicionList(suspicions, MOST_ITEMS)}`,
    table(['Gate', 'Outcome', 'Evidence', 'Attempts'], overview),
    report.caveats.length > 0 && `### Take note\n\n${bullets(report.caveats.map(prose))}`,
    ...report.gates.map(gateSection),
    `### Not proved\n\n${bullets(report.notProved.map(prose))}`,
    '### Inputs',
    inputsSection(report, scrubber),
    patchSection('Test patch', report.patches.test),
    report.patches.fix && patchSection('Fix', report.patches.fix),
    attemptsSection(report),
    `To check all this yourself, run ${code('ballast reprolab replay report.json')} in a clone that has the baseline.`,
  ])
  return `${markdown}\n`
}
