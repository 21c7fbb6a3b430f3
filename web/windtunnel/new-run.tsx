import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type ApiError, asApiError, change } from '../api/client.ts'
import type { Run } from '../api/shapes.ts'
import { linkTo } from '../lib/address.ts'
import { useStore } from '../lib/store.ts'
import { Card } from '../ui/card.tsx'
import { Disclosure } from '../ui/folding.tsx'
import { Problem } from '../ui/problem.tsx'
import { Notice } from '../ui/tone.tsx'
import { useAbout } from './about.ts'
import { Fields } from './fields.tsx'
import { form, optionsOf } from './form.ts'
import { RUNS } from './summary.tsx'
import { words } from './words.ts'

function KeptOptions(): VNode | null {
  const t = words()
  const typed = useStore(form)
  if (Object.keys(typed.others).length === 0) return null
  return (
    <p class="detail">
      {t.keptOptions} <code>{JSON.stringify(typed.others)}</code>{' '}
      <button type="button" class="link" onClick={() => form.set({ ...typed, others: {} })}>
        {t.dropOptions}
      </button>
    </p>
  )
}

export function NewRun(): VNode {
  const t = words()
  const folder = useAbout()?.folder
  const [isStarting, setStarting] = useState(false)
  const [error, setError] = useState<ApiError | SyntaxError>()
  const { timeoutMs, profile, disableRows, update } = form.value

  async function start(options: Run['options']): Promise<void> {
    setStarting(true)
    try {
      location.hash = linkTo('windtunnel', (await change<Run>('POST', RUNS, options)).id)
      form.set({ ...form.value, update: false })
    } catch (reason) {
      setError(asApiError(reason))
      setStarting(false)
    }
  }

  function submit(event: Event): void {
    event.preventDefault()
    try {
      if (!isStarting) void start(optionsOf(form.value))
    } catch (reason) {
      setError(reason as SyntaxError)
    }
  }

  return (
    <Card title={t.newRun}>
      <form class="stack padded" onSubmit={submit}>
        <p class="detail">
          {t.startFrom} <code>{folder}</code> {t.home}
        </p>
        <Fields names={['paths', 'filter', 'plugin', 'config', 'dsh']} />
        <Disclosure summary={t.moreOptions} startsOpen={Boolean(timeoutMs || profile || disableRows || update)}>
          <Fields names={['timeoutMs', 'update', 'profile', 'disableRows']} />
        </Disclosure>
        <KeptOptions />
        {error && (
          <Notice tone="crit">
            {error instanceof SyntaxError ? (
              <>
                {t.notJson} <code>{error.message}</code>
              </>
            ) : (
              <Problem error={error} />
            )}
          </Notice>
        )}
        <div class="spread">
          <p class="detail">{t.about}</p>
          <button type="submit" class="button primary" aria-disabled={isStarting || undefined}>
            {t.start}
          </button>
        </div>
      </form>
    </Card>
  )
}
