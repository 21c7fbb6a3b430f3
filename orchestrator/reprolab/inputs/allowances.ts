import { SUSPICION_KINDS } from '../records.ts'
import type { Session } from '../runs/session.ts'

interface Allowances {
  acceptExitCode?: boolean
  accept?: readonly string[]
  strict?: boolean
}

const namesSuspicion = (name: string): boolean =>
  SUSPICION_KINDS.some((kind) => name === kind || name.startsWith(`${kind}:`))

/** What a step accepts, and its strictness, stay with the run. */
export async function recordAllowances(
  session: Session,
  { acceptExitCode = false, accept = [], strict = false }: Allowances,
): Promise<void> {
  if (!acceptExitCode && !strict && accept.length === 0) return
  const { accepted } = session.run
  const tests = [...new Set([...accepted.tests, ...accept.filter((name) => !namesSuspicion(name))])]
  const suspicions = [...new Set([...(accepted.suspicions ?? []), ...accept.filter(namesSuspicion)])]
  await session.update({
    accepted: { exitCode: accepted.exitCode || acceptExitCode, tests, ...(suspicions.length > 0 && { suspicions }) },
    ...(strict && { strict }),
  })
}
