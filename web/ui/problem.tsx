import type { VNode } from 'preact'
import { type Localized, messageIn } from '../../common/message.ts'
import { Said } from './said.tsx'
import { words } from './words.ts'

/** Why the server did not do what was asked. */
export function Problem({ error }: { error: { code: string; message: string } & Localized<'message'> }): VNode {
  if (error.code === 'unreachable') return <>{words().unreachable}</>
  if (error.code === 'unauthorized') return <>{words().needsSignIn}</>
  return <Said message={messageIn(error, 'message')} />
}
