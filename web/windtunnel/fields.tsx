import type { ComponentChildren, VNode } from 'preact'
import { useStore } from '../lib/store.ts'
import { type Form, form, type TextField } from './form.ts'
import { words } from './words.ts'

type Name = TextField | 'profile' | 'update'

const LONGEST_LIMIT_MS = 86_400_000

/** A case file sets these for itself. */
const OF_PLUGIN: Name[] = ['config', 'profile', 'disableRows']

const put = (changes: Partial<Form>): void => form.set({ ...form.value, ...changes })

function Labelled({ name, children }: { name: Name; children: ComponentChildren }): VNode {
  const { label, hint } = words().fields[name]
  return (
    <div>
      <label for={name}>{label}</label>
      {children}
      <p id={`${name}-hint`}>{hint}</p>
    </div>
  )
}

function Control({ name }: { name: Name }): VNode {
  const typed = useStore(form)
  const common = {
    id: name,
    'aria-describedby': `${name}-hint`,
    disabled: OF_PLUGIN.includes(name) && !typed.plugin.trim(),
  }
  if (name === 'update') {
    return <input {...common} type="checkbox" checked={typed.update} onChange={() => put({ update: !typed.update })} />
  }
  if (name === 'profile') {
    return (
      <select
        {...common}
        value={typed.profile}
        onChange={(event) => put({ profile: event.currentTarget.value as Form['profile'] })}
      >
        <option value="">{words().automaticProfile}</option>
        <option>headless</option>
        <option>web</option>
      </select>
    )
  }
  const onInput = (event: { currentTarget: { value: string } }): void => put({ [name]: event.currentTarget.value })
  const text = { ...common, spellcheck: false, value: typed[name], onInput }
  if (name === 'timeoutMs') return <input {...text} type="number" min={1} max={LONGEST_LIMIT_MS} />
  const hasLines = name === 'paths' || name === 'config' || name === 'dsh'
  return hasLines ? <textarea {...text} rows={typed[name].split('\n').length} /> : <input {...text} />
}

export function Fields({ names }: { names: Name[] }): VNode {
  return (
    <div class="run-fields">
      {names.map((name) => (
        <Labelled key={name} name={name}>
          <Control name={name} />
        </Labelled>
      ))}
    </div>
  )
}
