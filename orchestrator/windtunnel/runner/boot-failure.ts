import { TimeoutError } from 'p-timeout'
import { messageOf, UserError } from '../../../common/errors.ts'
import type { Exit } from '../../process/start.ts'
import { describeExit, show } from '../support/text.ts'
import { BOOT_LIMIT_MS, type Job } from './protocol.ts'

export interface BootFailure {
  error: unknown
  /** Present if the process has ended. */
  exit: Exit | undefined
  stderr: string
  /** Known once the probe has answered. */
  version: string | undefined
}

function causeOf({ error, exit, version }: BootFailure, { dsh, subject, boot }: Job): string {
  if (exit) return `${dsh} ${describeExit(exit)} before the probe inside it answered. Is it DSH 0.1.0-rc.8 or later?`
  if (error instanceof TimeoutError) return `DSH did not start within ${BOOT_LIMIT_MS / 1000} s.`
  const changesRows = subject.patch.some(({ insert }) => !insert) || boot.disableRows?.length
  const setUp = `DSH ${version ?? dsh}${changesRows ? ' with the rows that this case changes' : ''}`
  return `Windtunnel does not understand ${setUp}, so the plugin was not tried. With a plugin that is known to be sound, ${messageOf(error)}.`
}

export function explainBootFailure(failure: BootFailure, job: Job): string {
  if (failure.error instanceof UserError) return failure.error.message
  const taken = /duplicate loader entry id: (\S+)/.exec(failure.stderr)?.[1]
  if (taken) return `The plugin inserts a row whose id ${show(taken)} is taken. Give it another id.`
  return `${causeOf(failure, job)}\n${failure.stderr}`.trim()
}
