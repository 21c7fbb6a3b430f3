import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { change } from '../api/client.ts'
import type { ParamDef, Params, ParamsChange } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { language } from '../lib/language.ts'
import { Action } from '../ui/action.tsx'
import { Card, Empty } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Said } from '../ui/said.tsx'
import { toast } from '../ui/toast.tsx'
import { Setting } from './setting.tsx'
import { titleOf } from './titles.ts'
import { words } from './words.ts'

const PARAMS = '/api/weaknet/params'

function matches({ key, group, description, effect }: ParamDef, search: string): boolean {
  const text = [key, titleOf(key), words().groups[group], description[language.value], effect[language.value]].join(' ')
  return text.toLowerCase().includes(search.trim().toLowerCase())
}

export function Settings(): VNode {
  const t = words()
  const definitions = useResource<{ defs: ParamDef[] }>('/api/weaknet/param-defs')
  const current = useResource<{ params: Params }>(PARAMS, { everyMs: 2000 })
  const [search, setSearch] = useState('')
  // As a key, this drops what was typed into the fields and refused.
  const [resets, setResets] = useState(0)

  async function send(method: 'PATCH' | 'DELETE', fields?: object): Promise<ParamsChange> {
    const answer = await change<ParamsChange>(method, PARAMS, fields)
    current.replace(answer)
    return answer
  }

  async function reset(): Promise<void> {
    const { localized } = await send('DELETE')
    setResets(resets + 1)
    if (localized) toast(<Said message={localized.warning} />, 'warn')
    else toast(t.resetDone)
  }

  function groups(defs: ParamDef[], params: Params): VNode | VNode[] {
    const found = defs.filter((def) => matches(def, search))
    if (found.length === 0) return <Empty>{t.noMatch}</Empty>
    return [...Map.groupBy(found, ({ group }) => group)].map(([group, members]) => (
      <Card key={`${group} ${resets}`} title={t.groups[group]}>
        <ul class="rows">
          {members.map((def) => (
            <Setting key={def.key} def={def} value={params[def.key]} save={(fields) => send('PATCH', fields)} />
          ))}
        </ul>
      </Card>
    ))
  }

  return (
    <>
      <div class="spread">
        <input
          type="search"
          class="search"
          aria-label={t.search}
          placeholder={t.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Action run={reset} question={t.resetQuestion}>
          {t.reset}
        </Action>
      </div>
      <Loaded resource={definitions}>
        {({ defs }) => <Loaded resource={current}>{({ params }) => groups(defs, params)}</Loaded>}
      </Loaded>
    </>
  )
}
