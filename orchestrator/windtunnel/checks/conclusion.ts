/** Keeps a case from claiming more than it has shown, for the plugin or against it. */
import { joined, type Message } from '../../../common/message.ts'
import type { Case } from '../cases/case.ts'
import { type Check, check, isFailure, tidy, warn } from '../check.ts'
import { option } from '../messages.ts'
import type { Contribution } from '../probe/protocol.ts'
import { conclusion } from './loading-messages.ts'

/** A plugin that was written for another release of DSH fails in these ways. */
const SIGNS_OF_ANOTHER_RELEASE = /^L0\.(import|config|apply|services|fiber-)|^L2\.(page|listener)/

export interface CaseFacts {
  definition: Case
  automatic: boolean
  checks: readonly Check[]
  coverage: readonly Contribution[]
  /** Why the case cannot be judged, should no check fail. */
  doubt: Message | undefined
  /** The peer ranges that exclude this DSH, as sentences. */
  excluding: readonly Message[]
}

/** `error` says why the case cannot be judged. */
export function conclude({ definition, automatic, checks, coverage, doubt, excluding }: CaseFacts): {
  checks: Check[]
  error?: Message
} {
  const isExpecting =
    definition.expect !== undefined || !!definition.script?.some((step) => step.sent ?? step.result ?? step.see)
  // A turn that ran none of the plugin's code says nothing about its behaviour.
  const hasBehaviour = isExpecting || coverage.some(({ exercised }) => exercised === 'ran')
  const shown = checks.filter(({ id, status }) => hasBehaviour || status !== 'pass' || !id.startsWith('L2'))

  const failures = checks.filter(isFailure)
  if (failures.length > 0) {
    const isExcused =
      excluding.length > 0 && !definition.expectFail && failures.some(({ id }) => SIGNS_OF_ANOTHER_RELEASE.test(id))
    return {
      checks: tidy(shown),
      error: isExcused ? conclusion.otherRelease({ facts: joined(...excluding), option: option.dsh() }) : undefined,
    }
  }

  const isIdle = !isExpecting && coverage.every(({ exercised }) => exercised === 'none')
  if (doubt) return { checks: tidy(shown), error: doubt }
  if (isIdle && automatic && coverage.length > 0) return { checks: tidy(shown), error: conclusion.nothingExercised() }
  // A tool's contract checks call its hooks and its validation.
  const isThin = !hasBehaviour && !coverage.some(({ kind, exercised }) => kind === 'tool' && exercised === 'checked')
  const thin = coverage.length > 0 ? conclusion.onlyLoaded() : conclusion.contributesNothing()
  return {
    checks: tidy([...shown, ...check('L0.coverage', [isThin && warn(thin)])]),
  }
}
