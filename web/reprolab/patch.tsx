import type { VNode } from 'preact'
import { readText } from '../api/client.ts'
import type { Proof } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { Card } from '../ui/card.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Downloads } from '../ui/runs.tsx'
import { Notice } from '../ui/tone.tsx'
import { words } from './words.ts'

/** A line is an element, and a patch with a lock file in it would stall the page. */
const LINES_SHOWN = 3000
const KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' }

/** Only inside a hunk does a sign mean a change, and there `--- x` is a removed line, not a header. */
function colour(lines: string[]): VNode[] {
  let isInHunk = false
  return lines.map((line, index) => {
    if (line.startsWith('diff ')) isInHunk = false
    if (line.startsWith('@@')) isInHunk = true
    return (
      <span key={index} class={isInHunk ? KINDS[line.charAt(0)] : 'header'}>
        {`${line}\n`}
      </span>
    )
  })
}

function Diff({ text }: { text: string }): VNode {
  // The index line is two long hashes, which only git reads.
  const lines = text
    .replace(/\n$/, '')
    .split('\n')
    .filter((line) => !line.startsWith('index '))
  return (
    <>
      <pre class="diff" tabIndex={0}>
        {colour(lines.slice(0, LINES_SHOWN))}
      </pre>
      {lines.length > LINES_SHOWN && <Notice tone="idle">{words().longPatch(lines.length - LINES_SHOWN)}</Notice>}
    </>
  )
}

interface PatchProps {
  name: 'test' | 'fix'
  patch: NonNullable<Proof['test']>
  runPath: string
}

export function Patch({ name, patch: { secretsIn }, runPath }: PatchProps): VNode {
  const t = words()
  const fileName = `${name}.patch`
  const path = `${runPath}/${fileName}`
  const file = useResource(path, { read: readText })
  return (
    <Card title={t.patches[name]} actions={<Downloads files={[{ label: fileName, name: fileName, path }]} />}>
      {secretsIn.length > 0 && <Notice tone="warn">{t.secretsIn(secretsIn.join(', '))}</Notice>}
      <Loaded resource={file}>{(text) => <Diff text={text} />}</Loaded>
    </Card>
  )
}
