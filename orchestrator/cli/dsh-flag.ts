import { basename, resolve } from 'node:path'
import { UserError } from '../../common/errors.ts'
import type { Dsh } from '../dsh/releases.ts'
import { commandMessages } from './command-messages.ts'

/** A path is made absolute, since dsh is also run in other folders. */
export function dshFlag(bin = 'dsh'): Dsh {
  if (bin === '') throw new UserError(commandMessages.empty({ name: 'dsh' }))
  return { bin: basename(bin) === bin ? bin : resolve(bin), env: process.env }
}
