import { LedgerReader } from './files.ts'
import { readOwnPrices, type UsageQuery } from './query.ts'
import type { UsageReport } from './shapes.ts'

/** Reports on the ledger of a home, with no server. */
export async function readUsage(home: string, query: UsageQuery): Promise<UsageReport> {
  return (await import('./report.ts')).usageReport(new LedgerReader(home), query, readOwnPrices(home))
}
