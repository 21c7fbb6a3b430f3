import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { ParamDef, ParamValue } from '../api/shapes.ts'
import { titleOfOption } from './titles.ts'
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
        <option key={option} value={option}>
          {titleOfOption(option)}
        </option>
      ))}
    </select>
  )
}

/** A stored name that is no option is listed too, so that it can be seen and taken off. */
function Checklist({ def, value, attributes: { id, disabled }, apply }: ControlProps): VNode {
  const chosen = value as readonly string[]
  const options = def.options ?? []
  const all = [...new Set([...options, ...chosen])]
  return (
    <fieldset id={id} class="checklist" disabled={disabled} aria-label={id} tabIndex={-1}>
      {all.map((name) => (
        <label key={name} data-tone={options.includes(name) ? undefined : 'warn'}>
          <input
            type="checkbox"
            checked={chosen.includes(name)}
            onChange={() => apply(all.filter((one) => chosen.includes(one) !== (one === name)))}
          />
          {options.includes(name) ? titleOfOption(name) : words().unknownName} <code>{name}</code>
        </label>
      ))}
    </fieldset>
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
  // Back and a search take the field away without a blur.
  const leave = useRef(() => {})
  leave.current = () => {
    if (!isSent.current) commit()
  }
  useEffect(() => () => leave.current(), [])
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
        onBlur={() => leave.current()}
      />
      <span>{inPlainUnits(def, fromText(def, text))}</span>
    </div>
  )
}

export function Control(props: ControlProps): VNode {
  if (props.def.type === 'boolean') return <Switch {...props} />
  if (props.def.type === 'string[]') return <Checklist {...props} />
  return props.def.type === 'enum' ? <Choice {...props} /> : <Field {...props} />
}
