import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { ParamDef, ParamValue } from '../api/shapes.ts'
import { fromText, inPlainUnits, toText } from './values.ts'
import { words } from './words.ts'

interface ControlProps {
  def: ParamDef
  value: ParamValue
  /** What has been typed and is not yet in force. */
  draft: string | undefined
  attributes: { id: string; disabled: boolean }
  edit: (draft: string | undefined) => void
  apply: (value: unknown) => void
}

function Switch({ value, attributes, apply }: ControlProps): VNode {
  return (
    <button
      {...attributes}
      type="button"
      class="switch"
      role="switch"
      aria-checked={value === true}
      onClick={() => apply(!value)}
    />
  )
}

function Choice({ def, value, attributes, apply }: ControlProps): VNode {
  return (
    <select {...attributes} value={toText(value)} onChange={(event) => apply(event.currentTarget.value)}>
      {def.options?.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  )
}

/** Applies on Enter and on leaving, since half a number is often a valid one. Escape drops the draft. */
function Field({ def, value, draft, attributes, edit, apply }: ControlProps): VNode {
  const text = draft ?? toText(value)
  const isSent = useRef(false)
  const type = (typed: string): void => {
    isSent.current = false
    edit(typed)
  }
  const commit = (): void => {
    isSent.current = true
    if (draft !== undefined) apply(fromText(def, draft))
  }
  const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
    if (isComposing) return
    if (key === 'Enter') commit()
    if (key === 'Escape') edit(undefined)
  }
  return (
    <div class="field">
      <input
        {...attributes}
        value={text}
        placeholder={words().empty}
        inputMode={def.type.endsWith('number') ? 'decimal' : 'text'}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => isSent.current || commit()}
      />
      <span>{inPlainUnits(def, fromText(def, text))}</span>
    </div>
  )
}

export function Control(props: ControlProps): VNode {
  if (props.def.type === 'boolean') return <Switch {...props} />
  return props.def.type === 'enum' ? <Choice {...props} /> : <Field {...props} />
}
