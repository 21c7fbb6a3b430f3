import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type ApiError, asApiError, change } from '../api/client.ts'
import type { Run } from '../api/shapes.ts'
import { linkTo } from '../lib/address.ts'
import { Store, useStore } from '../lib/store.ts'
import { Card } from '../ui/card.tsx'
import { Problem } from '../ui/problem.tsx'
import { Notice } from '../ui/tone.tsx'
import { RUNS } from './summary.tsx'
import { words } from './words.ts'

const FIELDS = ['paths', 'plugin', 'filter', 'dsh'] as const

/** Outlasts the form, since the next run is usually the same again. */
const typed = new Store({ paths: '', plugin: '', filter: '', dsh: '' })

function optionsOf({ paths, plugin, filter, dsh }: typeof typed.value): Run['options'] {
  const given = (text: string): string | undefined => text.trim() || undefined
  return {
    paths: paths.split(/[,，]/).flatMap((path) => given(path) ?? []),
    plugin: given(plugin),
    filter: given(filter),
    dsh: given(dsh),
  }
}

export function NewRun(): VNode {
  const t = words()
  const texts = useStore(typed)
  const [isStarting, setStarting] = useState(false)
  const [error, setError] = useState<ApiError>()

  async function start(event: Event): Promise<void> {
    event.preventDefault()
    if (isStarting) return
    setStarting(true)
    try {
      location.hash = linkTo('windtunnel', (await change<Run>('POST', RUNS, optionsOf(texts))).id)
    } catch (reason) {
      setError(asApiError(reason))
      setStarting(false)
    }
  }

  return (
    <Card title={t.newRun}>
      <form class="stack padded" onSubmit={(event) => void start(event)}>
        <div class="run-fields">
          {FIELDS.map((name) => (
            <div key={name}>
              <label for={name}>{t.fields[name].label}</label>
              <input
                id={name}
                aria-describedby={`${name}-hint`}
                spellcheck={false}
                value={texts[name]}
                onInput={(event) => typed.set({ ...typed.value, [name]: event.currentTarget.value })}
              />
              <p id={`${name}-hint`}>{t.fields[name].hint}</p>
            </div>
          ))}
        </div>
        {error && (
          <Notice tone="crit">
            <Problem error={error} />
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
