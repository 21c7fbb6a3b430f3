import { constants, createInflateRaw, type InflateRaw } from 'node:zlib'
import * as Effect from 'effect/Effect'
import * as Schema from 'effect/Schema'
import { parseJson } from '../../../common/json.ts'
import { type Failure, failureOf } from '../../failure.ts'
import type { Head } from '../../reply/log.ts'
import { FrameReader } from '../wire/frames.ts'
import { Notice, notFromRelay } from '../wire/protocol.ts'
import type { RelayRequest, Way } from './way.ts'

const MAX_NOTICE_LENGTH = 4096

/** `lost` also ends a feed that was read to its last frame; the frames say how it went. */
export type CallEnd = { type: 'notice'; status: number; notice: Notice } | { type: 'lost'; failure: Failure }

export interface FeedListener {
  /** The relay has begun to feed, so it holds the flight. */
  onFeed(): void
  /** Returns true after the last frame. */
  onFrame(type: string, payload: Buffer): boolean
  onWireBytes(count: number): void
}

/** One request to the relay. */
export function callRelay(way: Way, request: RelayRequest, listener?: FeedListener): Effect.Effect<CallEnd> {
  return Effect.callback<CallEnd>((resume) => {
    let head: Head | undefined
    let inflater: InflateRaw | undefined
    let text = ''
    let isRead = false
    let lostTo = failureOf('relay_cut')

    const finish = (end: CallEnd): void => {
      stop()
      inflater?.destroy()
      resume(Effect.succeed(end))
    }
    /** What has arrived is unpacked first, or a link that is cut quickly would never get anywhere. */
    const lose = (failure = lostTo): void => {
      lostTo = failure
      stop()
      if (inflater) inflater.end()
      else finish({ type: 'lost', failure })
    }

    const startFeed = (feedListener: FeedListener): InflateRaw => {
      feedListener.onFeed()
      const frames = new FrameReader((type, payload) => {
        isRead ||= feedListener.onFrame(type, payload)
      })
      const done = (): void => finish({ type: 'lost', failure: lostTo })
      return createInflateRaw({ finishFlush: constants.Z_SYNC_FLUSH })
        .on('data', (bytes: Buffer) => {
          try {
            frames.push(bytes)
            if (isRead) done()
          } catch {
            finish({ type: 'lost', failure: failureOf('relay_garbled') })
          }
        })
        .on('end', done)
        .on('error', done)
    }

    const stop = way.send(request, {
      onHead: (received) => {
        head = received
        const impostor = notFromRelay(head)
        if (impostor) lose(impostor)
        else if (listener && head.status === 200) inflater = startFeed(listener)
      },
      onData: (chunk) => {
        if (inflater) {
          listener?.onWireBytes(chunk.length)
          inflater.write(chunk)
        } else if (text.length < MAX_NOTICE_LENGTH) text += chunk.toString()
      },
      onEnd: (cut) => {
        const notice = parseJson(text)
        if (head && !cut && Schema.is(Notice)(notice)) finish({ type: 'notice', status: head.status, notice })
        else queueMicrotask(() => lose(cut))
      },
    })
    return Effect.sync(() => {
      stop()
      inflater?.destroy()
    })
  })
}
