import { randomBytes } from 'node:crypto'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import pTimeout from 'p-timeout'
import type { Activity, GeneratedEvent, GenerationEvent } from '../activity/activity.ts'
import type { LiveParams } from '../params/store.ts'
import type { ReplyLog } from '../reply/log.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { Analyst, type Asked } from './analyst.ts'
import { AnalystThread, type RemoteAnalyst } from './analyst-thread.ts'
import { capReached, capsIn } from './caps.ts'
import { Conversations } from './conversations.ts'
import { countsOf, type Entry, estimatedCounts, type Lineage, outcomeOf } from './entry.ts'
import { LedgerWriter } from './files.ts'
import { type OwnPrices, readOwnPrices, type UsageQuery } from './query.ts'
import type { Spending } from './report.ts'
import type { UsageReport } from './shapes.ts'

const IDLE_MS = 60_000
const DEADLINE = { milliseconds: 5000, message: 'no answer within 5 s' }
/** Beyond this, attempts are still counted, but their prompts are not compared. */
const MAX_WAITING_BYTES = 32 * 2 ** 20
/** This much is parsed in about a millisecond, which is not worth a thread. */
const MAX_INLINE_BYTES = 128 * 1024
/** The start of a reply goes out before its prompt is looked at. */
const STUDY_DELAY_MS = 20
const MAX_SESSION_LENGTH = 128

interface LedgerServices {
  activity: Activity
  params: LiveParams
  upstreams: ReadonlyMap<string, Upstream>
  warn: (message: string) => void
}

const askedIn = ({ log, session, body }: GenerationEvent): Asked => ({
  upstream: log.upstream ?? '',
  session: session?.slice(0, MAX_SESSION_LENGTH),
  body,
})

/** Writes down what every attempt cost. Whatever goes wrong here costs a warning, never a request. */
export class Ledger {
  readonly #home: string
  readonly #services: LedgerServices
  readonly #writer: LedgerWriter
  readonly #thread: AnalystThread
  readonly #inline: Analyst
  readonly #conversations = new Conversations()
  readonly #open = new WeakMap<ReplyLog, Entry>()
  readonly #warned = new Set<string>()
  readonly #idle = setTimeout(() => this.#rest(), IDLE_MS).unref()
  #prices: OwnPrices
  #studies: Promise<void> = Promise.resolve()
  #waitingBytes = 0

