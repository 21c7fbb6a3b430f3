import type { ReplyContent } from '../dialects/reply-content.ts'
import { type Failure, failureOf } from '../failure.ts'
import type { Params } from '../params/definitions.ts'
import { flawsOf } from '../reply/flaws.ts'
import type { Inspector } from '../reply/inspector.ts'
import { failed, type Outcome } from '../reply/outcome.ts'

/** The last try gets twice the room, in case the repetition is meant. Beyond that it could run to 256,000 tokens. */
const LAST_LOOP_TOKENS = 6000

export interface FlawCheck {
  content: ReplyContent
  offersTools: boolean
  checks: Params['flawChecks']
  mayAskAgain(): boolean
  /** The reply goes to the client all the same. */
  onKept(flaw: Failure): void
}

/** Fails an attempt whose reply is flawed, for as long as it may be asked for again. */
export function checkingFlaws(inspector: Inspector, check: FlawCheck): Inspector {
  const { content, offersTools, checks } = check
  const review = (outcome: Outcome): Outcome => {
    const flaw = outcome.type === 'whole' && flawsOf(content, offersTools).find((one) => checks.includes(one))
    if (flaw && check.mayAskAgain()) return failed(failureOf(flaw))
    if (flaw) check.onKept(failureOf(flaw))
    return outcome
  }
  return {
    push(chunk) {
      const outcome = inspector.push(chunk)
      if (outcome) return review(outcome)
      const looped = checks.includes('loop') && !inspector.finished ? content.loopedTokens(offersTools) : 0
      return looped >= LAST_LOOP_TOKENS || (looped > 0 && check.mayAskAgain()) ? failed(failureOf('loop')) : undefined
    },
    end: (cut) => review(inspector.end(cut)),
    get finished() {
      return inspector.finished
    },
  }
}
