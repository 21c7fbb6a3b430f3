import { RepetitionDetector } from './repetition.ts'

export interface ToolCall {
  name: string
  /** JSON text. Undefined where the format gives it parsed, or the tool takes free text. */
  args: string | undefined
}

/** `stop`: the model is done. `call`: it waits for a tool. `other`: a reason that says nothing of the content. */
export type Finish = 'stop' | 'call' | 'length' | 'filter' | 'other'

/** A leaked call is looked for in this much of the answer's end. */
const KEPT_TEXT_LENGTH = 256 * 1024

/** What a reply says, in the same terms for every format. A judge fills it in. */
export class ReplyContent {
  finish: Finish = 'other'
  calls: ToolCall[] = []
  /** Something other than text that is an answer all the same, such as an image or a hosted tool's result. */
  hasOtherAnswer = false
  /** The end of the answer. */
  text = ''
  readonly #reasoningLoops = new RepetitionDetector()
  readonly #textLoops = new RepetitionDetector()

  /** Repetition can be what was asked for: in a call's arguments, which hold files, and in a plain chat's answer. */
  loopedTokens(offersTools: boolean): number {
    return Math.max(this.#reasoningLoops.loopedTokens, offersTools ? this.#textLoops.loopedTokens : 0)
  }

  addReasoning(piece: unknown): void {
    if (typeof piece === 'string') this.#reasoningLoops.add(piece)
  }

  addText(piece: unknown): void {
    if (typeof piece !== 'string') return
    this.#textLoops.add(piece)
    this.text += piece
    if (this.text.length > 2 * KEPT_TEXT_LENGTH) this.text = this.text.slice(-KEPT_TEXT_LENGTH)
  }
}
