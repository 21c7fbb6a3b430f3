import type { VNode } from 'preact'
import type { ProofReport } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { Card, Part } from '../ui/card.tsx'
import { Bullets, Disclosure } from '../ui/folding.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Downloads } from '../ui/runs.tsx'
import { Original, ServerText } from '../ui/server-text.tsx'
import { Badge, Notice } from '../ui/tone.tsx'
import { reportGloss } from './glosses.ts'
import { TextFile } from './output.tsx'
import { TONES } from './summary.tsx'
import { words } from './words.ts'

const FILES = ['report.md', 'report.json']

function Findings({ report, runPath }: { report: ProofReport; runPath: string }): VNode {
  const t = words()
  const { verdict, summary, caveats, notProved, createdAt, head, uncommitted } = report
  return (
    <div class="stack padded">
      <p>
        <Badge tone={TONES[verdict]}>{t.verdicts[verdict]}</Badge>{' '}
        <ServerText gloss={reportGloss(report)}>{summary}</ServerText>
      </p>
      {head && (
        <Part title={t.head}>
          <code>{head}</code> {uncommitted && t.uncommitted}
        </Part>
      )}
      <Bullets title={t.caveats} items={caveats} />
      <Bullets title={t.notProved} items={notProved} />
      <Part title={t.replay}>
        <code>ballast reprolab replay report.json</code>
      </Part>
      <Disclosure summary={t.wholeReport}>
        <TextFile key={createdAt} path={`${runPath}/report.md`} />
      </Disclosure>
    </div>
  )
}

export function Report({ staleBecause, runPath }: { staleBecause: string | null; runPath: string }): VNode {
  const t = words()
  // A report can be written again between two looks at its run, and nothing there would show it.
  const report = useResource<ProofReport>(`${runPath}/report.json`, { everyMs: 5000 })
  const files = FILES.map((name) => ({ label: name, name, path: `${runPath}/${name}` }))
  return (
    <Card title={t.report} actions={<Downloads files={files} />}>
      {staleBecause && (
        <Notice tone="warn">
          {t.stale} <Original>{`${staleBecause}.`}</Original>
        </Notice>
      )}
      <Loaded resource={report}>{(data) => <Findings report={data} runPath={runPath} />}</Loaded>
    </Card>
  )
}
