import type { Activity } from '../activity/activity.ts'
import type { Call, Generation } from '../flight/outgoing.ts'
import type { ReplyLog } from '../reply/log.ts'

export interface TapeOptions {
  /** `strict` is a replay that refuses a request which has drifted. */
  mode: 'record' | 'replay' | 'strict'
  folder: string
  /** A recording may be played more than once, as on a server that stays. */
  repeats: boolean
  cwd: string
  env: NodeJS.ProcessEnv
  /** Hears of drift and of failures as they happen. The text may have several lines, and quotes prompts. */
  tell: (text: string) => void
}

/** Answers in place of the cache and the providers. It throws a `UserError` for what it cannot answer. */
export interface TapeSource {
  answer(generation: Generation): Promise<ReplyLog>
  refuse(call: Call): never
}

export interface Tape {
  source?: TapeSource
  listen?(activity: Activity): void
  /** Call it once the server has stopped. */
  finish(): Promise<{ isGood: boolean; summary: string }>
}
