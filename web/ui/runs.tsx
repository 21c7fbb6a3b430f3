// What windtunnel's runs and reprolab's have in common.
import type { ComponentChildren, VNode } from 'preact'
import { download } from '../api/client.ts'
import { useResource } from '../api/use-resource.ts'
import { linkTo, type Section } from '../lib/address.ts'
import { Action } from './action.tsx'
import { Card, Empty } from './card.tsx'
import { Loaded } from './loaded.tsx'
import { words } from './words.ts'

interface Titled {
  title: string
  detail: string
  children: ComponentChildren
}

interface RunListProps<Run> {
  path: string
  row: (props: { run: Run }) => VNode
  /** Said while there are none. */
  children: ComponentChildren
}

export function RunList<Run extends { id: string }>({ path, row: Row, children }: RunListProps<Run>): VNode {
  const list = useResource<{ runs: Run[] }>(path, { everyMs: 3000 })
  return (
    <Card title={words().runs}>
      <Loaded resource={list}>
        {({ runs }) =>
          runs.length > 0 ? (
            <ul class="rows">
              {runs.map((run) => (
                <Row key={run.id} run={run} />
              ))}
            </ul>
          ) : (
            <Empty>{children}</Empty>
          )
        }
      </Loaded>
    </Card>
  )
}

/** A row in a list of runs. */
export function RunLink({ href, title, detail, children }: Titled & { href: string }): VNode {
  return (
    <li>
      <a class="row-link" href={href}>
        <span>
          <strong>{title}</strong>
          <span class="detail">{detail}</span>
        </span>
        {children}
      </a>
    </li>
  )
}

/** The children are the run's standing, which is announced as it changes. */
export function RunHeading({ title, detail, action, children }: Titled & { action?: ComponentChildren }): VNode {
  return (
    <div class="spread">
      <div>
        <h2 class="title">{title}</h2>
        <p class="muted">{detail}</p>
      </div>
      <span role="status" class="standing">
        {children}
      </span>
      {action}
    </div>
  )
}

export function Downloads({ files }: { files: { label: string; path: string; name: string }[] }): VNode {
  return (
    <>
      <span class="detail">{words().download}</span>
      {files.map(({ label, path, name }) => (
        <Action key={name} run={() => download(path, name)}>
          {label}
        </Action>
      ))}
    </>
  )
}

export function BackLink({ to }: { to: Section }): VNode {
  return (
    <a class="back" href={linkTo(to)}>
      <span aria-hidden="true">←</span> {words().allRuns}
    </a>
  )
}
