// A delta is a `DeltaHeader` as a line of JSON, and one zstd frame. The frame holds an `Envelope` as a line of JSON,
// and the body from `shared` on: the number of bytes at its start that it has in common with the body named `base`.
import { hash } from 'node:crypto'
import { promisify } from 'node:util'
import { constants, type ZstdOptions, zstdCompress, zstdDecompressSync } from 'node:zlib'
import * as Schema from 'effect/Schema'
import { refusal, type UserError } from '../../../common/errors.ts'
import { MAX_REQUEST_BYTES } from '../../client/read-body.ts'
import { Envelope } from './protocol.ts'

/** New text resembles the text before it, so this much of the shared start stays in the dictionary. */
const CONTEXT_BYTES = 128 * 1024
const MAX_ENVELOPE_BYTES = 64 * 1024
const MAX_WINDOW_LOG = 27
const COMPARE_BLOCK = 4096

export const MAX_DELTA_BYTES = MAX_REQUEST_BYTES + 2 ** 20

/** A request body, known by its SHA-256. */
export interface Body {
  sha256: string
  bytes: Buffer
}

const Count = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: MAX_REQUEST_BYTES }))
const DeltaHeader = Schema.Struct({
  sha256: Schema.String,
  size: Count,
  base: Schema.NullOr(Schema.String),
  shared: Count,
})
export type DeltaHeader = typeof DeltaHeader.Type

export function bodyOf(bytes: Buffer): Body {
  return { sha256: hash('sha256', bytes), bytes }
}

export function sharedStart(a: Buffer, b: Buffer): number {
  const limit = Math.min(a.length, b.length)
  let at = 0
  while (at + COMPARE_BLOCK <= limit && a.compare(b, at, at + COMPARE_BLOCK, at, at + COMPARE_BLOCK) === 0)
    at += COMPARE_BLOCK
  while (at < limit && a[at] === b[at]) at++
  return at
}

/** The leading zeros keep zstd from taking any text for a trained dictionary. */
function dictionaryFrom(base: Buffer | undefined, shared: number): Buffer {
  return Buffer.concat([Buffer.alloc(8), base?.subarray(Math.max(0, shared - CONTEXT_BYTES)) ?? Buffer.alloc(0)])
}

function splitLine(bytes: Buffer): [line: string, rest: Buffer] {
  const end = bytes.subarray(0, MAX_ENVELOPE_BYTES).indexOf('\n')
  return [bytes.toString('utf8', 0, Math.max(0, end)), bytes.subarray(end + 1)]
}

/**
 * A request as its difference from `base`. The start that they share is left out, and the rest is compressed with
 * the rest of the base as zstd's dictionary, which finds whatever else is unchanged, wherever it has moved.
 */
export async function pack(envelope: Envelope, body: Body, base: Body | undefined): Promise<Buffer> {
  const shared = base ? sharedStart(base.bytes, body.bytes) : 0
  const dictionary = dictionaryFrom(base?.bytes, shared)
  const content = Buffer.concat([Buffer.from(`${JSON.stringify(envelope)}\n`), body.bytes.subarray(shared)])
  const windowLog = Math.min(MAX_WINDOW_LOG, Math.max(12, Math.ceil(Math.log2(dictionary.length + content.length))))
  // The default table forgets most of a dictionary of several megabytes.
  const params = { [constants.ZSTD_c_windowLog]: windowLog, [constants.ZSTD_c_hashLog]: Math.min(24, windowLog - 2) }
  const header: DeltaHeader = { sha256: body.sha256, size: body.bytes.length, base: base?.sha256 ?? null, shared }
  const compressed = await promisify(zstdCompress)(content, { dictionary, params } as ZstdOptions)
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), compressed])
}

const damaged = (cause?: unknown): UserError =>
  refusal(422, 'damaged_upload', 'The upload does not unpack to the request that it names.', cause)

export function readHeader(delta: Buffer): DeltaHeader {
  try {
    return Schema.decodeUnknownSync(DeltaHeader)(JSON.parse(splitLine(delta)[0]))
  } catch (cause) {
    throw damaged(cause)
  }
}

/**
 * `base` holds the bytes that the header names. What comes out is checked against the header's hash.
 * Synchronous, so that a burst of requests never holds more than one copy of a dictionary.
 */
export function unpack(delta: Buffer, base: Buffer | undefined): { envelope: Envelope; body: Body } {
  const { sha256, size, shared } = readHeader(delta)
  try {
    const options = { dictionary: dictionaryFrom(base, shared), maxOutputLength: size + MAX_ENVELOPE_BYTES }
    const [line, rest] = splitLine(zstdDecompressSync(splitLine(delta)[1], options as ZstdOptions))
    const body = bodyOf(Buffer.concat([base?.subarray(0, shared) ?? Buffer.alloc(0), rest]))
    if (body.sha256 !== sha256 || body.bytes.length !== size) throw damaged()
    return { envelope: Schema.decodeUnknownSync(Envelope)(JSON.parse(line)), body }
  } catch (cause) {
    throw damaged(cause)
  }
}
