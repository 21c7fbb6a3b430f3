import type { Case, Subject } from '../cases/case.ts'
import type { Outcome } from '../reports/report.ts'

export const BOOT_LIMIT_MS = 120_000

/** What the orchestrator asks of a runner, which works on one case at a time. */
export interface RunnerMethods {
  /**
   * With `scanned`, the case file may import only from those files and folders. If it reaches for other modules, they
   * are not loaded but named in `unscanned`. Such a runner is good for listing alone.
   */
  list(input: { file: string; label: string; scanned?: string[] }): Promise<Listing[] | { unscanned: string[] }>
  /** Makes a DSH ready for the job: the warm one if it fits and `fresh` allows, or else a new one. */
  prepare(input: { job: Job; fresh: boolean }): Promise<{ reused: boolean; packages: Record<string, string> }>
  run(job: Job): Promise<Outcome>
}

/** What a case needs of the process that it runs in. Cases of one plugin that agree on this can share one. */
export interface Boot extends Pick<Case, 'profile' | 'disableRows' | 'env'> {
  /** The script has a provider that falls silent, which DSH would wait five minutes for. */
  shortIdleTimeout?: boolean
}

/** The plain data of a case that planning needs. */
export interface Listing extends Pick<Case, 'name' | 'plugin' | 'sutPatch' | 'expectFail' | 'timeoutMs'> {
  boot: Boot
}

export interface Job {
  /** A case in a file, or the one that `--plugin` stands for. */
  source: { file: string; label: string; index: number } | { automatic: Case }
  subject: Subject
  boot: Boot
  dsh: string
  /** The run's scratch folder. */
  scratch: string
  timeoutMs: number
  update: boolean
}

export function warmKey({ subject, boot }: Job): string {
  return JSON.stringify([subject, boot])
}
