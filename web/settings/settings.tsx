import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { change } from '../api/client.ts'
import type { ParamDef, Params, ParamsChange } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { language } from '../lib/language.ts'
import { Action } from '../ui/action.tsx'
import { Card, Empty, Loaded } from '../ui/parts.tsx'
import { toast } from '../ui/toast.tsx'
import { PARAMS, Setting } from './setting.tsx'
import { words } from './words.ts'

function matches({ key, description, effect }: ParamDef, search: string): boolean {
  const text = [key, description[language.value], effect[language.value]].join(' ')
  return text.toLowerCase().includes(search.trim().toLowerCase())
}

function Groups({ defs, params }: { defs: ParamDef[]; params: Params }): VNode {
  const t = words()
  if (defs.length === 0) return <Empty>{t.noMatch}</Empty>
  return (
    <>
      {[...Map.groupBy(defs, ({ group }) => group)].map(([group, members]) => (
        <Card key={group} title={t.groups[group]}>
          <ul class="rows">
            {members.map((def) => (
              <Setting key={def.key} def={def} params={params} />
            ))}
          </ul>
        </Card>
      ))}
    </>
  )
}

export function Settings(): VNode {
  const t = words()
  const definitions = useResource<{ defs: ParamDef[] }>('/api/weaknet/param-defs')
  const current = useResource<{ params: Params }>(PARAMS, { everyMs: 2000 })
  const [search, setSearch] = useState('')
  // As a key, this drops what was typed into the fields and refused.
  const [resets, setResets] = useState(0)

  async function reset(): Promise<void> {
    const { warning } = await change<ParamsChange>('DELETE', PARAMS)
    setResets(resets + 1)
    toast(warning ?? t.resetDone, warning ? 'warn' : 'ok')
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
        {({ defs }) => (
          <Loaded resource={current}>
            {({ params }) => <Groups key={resets} defs={defs.filter((def) => matches(def, search))} params={params} />}
          </Loaded>
        )}
      </Loaded>
    </>
  )
}
