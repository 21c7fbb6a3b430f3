import { fieldsOf, parseJson } from '../../common/json.ts'
import { dialectNamed } from '../dialects/by-path.ts'
import type { Dialect } from '../dialects/dialect.ts'
import { promptOf } from '../dialects/prompt.ts'
import { judged, payloadsOf } from '../reply/payloads.ts'
import { type Conversation, Conversations, type Fingerprint, fingerprintOf } from './conversations.ts'
import { type Entry, estimateOf, type Lineage } from './entry.ts'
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

function fingerprint({ upstream, session, body }: Asked): Fingerprint {
  return fingerprintOf(promptOf(fieldsOf(parseJson(bufferOf(body).toString()))), upstream, session)
}

/** The ledger's heavy work: parsing prompts, reading files and pricing. */
export class Analyst {
  readonly #reader: LedgerReader
  readonly #conversations: Conversations

  constructor(home: string, conversations: Conversation[]) {
    this.#reader = new LedgerReader(home)
    this.#conversations = new Conversations(conversations)
  }

  trace(id: string, asked: Asked): Lineage {
    return this.#conversations.add(id, fingerprint(asked))
  }

  /** The provider had just seen this very prompt, so its own cache would have served the input. */
  saving(id: string, asked: Asked, format: Dialect['name'], reply: Uint8Array): Partial<Entry> {
    const { judge } = judged(dialectNamed(format), payloadsOf(bufferOf(reply)))
    const input = judge.usage?.input || estimateOf(asked.body.length)
    const output = judge.usage?.output || estimateOf(judge.outputBytes)
    const { session } = this.trace(id, asked)
    return { session, input, cachedInput: input, output, isInputEstimated: true, isOutputEstimated: true }
  }

  async report(query: UsageQuery, own: OwnPrices): Promise<UsageReport> {
    return (await import('./report.ts')).usageReport(this.#reader, query, own)
  }

  /** Of today, and of this session, or of the one that this request would go on with. */
  async spending(of: Asked | string | undefined, own: OwnPrices): Promise<Spending> {
    const session = typeof of === 'object' ? this.#conversations.find(fingerprint(of))?.session : of
    return (await import('./report.ts')).spending(this.#reader, session, own)
  }

  /** For the next analyst to go on from. */
  conversations(): Conversation[] {
    return this.#conversations.recent
  }
}
