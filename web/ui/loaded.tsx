import type { ComponentChildren, VNode } from 'preact'
import type { Resource } from '../api/use-resource.ts'
import { Empty } from './card.tsx'
import { Problem } from './problem.tsx'
import { Notice } from './tone.tsx'
import { words } from './words.ts'

interface LoadedProps<Shape> {
  resource: Resource<Shape>
  children: (data: Shape) => ComponentChildren
}

export function Loaded<Shape>({ resource: { data, error }, children }: LoadedProps<Shape>): VNode {
  // That the server is gone is said once, at the top of the page.
  const problem = error && error.code !== 'unreachable' && (
    <Notice tone="crit">
      <Problem error={error} />
    </Notice>
  )
  return (
    <>
      {problem}
      {data === undefined ? !error && <Empty>{words().loading}</Empty> : children(data)}
    </>
  )
}
