// The small pieces that every section is made of.
import type { ComponentChildren, VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { Resource } from '../api/use-resource.ts'
import { linkTo, type Section } from '../lib/address.ts'
import { explain, words } from './words.ts'

export type Tone = 'ok' | 'warn' | 'crit' | 'busy' | 'idle'

interface Parent {
  children?: ComponentChildren
}

export function Badge({ tone, children }: Parent & { tone: Tone }): VNode {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  )
}

export function Notice({ tone, children }: Parent & { tone: Tone }): VNode {
  return (
    <div class="notice" data-tone={tone} role={tone === 'crit' ? 'alert' : undefined}>
      {children}
    </div>
  )
}

interface CardProps extends Parent {
  title: string
  note?: ComponentChildren
  actions?: ComponentChildren
}

export function Card({ title, note, actions, children }: CardProps): VNode {
  const id = useId()
  return (
    <section class="card" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {note && <span class="muted">{note}</span>}
        {actions && <div class="actions">{actions}</div>}
      </header>
      {children}
    </section>
  )
}

export function Empty({ children }: Parent): VNode {
  return <p class="empty">{children}</p>
}

/** Focusable, so that the keyboard can scroll it. */
export function Code({ children }: Parent): VNode {
  return (
    <pre class="code" tabIndex={0}>
      {children}
    </pre>
  )
}

/** Terms without a value are left out. */
export function Facts({ of }: { of: [term: string, value: ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {of.flatMap(([term, value]) => (value ? [<dt key={term}>{term}</dt>, <dd key={`${term}=`}>{value}</dd>] : []))}
    </dl>
  )
}

interface DisclosureProps extends Parent {
  summary: ComponentChildren
  /** `row` fills the width of a card. */
  look?: 'row' | 'inline'
  startsOpen?: boolean
}

/** Its content exists only while it is open, so what that fetches waits until then. */
export function Disclosure({ summary, look = 'inline', startsOpen = false, children }: DisclosureProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen)
  return (
    <details class={`disclosure ${look}`} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="stack disclosed">{children}</div>}
    </details>
  )
}

/** The first `most` of `items`, or the last, with a button for the rest. */
export function Abridged({ items, most, keep }: { items: VNode[]; most: number; keep: 'first' | 'last' }): VNode {
  const [isWhole, setWhole] = useState(false)
  const hidden = isWhole ? 0 : Math.max(0, items.length - most)
  const button = hidden > 0 && (
    <li key="more" class="more">
      <button type="button" class="link" onClick={() => setWhole(true)}>
        {words().showMore(hidden)}
      </button>
    </li>
  )
  return <>{keep === 'first' ? [...items.slice(0, items.length - hidden), button] : [button, ...items.slice(hidden)]}</>
}

interface LoadedProps<Shape> {
  resource: Resource<Shape>
  children: (data: Shape) => ComponentChildren
}

export function Loaded<Shape>({ resource: { data, error }, children }: LoadedProps<Shape>): VNode {
  if (data !== undefined) return <>{children(data)}</>
  return error ? <Notice tone="crit">{explain(error)}</Notice> : <Empty>{words().loading}</Empty>
}

export function BackLink({ to }: { to: Section }): VNode {
  return (
    <a class="back" href={linkTo(to)}>
      <span aria-hidden="true">←</span> {words().allRuns}
    </a>
  )
}
