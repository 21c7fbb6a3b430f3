import { TimeoutError } from 'p-timeout'
import { causeOf, UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import type { Exit } from '../../process/start.ts'
import { describeExit, show, withOutput } from '../support/text.ts'
import { booting } from './messages.ts'
import { BOOT_LIMIT_MS, type Job } from './protocol.ts'

export class SelfCheckFailed extends Error {
  readonly oddity: Message

  constructor(oddity: Message) {
    super(oddity.en)
    this.oddity = oddity
  }
}

export interface BootFailure {
  error: unknown
  /** Present if the process has ended. */
  exit: Exit | undefined
  stderr: string
  /** Known once the probe has answered. */
  version: string | undefined
}

function diagnose({ error, exit, version }: BootFailure, { dsh, subject, boot }: Job): Message {
  if (exit) return booting.ended({ program: dsh, exit: describeExit(exit) })
  if (error instanceof TimeoutError) return booting.tooSlow({ seconds: BOOT_LIMIT_MS / 1000 })
  const changesRows = subject.patch.some(({ insert }) => !insert) || boot.disableRows?.length
  const release = version ?? dsh
  const setUp = changesRows ? booting.withRows({ dsh: release }) : release
  return booting.misunderstood({
    dsh: setUp,
    problem: error instanceof SelfCheckFailed ? error.oddity : causeOf(error),
  })
}

export function explainBootFailure(failure: BootFailure, job: Job): Message {
  if (failure.error instanceof UserError) return causeOf(failure.error)
  const taken = /duplicate loader entry id: (\S+)/.exec(failure.stderr)?.[1]
  return taken ? booting.idTaken({ row: show(taken) }) : withOutput(diagnose(failure, job), failure.stderr)
}
