import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type ApiError, asApiError } from '../api/client.ts'
import { codeRefused, signIn } from '../api/session.ts'
import { useStore } from '../lib/store.ts'
import { Problem } from '../ui/problem.tsx'
import { words } from './words.ts'

/** `how` has its commands between backticks. */
export function SignIn({ title, how }: { title: string; how: string }): VNode {
  const t = words()
  const [token, setToken] = useState('')
  const [error, setError] = useState<ApiError>()
  const addressProblem = useStore(codeRefused) && t.codeRefused
  const problem = error ? error.code === 'unauthorized' ? t.wrongToken : <Problem error={error} /> : addressProblem

  const submit = (event: Event): void => {
    event.preventDefault()
    signIn(token.trim()).then(
      () => setError(undefined),
      (reason) => setError(asApiError(reason)),
    )
    setToken('')
  }
  return (
    <form class="card sign-in" aria-label={t.signIn} onSubmit={submit}>
      <div>
        <h2>{title}</h2>
        <p class="muted">{how.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}</p>
      </div>
      <div class="actions">
        {/* Not of type password, which the browser would offer to save to disk. */}
        <input
          class="secret"
          aria-label={t.token}
          placeholder={t.token}
          autocomplete="off"
          spellcheck={false}
          required
          value={token}
          onInput={(event) => setToken(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t.signIn}
        </button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  )
}