  constructor(home: string, prices: OwnPrices, services: LedgerServices) {
    this.#home = home
    this.#prices = prices
    this.#services = services
    this.#writer = new LedgerWriter(home, (error) => this.#complain(error))
    this.#thread = new AnalystThread(home)
    this.#inline = new Analyst(home)
    services.activity
      .on('generating', (attempt) => this.#began(attempt))
      .on('generated', (attempt) => this.#ended(attempt))
      .on('replayed', (replay) => this.#replayed(replay))
  }

  async report(query: UsageQuery): Promise<UsageReport> {
    const prices = (this.#prices = readOwnPrices(this.#home))
    await this.#caughtUp()
    return this.#remote.report(query, prices)
  }

  /** Rejects with a `UserError` if a cap is reached. With no cap set, it does nothing. */
  async admit(asked: Asked): Promise<void> {
    const { current } = this.#services.params
    const caps = capsIn(current)
    if (caps.length === 0) return
    const hasSessionCap = caps.some(({ scope }) => scope === 'session')
    const spending = await pTimeout(this.#spending(hasSessionCap ? asked : undefined), DEADLINE).catch((error: Error) =>
      this.#complain(error),
    )
    if (!spending) return
    if (spending.daily.unpricedTokens > 0 && caps.some(({ isMoney }) => isMoney))
      this.#warnOnce('A cap in dollars cannot count a model that has no price. "ballast usage" names it.')
    const refusal = capReached(current, spending)
    if (refusal) throw refusal
  }

  async close(): Promise<void> {
    clearTimeout(this.#idle)
    const finish = async (): Promise<void> => {
      await this.#caughtUp()
      await this.#writer.release()
    }
    await pTimeout(finish(), DEADLINE).catch((error: Error) => this.#complain(error))
    await this.#thread.stop()
  }

  #entryFor(event: GenerationEvent, outcome: string): Entry {
    const { upstream, session } = askedIn(event)
    const origin = this.#services.upstreams.get(upstream)?.config.url.origin
    const identity = { id: randomBytes(8).toString('base64url'), at: Date.now(), pid: process.pid }
    const counts = estimatedCounts(event.body.length, 0)
    return { ...identity, upstream, origin, model: event.model, session, outcome, ...counts }
  }

  /** Written at once, so that an attempt is on record even if the server is killed during it. */
  #began(attempt: GenerationEvent): void {
    const entry = this.#entryFor(attempt, 'open')
    this.#open.set(attempt.log, entry)
    this.#append(entry, entry)
    this.#trace(entry, askedIn(attempt))
  }

  #ended(attempt: GeneratedEvent): void {
    const ending = { outcome: outcomeOf(attempt), ...countsOf(attempt) }
    const opened = this.#open.get(attempt.log)
    if (opened) return this.#append(opened, ending)
    const entry = { ...this.#entryFor(attempt, ending.outcome), ...ending }
    this.#append(entry, entry)
    if (entry.input > 0) this.#trace(entry, askedIn(attempt))
  }

  #replayed(replay: GenerationEvent): void {
    const entry = this.#entryFor(replay, 'replayed')
    const { dialect, log, body } = replay
    this.#study(entry, body.length + log.length, async () => ({
      ...entry,
      ...(await this.#lineage(entry, askedIn(replay))),
      ...(await this.#analystFor(log.length).saving(dialect.name, body.length, log.read(0, log.length))),
      // It was never sent, so it can have broken no cache.
      previous: undefined,
    }))
  }

  #trace(entry: Entry, asked: Asked): void {
    this.#study(entry, asked.body.length, () => this.#lineage(entry, asked))
  }

  async #lineage({ id }: Entry, asked: Asked): Promise<Lineage> {
    return this.#conversations.add(id, await this.#analystFor(asked.body.length).fingerprint(asked))
  }

  /** Adds to an entry what takes time to find. Studies run later, and in order. */
  #study(entry: Entry, bytes: number, find: () => Promise<Partial<Entry>>): void {
    if (this.#waitingBytes > MAX_WAITING_BYTES) return
    const start = this.#waitingBytes === 0 ? sleep(STUDY_DELAY_MS) : this.#studies.then(() => setImmediate())
    this.#waitingBytes += bytes
    this.#studies = start
      .then(find)
      .then((fields) => this.#append(entry, fields))
      .catch((error: Error) => this.#complain(error))
      .finally(() => {
        this.#waitingBytes -= bytes
      })
  }

  /** Of today, and of the session that `asked` names or would go on with. */
  async #spending(asked: Asked | undefined): Promise<Spending> {
    await this.#caughtUp()
    let session = asked?.session?.slice(0, MAX_SESSION_LENGTH)
    if (asked)
      session ??= this.#conversations.find(await this.#analystFor(asked.body.length).fingerprint(asked))?.session
    return this.#remote.spending(session, this.#prices)
  }

  #analystFor(bytes: number): Analyst | RemoteAnalyst {
    return bytes > MAX_INLINE_BYTES ? this.#remote : this.#inline
  }

  get #remote(): RemoteAnalyst {
    this.#idle.refresh()
    return this.#thread.analyst
  }

  #append(entry: Entry, fields: Partial<Entry>): void {
    this.#idle.refresh()
    this.#writer.append(entry, fields)
  }

  async #caughtUp(): Promise<void> {
    await this.#studies
    await this.#writer.written
  }

  #rest(): void {
    void this.#writer.release()
    // Under a cap, the next request would have to wait for a new thread.
    if (capsIn(this.#services.params.current).length === 0) void this.#thread.stop()
  }

  #complain({ message }: Error): void {
    this.#warnOnce(`The ledger failed, and requests go on without it: ${message}.`)
  }

  #warnOnce(message: string): void {
    if (!this.#warned.has(message)) this.#services.warn(message)
    this.#warned.add(message)
  }
}
