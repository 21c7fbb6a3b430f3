import type { Case, Patch } from '../case.ts'
import type { Check } from '../check.ts'
import type { Leak, ToolSchema } from '../probe/protocol.ts'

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
  impatient?: boolean
}

/** The plain data of a case that planning needs. */
export interface Listing extends Pick<Case, 'name' | 'plugin' | 'sutPatch' | 'expectFail' | 'timeoutMs'> {
  boot: Boot
}

/** A plugin, ready to be put into DSH. */
export interface Subject {
  /** Every inserted row has an id. */
  patch: Patch[]
  packageName?: string
  /** Folders from which its packages resolve. */
  neighbours: string[]
  /** The packages that it declares it needs. */
  dependencies: string[]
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

export interface CallSummary {
  name: string
  arguments: string
  /** Absent if the call never ended. */
  result?: { isError: boolean; text: string; code?: string }
}

/** What happened in a case, before `expectFail` has its say. */
export interface Outcome {
  checks: Check[]
  /** Why the case could not be judged. */
  error?: string
  tools: ToolSchema[]
  awaitedServices: string[]
  calls: CallSummary[]
  events: string[]
  footprint: Leak[]
}

export function warmKey({ subject, boot }: Job): string {
  return JSON.stringify([subject, boot])
}
