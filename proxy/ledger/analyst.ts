import { fieldsOf, parseJson } from '../../common/json.ts'
import { dialectNamed } from '../dialects/by-path.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { promptOf } from '../dialects/prompt.ts'
import { judged, payloadsOf } from '../reply/payloads.ts'
import { type Fingerprint, fingerprintOf } from './conversations.ts'
import { type Counts, estimateOf } from './entry.ts'
import { LedgerReader } from './files.ts'
import type { OwnPrices, UsageQuery } from './query.ts'
import type { Spending } from './report.ts'
import type { UsageReport } from './shapes.ts'

export interface Asked {
  upstream: string
  session: string | undefined
  body: Uint8Array
}

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

/** The ledger's heavy work: parsing prompts and replies, reading files and pricing. */
export class Analyst {
  readonly #reader: LedgerReader

  constructor(home: string) {
    this.#reader = new LedgerReader(home)
  }

  fingerprint({ upstream, session, body }: Asked): Fingerprint {
    return fingerprintOf(promptOf(fieldsOf(parseJson(bufferOf(body).toString()))), upstream, session)
  }

  /** The provider had just seen this very prompt, so its own cache would have served the input. */
  saving(format: Dialect['name'], promptBytes: number, reply: Uint8Array): Counts {
    const { usage, outputBytes } = judged(dialectNamed(format), payloadsOf(bufferOf(reply))).judge
    const input = usage?.input || estimateOf(promptBytes)
    const output = usage?.output || estimateOf(outputBytes)
    return { input, cachedInput: input, output, isInputEstimated: true, isOutputEstimated: true }
  }

  async report(query: UsageQuery, own: OwnPrices): Promise<UsageReport> {
    return (await import('./report.ts')).usageReport(this.#reader, query, own)
  }

  async spending(session: string | undefined, own: OwnPrices): Promise<Spending> {
    return (await import('./report.ts')).spending(this.#reader, session, own)
  }
}
