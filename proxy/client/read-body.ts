import type { IncomingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import { refusal, type UserError } from '../../common/errors.ts'
import type { Headers } from '../reply/log.ts'
import { decoderFor } from '../upstream/exchange.ts'
import type { ByteAccount } from './byte-budget.ts'
import { refused } from './refusal-messages.ts'

export const MAX_REQUEST_MIB = 64
export const MAX_REQUEST_BYTES = MAX_REQUEST_MIB * 2 ** 20

const tooLarge = (): UserError => refusal(413, 'request_too_large', refused.tooLarge({ mebibytes: MAX_REQUEST_MIB }))

function collect(stream: Readable, broken: () => UserError, account?: ByteAccount): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = []
    let size = 0
    const onData = (chunk: Buffer): void => {
      try {
        size += chunk.length
        if (size > MAX_REQUEST_BYTES) throw tooLarge()
        account?.reserve(chunk.length)
        chunks.push(chunk)
      } catch (error) {
        chunks = []
        stream.off('data', onData)
        reject(error)
      }
    }
    stream
      .on('data', onData)
      .on('error', () => reject(broken()))
      .once('end', () => resolve(Buffer.concat(chunks.splice(0))))
  })
}

/** A body is kept whole, because a retry sends it again. */
export function readBody(incoming: IncomingMessage, account: ByteAccount): Promise<Buffer> {
  if (Number(incoming.headers['content-length']) > MAX_REQUEST_BYTES) return Promise.reject(tooLarge())
  return collect(incoming, () => refusal(400, 'incomplete_body', 'The request body was cut off.'), account)
}

/** Undefined unless the body is compressed. */
export async function decompressed(body: Buffer, headers: Headers, account?: ByteAccount): Promise<Buffer | undefined> {
  const decoder = decoderFor(headers)
  if (!decoder) return undefined
  try {
    return await collect(decoder.end(body), () => refusal(400, 'invalid_body', refused.damaged()), account)
  } finally {
    decoder.destroy()
  }
}
