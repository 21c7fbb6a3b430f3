import { basename, resolve } from 'node:path'
import { UserError } from '../../common/errors.ts'
import type { Dsh } from '../dsh/releases.ts'

/** A path is made absolute, since dsh is also run in other folders. */
export function dshFlag(bin = 'dsh'): Dsh {
  if (bin === '') throw new UserError('--dsh must not be empty.')
  return { bin: basename(bin) === bin ? bin : resolve(bin), env: process.env }
}
