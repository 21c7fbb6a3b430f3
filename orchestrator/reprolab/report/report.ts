import { isUtf8 } from 'node:buffer'
import { writeAtomically } from '../../../common/files.ts'
import { toJson } from '../../../common/json.ts'
import { packageVersion } from '../../installation.ts'
import { sha256 } from '../files.ts'
import { onlyMissingSymbols, restsOnNewSymbols } from '../gates/missing-symbols.ts'
import { frozenPlan } from '../inputs/set-inputs.ts'
import { GATE_NAMES, inputsHash, type Patch } from '../records.ts'
import { evidenceHash, gateOf, type Run, verdictOf } from '../runs/run.ts'
import type { Session } from '../runs/session.ts'
import { type Scrubber, scrubberFor } from '../secrets.ts'
import { caveatsOf, notProvedBy } from './caveats.ts'
import type { EmbeddedPatch, Report } from './format.ts'
import { renderMarkdown } from './markdown.ts'
import { GATE_LABELS } from './wording.ts'

function embed(patch: Patch | undefined, bytes: Buffer): EmbeddedPatch {
  const encoding = isUtf8(bytes) ? 'utf8' : 'base64'
  return { files: [], secretsIn: [], ...patch, sha256: sha256(bytes), encoding, content: bytes.toString(encoding) }
}

function summaryOf(run: Run): string {
  const open = GATE_NAMES.find((name) => gateOf(run, name)?.outcome !== 'passed')
  if (!open) return 'The test fails without the fix and passes with it, and no other test got worse.'
  return `${GATE_LABELS[open]}: ${gateOf(run, open)?.summary ?? 'This gate has not been run.'}`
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
  return {
    version: 1,
    verdict: verdictOf(run),
    summary: summaryOf(run),
    evidence: run.gates.every(({ evidence }) => evidence === 'per-test') ? 'per-test' : 'exit-code',
    redStrength,
    caveats: caveatsOf(run, plan, redStrength === 'weak', scrubber),
    notProved: notProvedBy(run),
    createdAt: new Date().toISOString(),
    baseline: run.baseline,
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
