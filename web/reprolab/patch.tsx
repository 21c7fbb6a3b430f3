import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Proof } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { Card, Empty } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Downloads } from '../ui/runs.tsx'
import { Notice } from '../ui/tone.tsx'
import { Diff, readDiff } from './diff.tsx'
import { words } from './words.ts'

/** A patch does not say which encoding its files have, and a guess could show other code than ran. The reader chooses. */
const ENCODINGS = ['UTF-8', 'GBK', 'Big5', 'Shift_JIS', 'EUC-KR', 'Windows-1252']

function Decoded({ path, encoding }: { path: string; encoding: string }): VNode {
  const file = useResource(path, { read: (response) => readDiff(response, encoding) })
  return <Loaded resource={file}>{(lines) => <Diff lines={lines} />}</Loaded>
}

interface PatchProps {
  name: 'test' | 'fix'
  patch: NonNullable<Proof['test']>
  runPath: string
}

export function Patch({ name, patch: { files, secretsIn }, runPath }: PatchProps): VNode {
  const t = words()
  const [encoding, setEncoding] = useState('UTF-8')
  if (files.length === 0) {
    return (
      <Card title={t.patches[name]}>
        <Empty>{t.emptyPatches[name]}</Empty>
      </Card>
    )
  }
  const fileName = `${name}.patch`
  const path = `${runPath}/${fileName}`
  const actions = (
    <>
      <label class="encoding">
        <span class="detail">{t.encoding}</span>
        <select value={encoding} onChange={(event) => setEncoding(event.currentTarget.value)}>
          {ENCODINGS.map((label) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </label>
      <Downloads files={[{ label: fileName, name: fileName, path }]} />
    </>
  )
  return (
    <Card title={t.patches[name]} actions={actions}>
      {secretsIn.length > 0 && <Notice tone="warn">{t.secretsIn(secretsIn.join(', '))}</Notice>}
      <Decoded key={encoding} path={path} encoding={encoding} />
    </Card>
  )
}
