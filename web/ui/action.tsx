import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { asApiError, sessionKey } from '../api/client.ts'
import { useStore } from '../lib/store.ts'
import { confirm, type Question } from './confirm.tsx'
import { Problem } from './problem.tsx'
import { toast } from './toast.tsx'
import { words } from './words.ts'

interface ActionProps {
  run: () => Promise<unknown>
  /** Asked first. */
  question?: Question
  /** Said afterwards. */
  done?: string
  primary?: boolean
  children: ComponentChildren
}

/** A button that asks something of the server: off until signed in, busy meanwhile, and never silent about a failure. */
export function Action({ run, question, done, primary = false, children }: ActionProps): VNode {
  const isSignedIn = useStore(sessionKey) !== undefined
  const [isBusy, setBusy] = useState(false)

  async function act(): Promise<void> {
    if (isBusy || (question && !(await confirm(question)))) return
    setBusy(true)
    try {
      await run()
      if (done) toast(done)
    } catch (error) {
      toast(<Problem error={asApiError(error)} />, 'crit')
    }
    setBusy(false)
  }

  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      disabled={!isSignedIn}
      title={isSignedIn ? undefined : words().needsSignIn}
      // `disabled` would drop the keyboard's focus.
      aria-disabled={isBusy || undefined}
      onClick={() => void act()}
    >
      {children}
    </button>
  )
}
