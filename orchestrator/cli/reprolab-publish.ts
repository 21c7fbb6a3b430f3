import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../../common/errors.ts'
import { writeAtomically } from '../../common/files.ts'
import type { Proof, Replay } from '../reprolab/api.ts'
import { readInput } from '../reprolab/files.ts'
import { renderSummary } from '../reprolab/report/summary.ts'
import { replayRows } from './reprolab-print.ts'

/** A summary that cannot be written is no reason to lose the verdict. */
export async function addToJobSummary(summary: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY
  if (!path) return
  await appendFile(path, `${summary}\n`).catch((error: unknown) =>
    console.error(`Cannot write GITHUB_STEP_SUMMARY: ${messageOf(error)}`),
  )
}

/** Puts the reports and their summary into the folder of --out, and the summary on the page of a GitHub job. */
export async function publish(proof: Proof | Replay, out: string | undefined): Promise<void> {
  const warnings = 'differences' in proof ? replayRows(proof).map(([label, text]) => `${label.en}: ${text.en}`) : []
  const summary = renderSummary(proof, warnings, process.env)
  await addToJobSummary(summary)
  if (out === undefined) return
  await writeAtomically(join(out, 'report.json'), await readInput(proof.run.json))
  await writeAtomically(join(out, 'report.md'), await readInput(proof.run.markdown))
  await writeAtomically(join(out, 'summary.md'), summary)
}
