// The ledger on disk: a file of JSON lines for each day (UTC), to which every server appends.
import { createWriteStream, type WriteStream } from 'node:fs'
import { mkdir, open, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { errorCode } from '../../common/errors.ts'
import { fieldsOf, type JsonObject, parseJson } from '../../common/json.ts'
import type { Entry } from './entry.ts'

export const RETENTION_DAYS = 90
export const DAY_MS = 86_400_000
/** A file that is not asked for again within this time is dropped from memory. */
const REMEMBERED_MS = 60_000
const DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/

const folderIn = (home: string): string => join(home, 'ledger-v1')
const fileNameAt = (at: number): string => `${new Date(at).toISOString().slice(0, 10)}.jsonl`

async function dayFiles(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error) => (errorCode(error) === 'ENOENT' ? [] : Promise.reject(error)))
  return names.filter((name) => DAY_FILE.test(name)).sort()
}

export class LedgerWriter {
  readonly #folder: string
  readonly #onError: (error: Error) => void
  #file: { name: string; stream: Promise<WriteStream> } | undefined
  #written: Promise<unknown> = Promise.resolve()

  constructor(home: string, onError: (error: Error) => void) {
    this.#folder = folderIn(home)
    this.#onError = onError
  }

  /** All lines of an entry go to the file of the day on which it began. */
  append({ id, at }: Pick<Entry, 'id' | 'at'>, fields: Partial<Entry>): void {
    const name = fileNameAt(at)
    if (this.#file?.name !== name) void this.release()
    const file = (this.#file ??= { name, stream: this.#open(name) })
    const line = `${JSON.stringify({ id, ...fields })}\n`
    const written = file.stream
      .then((stream) => new Promise((resolve, reject) => stream.write(line, (e) => (e ? reject(e) : resolve(e)))))
      .catch((error: Error) => {
        if (this.#file === file) this.#file = undefined
        this.#onError(error)
      })
    this.#written = this.#written.then(() => written)
  }

  /** Resolves once all that was appended is in the file, or has failed. */
  get written(): Promise<unknown> {
    return this.#written
  }

  /** Closes the file. The next line opens it again. */
  async release(): Promise<void> {
    const file = this.#file
    this.#file = undefined
    await this.#written
    await file?.stream.then((stream) => new Promise((resolve) => stream.close(resolve))).catch(() => {})
  }

  async #open(name: string): Promise<WriteStream> {
    await this.#written
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    const stream = createWriteStream(join(this.#folder, name), { flags: 'a' }).on('error', () => {})
    // Ends a line that a full disk may have left unfinished.
    stream.write('\n')
    this.#forgetOldDays().catch(this.#onError)
    return stream
  }

  async #forgetOldDays(): Promise<void> {
    const oldestKept = fileNameAt(Date.now() - RETENTION_DAYS * DAY_MS)
    for (const name of await dayFiles(this.#folder))
      if (name < oldestKept) await rm(join(this.#folder, name), { force: true })
  }
}

function isEntry(fields: JsonObject): fields is JsonObject & Entry {
  const { at, input, cachedInput, output, upstream, outcome } = fields
  return (
    [at, input, cachedInput, output].every((count) => typeof count === 'number' && count >= 0) &&
    new Date(Number(at)).getTime() === at &&
    [fields.model, fields.session].every((name) => name === undefined || typeof name === 'string') &&
    [upstream, outcome].every((v) => typeof v === 'string')
  )
}

interface ReadFile {
  inode: number
  offset: number
  usedAt?: number
  byId: Map<string, JsonObject>
}

/** Reads each line once, however often it is asked. A damaged line is skipped. */
export class LedgerReader {
  readonly #folder: string
  readonly #files = new Map<string, ReadFile>()

  constructor(home: string) {
    this.#folder = folderIn(home)
  }

  /** The entries of every file that reaches past `since`, oldest first. */
  async read(since: number): Promise<Entry[]> {
    const first = fileNameAt(Math.max(since, Date.now() - RETENTION_DAYS * DAY_MS))
    const days: Entry[][] = []
    for (const name of await dayFiles(this.#folder))
      if (name >= first) days.push([...(await this.#catchUp(name)).values()].filter(isEntry))
    for (const [name, { usedAt = 0 }] of this.#files) if (Date.now() - usedAt > REMEMBERED_MS) this.#files.delete(name)
    return days.flat().sort((a, b) => a.at - b.at)
  }

  async #catchUp(name: string): Promise<ReadFile['byId']> {
    const handle = await open(join(this.#folder, name))
    try {
      const { size, ino: inode } = await handle.stat()
      const known = this.#files.get(name)
      const file = known?.inode === inode && known.offset <= size ? known : { inode, offset: 0, byId: new Map() }
      this.#files.set(name, Object.assign(file, { usedAt: Date.now() }))
      const position = file.offset
      const { buffer } = await handle.read({ buffer: Buffer.alloc(size - position), position })
      const complete = buffer.subarray(0, buffer.lastIndexOf('\n') + 1)
      // Another read may have overtaken this one.
      if (file.offset !== position) return await this.#catchUp(name)
      file.offset += complete.length
      for (const line of complete.toString().split('\n')) {
        const fields = fieldsOf(line && parseJson(line))
        if (typeof fields.id === 'string') file.byId.set(fields.id, { ...file.byId.get(fields.id), ...fields })
      }
      return file.byId
    } finally {
      await handle.close()
    }
  }
}
