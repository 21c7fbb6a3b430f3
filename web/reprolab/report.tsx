import type { VNode } from 'preact'
import type { ProofReport } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { Card, Part } from '../ui/card.tsx'
import { Bullets, Disclosure } from '../ui/folding.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Downloads } from '../ui/runs.tsx'
import { Badge, Notice } from '../ui/tone.tsx'
import { TextFile } from './output.tsx'
import { TONES } from './summary.tsx'
import { words } from './words.ts'

const FILES = ['report.md', 'report.json']

export function Report({ staleBecause, runPath }: { staleBecause: string | null; runPath: string }): VNode {
  const t = words()
  // A report can be written again between two looks at its run, and nothing there would show it.
  const report = useResource<ProofReport>(`${runPath}/report.json`, { everyMs: 5000 })
  const files = FILES.map((name) => ({ label: name, name, path: `${runPath}/${name}` }))
  return (
    <Card title={t.report} actions={<Downloads files={files} />}>
      <Loaded resource={report}>
        {({ verdict, summary, caveats, notProved, createdAt }) => (
          <div class="stack padded">
            {staleBecause && (
              <Notice tone="warn">
                {t.stale} {staleBecause}.
              </Notice>
            )}
            <p>
              <Badge tone={TONES[verdict]}>{t.verdicts[verdict]}</Badge> {summary}
            </p>
            <Bullets title={t.caveats} items={caveats} />
            <Bullets title={t.notProved} items={notProved} />
            <Part title={t.replay}>
              <code>ballast reprolab replay report.json</code>
            </Part>
            <Disclosure summary={t.wholeReport}>
              <TextFile key={createdAt} path={`${runPath}/report.md`} />
            </Disclosure>
          </div>
        )}
      </Loaded>
    </Card>
  )
}
