import type { VNode } from 'preact'
import { messageIn } from '../../common/message.ts'
import { readText } from '../api/client.ts'
import { type Proof, type ProofReport } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { language } from '../lib/language.ts'
import { Card, Code, Part } from '../ui/card.tsx'
import { Disclosure } from '../ui/folding.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Downloads } from '../ui/runs.tsx'
import { Said } from '../ui/said.tsx'
import { Badge, Notice } from '../ui/tone.tsx'
import { Command, Sentences } from './sentences.tsx'
import { TONES } from './summary.tsx'
import { words } from './words.ts'

const FILES = ['report.md', 'report.json']

function Markdown({ path }: { path: string }): VNode {
  const file = useResource(path, { read: readText })
  return <Loaded resource={file}>{(text) => <Code>{text}</Code>}</Loaded>
}

function Findings({ report, runPath }: { report: ProofReport; runPath: string }): VNode {
  const t = words()
  const { verdict, caveats, notProved, localized, createdAt, head, uncommitted } = report
  return (
    <div class="stack padded">
      <p>
        <Badge tone={TONES[verdict]}>{t.verdicts[verdict]}</Badge> <Said message={messageIn(report, 'summary')} />
      </p>
      {head && (
        <Part title={t.head}>
          <p>
            <code>{head}</code> {uncommitted && t.uncommitted}
          </p>
        </Part>
      )}
      {caveats.length > 0 && (
        <Part title={t.caveats}>
          <Sentences messages={localized?.caveats} english={caveats} />
        </Part>
      )}
      <section class="notice not-proved" data-tone="warn" aria-label={t.notProved}>
        <h3>{t.notProved}</h3>
        <Sentences messages={localized?.notProved} english={notProved} />
      </section>
      <Part title={t.toReplay}>
        <Command>ballast reprolab replay report.json</Command>
      </Part>
      <Disclosure summary={t.wholeReport}>
        <Markdown key={createdAt} path={`${runPath}/report.md`} />
      </Disclosure>
    </div>
  )
}

export function Report({ state, runPath }: { state: NonNullable<Proof['report']>; runPath: string }): VNode {
  const t = words()
  // A report can be written again between two looks at its run, and nothing there would show it.
  const report = useResource<ProofReport>(`${runPath}/report.json`, { everyMs: 5000 })
  const files = FILES.map((name) => ({ label: name, name, path: `${runPath}/${name}` }))
  return (
    <Card title={t.report} actions={<Downloads files={files} />}>
      {state.localized && <Notice tone="warn">{t.stale(state.localized.staleBecause[language.value])}</Notice>}
      <Loaded resource={report}>{(data) => <Findings report={data} runPath={runPath} />}</Loaded>
    </Card>
  )
}
