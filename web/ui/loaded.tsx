import type { ComponentChildren, VNode } from 'preact'
import type { Resource } from '../api/use-resource.ts'
import { Empty } from './card.tsx'
import { Notice } from './tone.tsx'
import { explain, words } from './words.ts'

interface LoadedProps<Shape> {
  resource: Resource<Shape>
  children: (data: Shape) => ComponentChildren
}

export function Loaded<Shape>({ resource: { data, error }, children }: LoadedProps<Shape>): VNode {
  // That the server is gone is said once, at the top of the page.
  const problem = error && error.code !== 'unreachable' && <Notice tone="crit">{explain(error)}</Notice>
  return (
    <>
      {problem}
      {data === undefined ? !problem && <Empty>{words().loading}</Empty> : children(data)}
    </>
  )
}
