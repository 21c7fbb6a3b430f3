// The parts of the server's answers that the plugin reads. orchestrator/dsh/plugin-api.ts checks them against its types.

export type Texts = Record<'en' | 'zh', string>

/** Version 0.1.0 of the server sends no `localized`, `failure` of a link, or `lastFinalError`. */
export interface Said {
  message: string
  localized?: { message: Texts }
}

export interface FinalError {
  status: number
  code: string | null
  message: string
  localized?: { message: Texts & { code: string }; remedy?: Texts | undefined }
}

export interface Upstream {
  name: string
  severity: 'ok' | 'warn' | 'crit'
  cause: string | null
  failure?: Said | null
  weak: boolean
  resting: boolean
}

export interface Status {
  enabled: boolean
  upstreams: Upstream[]
  lastFinalError?: (FinalError & { requestId: number; upstream: string }) | null
}

export interface Request {
  id: number
  method: string
  upstream: string
  state: 'running' | 'waiting' | 'ended'
  startedAt: number
  durationMs: number | null
  outcome: string | null
  cache: string | null
  cached: boolean
  queued: boolean
  buffered: boolean
  generatedTokens: number
  error: FinalError | null
  flaw: (Said & { reason: string }) | null
  attempts: { number: number; failure: (Said & { kind: string }) | null }[]
}

export interface Journal {
  now: number
  active: Request[]
  /** Newest first. */
  recent: Request[]
}

export interface Params {
  showStatusDock: boolean
  statusPollMs: number
}

export interface Check {
  id: string
  status: 'pass' | 'warn' | 'fail'
  message: string
  evidence?: string
}

export interface Case {
  name: string
  file: string
  status: 'passed' | 'failed' | 'error' | 'skipped'
  reason?: string
  expectFail: boolean | string
  layers: Record<string, Check[]>
}

export interface WindtunnelRun {
  id: string
  status: string
  report?: { summary: Record<'total' | 'passed' | 'warnings', number>; cases: Case[] }
  error?: { message: string }
}

export interface Commands {
  target: string[]
  suite?: string[]
  setup?: string[]
  cwd: string
  allowEnv: string[]
  hash: string
}

export type GateName = 'red' | 'green' | 'regression'

export interface Gate {
  outcome: 'passed' | 'refuted' | 'inconclusive'
  summary: string
  detail?: string
  tests: { name: string; message: string }[]
  ablation?: { file: string; hunk: string; result: 'needed' | 'unneeded' | 'unknown' }[]
  attempts: { output: string }[]
}

export interface ReprolabRun {
  id: string
  repo: string
  folder: string
  stage: string
  verdict: string | null
  running: string | null
  commands: Commands | null
  test: { files: string[] } | null
  fix: { files: string[] } | null
  gates: Record<GateName, Gate | null>
  report: { json: string; staleBecause: string | null } | null
  allowed: string[]
  next: string
}
