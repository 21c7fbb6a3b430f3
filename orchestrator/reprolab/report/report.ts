import { isUtf8 } from 'node:buffer'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import { type Message, messageIn } from '../../../common/message.ts'
import { packageVersion } from '../../installation.ts'
import { sha256 } from '../files.ts'
import { onlyMissingSymbols, restsOnNewSymbols } from '../gates/missing-symbols.ts'
import { frozenPlan } from '../inputs/set-inputs.ts'
import { GATE_NAMES, inputsHash, type Patch } from '../records.ts'
import { evidenceHash, gateOf, type Run, suspicionsOf, verdictOf } from '../runs/run.ts'
import type { Session } from '../runs/session.ts'
import { type Scrubber, scrubberFor } from '../secrets.ts'
import { caveatsOf, notProvedBy } from './caveats.ts'
import { dependenciesOf } from './dependencies.ts'
import type { EmbeddedPatch, Report } from './format.ts'
import { renderMarkdown } from './markdown.ts'
import { summaries } from './messages.ts'
import { GATE_LABELS } from './wording.ts'

function embed(patch: Patch | undefined, bytes: Buffer): EmbeddedPatch {
  const encoding = isUtf8(bytes) ? 'utf8' : 'base64'
  return { files: [], secretsIn: [], ...patch, sha256: sha256(bytes), encoding, content: bytes.toString(encoding) }
}

function summaryOf(run: Run): Message {
  const open = GATE_NAMES.find((name) => gateOf(run, name)?.outcome !== 'passed')
  if (open) {
    const gate = gateOf(run, open)
    return summaries.ofGate({
      gate: GATE_LABELS[open],
      summary: gate ? messageIn(gate, 'summary') : summaries.notRun(),
    })
  }
  if (verdictOf(run) !== 'proven') return summaries.strict()
  const [red, regression] = [gateOf(run, 'red'), gateOf(run, 'regression')]
  const fails = { 'timed-out': summaries.timesOut, crashed: summaries.crashes, failed: summaries.fails }[
    red?.cutShort ?? 'failed'
  ]
  return summaries.proven({
    test: red?.evidence === 'per-test' ? fails() : summaries.testExits(),
    suite: regression?.evidence === 'per-test' ? summaries.noneWorse() : summaries.suiteExits(),
  })
}

function redStrengthOf(run: Run, fix: Buffer): Report['redStrength'] {
  const red = gateOf(run, 'red')
  if (red?.outcome !== 'passed' || red.evidence === 'exit-code') return null
  return (run.fix ? restsOnNewSymbols(red.tests, fix) : onlyMissingSymbols(red.tests)) ? 'weak' : 'strong'
}

async function buildReport(session: Session, scrubber: Scrubber): Promise<Report> {
  const { run, store, repository } = session
  const plan = frozenPlan(session)
  const fix = await store.readPatch(run.fix)
  const redStrength = redStrengthOf(run, fix)
  const cutShort = gateOf(run, 'red')?.cutShort
  const localized = {
    summary: summaryOf(run),
    caveats: caveatsOf(run, plan, redStrength === 'weak', scrubber),
    notProved: notProvedBy(run),
  }
  return {
    version: 1,
    verdict: verdictOf(run),
    summary: localized.summary.en,
    suspicions: suspicionsOf(run),
    strict: run.strict ?? false,
    evidence: run.gates.every(({ evidence }) => evidence === 'per-test') ? 'per-test' : 'exit-code',
    redStrength,
    ...(cutShort && { redCutShort: cutShort }),
    caveats: localized.caveats.map(({ en }) => en),
    notProved: localized.notProved.map(({ en }) => en),
    createdAt: new Date().toISOString(),
    ...(run.replay && { replayOf: run.replay.original }),
    baseline: run.baseline,
    head: run.head?.commit ?? null,
    uncommitted: run.head?.uncommitted ?? false,
    dependencies: await dependenciesOf(repository, await session.candidateTree(), plan),
    plan,
    accepted: run.accepted,
    allowEnv: run.config.allowEnv,
    inputsHash: inputsHash('regression', run),
    patches: { test: embed(run.test, await store.readPatch(run.test)), ...(run.fix && { fix: embed(run.fix, fix) }) },
    versions: {
      ballast: packageVersion(),
      node: process.versions.node,
      git: (await repository.git.text(['version'])).replace('git version ', ''),
      platform: `${process.platform} ${process.arch}`,
      runners: [...new Set(run.gates.flatMap(({ attempts }) => attempts.flatMap(({ runners }) => runners)))],
    },
    gates: run.gates,
    voided: run.voided,
    localized,
  }
}

export async function writeReport(session: Session): Promise<Report> {
  const scrubber = scrubberFor(session.caller.env)
  const report = await buildReport(session, scrubber)
  const json = toJson(report)
  await writeAtomically(session.store.reportJson, json)
  await writeAtomically(session.store.reportMarkdown, renderMarkdown(report, scrubber))
  await session.update({ report: { evidenceHash: evidenceHash(session.run), sha256: sha256(json) } })
  return report
}
