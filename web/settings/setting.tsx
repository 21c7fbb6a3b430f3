import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type ApiError, asApiError, sessionKey } from '../api/client.ts'
import type { ParamDef, ParamsChange, ParamValue } from '../api/shapes.ts'
import { language } from '../lib/language.ts'
import { useStore } from '../lib/store.ts'
import { confirm } from '../ui/confirm.tsx'
import { Problem } from '../ui/problem.tsx'
import { ServerText } from '../ui/server-text.tsx'
import { Control } from './controls.tsx'
import { describeDefault, toText } from './values.ts'
import { words } from './words.ts'

type Outcome = { applied: ParamsChange } | { error: ApiError }

function Feedback({ def, outcome }: { def: ParamDef; outcome: Outcome }): VNode {
  const t = words()
  if ('error' in outcome) {
    const { error } = outcome
    return (
      <p class="problem" role="alert">
        {error.code === 'invalid_params' ? t.invalid(t.range(def)) : <Problem error={error} />}
      </p>
    )
  }
  const { saved, warning } = outcome.applied
  return (
    <p class="applied" role="status" data-tone={saved ? 'ok' : 'warn'}>
      {warning ? <ServerText gloss={t.notSaved}>{warning}</ServerText> : t[saved ? 'saved' : 'notSaved']}
    </p>
  )
}

interface SettingProps {
  def: ParamDef
  value: ParamValue
  save: (fields: object) => Promise<ParamsChange>
}

export function Setting({ def, value, save }: SettingProps): VNode {
  const t = words()
  const { key } = def
  const isSignedIn = useStore(sessionKey) !== undefined
  const [outcome, setOutcome] = useState<Outcome>()
  const [draft, setDraft] = useState<string>()

  async function apply(next: unknown): Promise<void> {
    if (key === 'pruneToolResults' && next === true && !(await confirm(t.pruneQuestion))) return
    try {
      setOutcome({ applied: await save({ [key]: next }) })
      setDraft((latest) => (latest === draft ? undefined : latest))
    } catch (error) {
      setOutcome({ error: asApiError(error) })
    }
  }

  function edit(text: string | undefined): void {
    setDraft(text)
    setOutcome(undefined)
  }

  function restore(): void {
    // The button is about to go, and would take the focus with it.
    document.getElementById(key)?.focus()
    void apply(def.default)
  }

  const attributes = {
    id: key,
    disabled: !isSignedIn,
    'aria-invalid': outcome !== undefined && 'error' in outcome,
    'aria-describedby': `${key}-about ${key}-feedback`,
  }
  return (
    <li class="setting" data-type={def.type}>
      <div class="about">
        <label for={key}>{key}</label>
        <div id={`${key}-about`}>
          <p>{def.description[language.value]}</p>
          <p class="muted">{def.effect[language.value]}</p>
          <p class="limits">
            {t.rangeIs(t.range(def))} · <span>{t.defaultIs(describeDefault(def))}</span>
          </p>
        </div>
      </div>
      <div class="control">
        <Control {...{ def, value, draft, attributes, edit }} apply={(next) => void apply(next)} />
        {isSignedIn && toText(value) !== toText(def.default) && (
          <button type="button" class="link" onClick={restore}>
            {t.restore}
          </button>
        )}
        <div id={`${key}-feedback`}>{outcome && <Feedback def={def} outcome={outcome} />}</div>
      </div>
    </li>
  )
}
