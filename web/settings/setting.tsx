import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { type ApiError, asApiError, sessionKey } from '../api/client.ts'
import type { ParamDef, ParamsChange, ParamValue } from '../api/shapes.ts'
import { language } from '../lib/language.ts'
import { useStore } from '../lib/store.ts'
import { confirm } from '../ui/confirm.tsx'
import { Problem } from '../ui/problem.tsx'
import { Said } from '../ui/said.tsx'
import { toast } from '../ui/toast.tsx'
import { Control } from './controls.tsx'
import { titleOf } from './titles.ts'
import { describeDefault, toText } from './values.ts'
import { words } from './words.ts'

type Outcome = { applied: ParamsChange } | { error: ApiError }

function Refusal({ def, error }: { def: ParamDef; error: ApiError }): VNode {
  const t = words()
  return error.code === 'invalid_params' ? <>{t.invalid(t.range(def))}</> : <Problem error={error} />
}

function Feedback({ def, outcome }: { def: ParamDef; outcome: Outcome }): VNode {
  if ('error' in outcome) {
    return (
      <p class="problem" role="alert">
        <Refusal def={def} error={outcome.error} />
      </p>
    )
  }
  const { saved, localized } = outcome.applied
  return (
    <p class="applied" role="status" data-tone={saved && !localized ? 'ok' : 'warn'}>
      {localized ? <Said message={localized.warning} /> : words()[saved ? 'saved' : 'notSaved']}
    </p>
  )
}

/** For a setting that is no longer on show, where its feedback would go unseen. */
function announce(def: ParamDef, outcome: Outcome | undefined): void {
  if (!outcome) return
  const title = <strong>{titleOf(def.key)} · </strong>
  if ('error' in outcome) toast([title, <Refusal key="why" def={def} error={outcome.error} />], 'crit')
  else if (outcome.applied.localized)
    toast([title, <Said key="why" message={outcome.applied.localized.warning} />], 'warn')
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

  const onShow = useRef<{ outcome?: Outcome | undefined } | undefined>({})
  if (onShow.current) onShow.current.outcome = outcome
  useEffect(
    () => () => {
      const last = onShow.current?.outcome
      onShow.current = undefined
      if (last && 'error' in last) announce(def, last)
    },
    [],
  )

  async function apply(next: unknown): Promise<void> {
    if (key === 'pruneToolResults' && next === true && !(await confirm(t.pruneQuestion))) return
    const result: Outcome = await save({ [key]: next }).then(
      (applied) => ({ applied }),
      (error: unknown) => ({ error: asApiError(error) }),
    )
    if (!onShow.current) return announce(def, result)
    onShow.current.outcome = result
    setOutcome(result)
    if ('applied' in result) setDraft((latest) => (latest === draft ? undefined : latest))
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
        <label for={key} class="title">
          {titleOf(key)}
        </label>{' '}
        <label for={key} class="key">
          {key}
        </label>
        <div id={`${key}-about`}>
          <p>{def.description[language.value]}</p>
          <p class="muted">{def.effect[language.value]}</p>
          <p class="limits">
            {!def.options && `${t.rangeIs(t.range(def))} · `}
            <span>{t.defaultIs(describeDefault(def))}</span>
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
