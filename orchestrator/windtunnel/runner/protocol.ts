import type { Case } from '../cases/case.ts'
import type { Subject } from '../cases/subject.ts'
import type { Boot } from '../releases/overlay.ts'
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

/** The plain data of a case that planning needs. */
export interface Listing extends Pick<Case, 'name' | 'plugin' | 'sutPatch' | 'expectFail' | 'timeoutMs'> {
  boot: Boot
  /** It tests what outlasts a restart, so it must not find what an earlier case has stored. */
  fresh?: boolean
  /** How often it starts DSH again or opens the page. */
  slowSteps?: number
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

export function warmKey({ subject, boot, dsh }: Job): string {
  return JSON.stringify([subject, boot, dsh])
}
