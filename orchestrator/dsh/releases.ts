/** Which DSH is installed, and what it can do. Features are tried, since a fork or a desktop app has its own numbers. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runProcess } from '../process/run.ts'

const TIMEOUT_MS = 30_000

/** The table in docs/dsh.md says the same. */
const EVIDENCE = [
  { versions: /^0\.1\.0-rc\.8$/, evidence: 'run' },
  { versions: /^(0\.1\.[57]|0\.2\.\d+)(-|$)/, evidence: 'read' },
] as const

/** Whether Ballast has been run on a release, or only checked against its source. */
export function evidenceFor(version: string): 'run' | 'read' | undefined {
  return EVIDENCE.find(({ versions }) => versions.test(version))?.evidence
}

export interface Dsh {
  bin: string
  env: NodeJS.ProcessEnv
}

/** What dsh prints in a home of its own, so that the user's is left alone. Undefined if it cannot be run. */
async function tryDsh({ bin, env }: Dsh, args: string[], envFile = ''): Promise<string | undefined> {
  const home = await mkdtemp(join(tmpdir(), 'ballast-dsh-'))
  try {
    await writeFile(join(home, '.env'), envFile)
    const options = { cwd: home, env: { ...env, DSH_HOME: home }, timeoutMs: TIMEOUT_MS, staysInGroup: true }
    const { stdout, stderr, startError } = await runProcess([bin, ...args], options)
    return startError ? undefined : String(Buffer.concat([stdout, stderr]))
  } finally {
    await rm(home, { recursive: true, force: true })
  }
}

export async function dshVersion(dsh: Dsh): Promise<string | undefined> {
  return /^(?:dsh )?v?(\d+\.\d+\.\d+[\w.+-]*)\s*$/m.exec((await tryDsh(dsh, ['--version'])) ?? '')?.[1]
}

/** Undefined where that cannot be told. */
export async function hasAccountSignIn(dsh: Dsh): Promise<boolean | undefined> {
  const rows = await tryDsh(dsh, ['--profile', 'headless', '--dump-config'])
  return rows?.includes('id: llm-deepseek') ? rows.includes('id: deepseek-account') : undefined
}

/**
 * Whether DSH accepts a variable in its home's .env. It reads that file before it looks for the profile, so one that
 * does not exist keeps it from going further.
 */
export async function takesFromHome(dsh: Dsh, variable: string): Promise<boolean | undefined> {
  const complaint = await tryDsh(dsh, ['--profile', 'no-such-profile'], `${variable}=\n`)
  return complaint === undefined ? undefined : !complaint.includes(`"${variable}"`)
}
