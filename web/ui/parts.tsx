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

const SIGNS: Record<Tone, string> = { ok: '✓', warn: '!', crit: '✗', busy: '…', idle: '–' }

/** A few named steps at a glance. The sign is there for those who cannot tell the colours apart. */
export function Marks({ marks }: { marks: { name: string; state: string; tone: Tone }[] }): VNode {
  return (
    <span class="marks">
      {marks.map(({ name, state, tone }) => (
        <span key={name} role="img" aria-label={`${name}: ${state}`} title={state} data-tone={tone}>
          {SIGNS[tone]} {name}
        </span>
      ))}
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

/** A part of a card, beside a small heading. */
export function Part({ title, children }: Parent & { title: string }): VNode {
  return (
    <section class="part">
      <h3>{title}</h3>
      <div class="stack tight">{children}</div>
    </section>
  )
}

/** Nothing, if there are no items. */
export function Bullets({ title, items }: { title: string; items: readonly string[] }): VNode | null {
  if (items.length === 0) return null
  return (
    <Part title={title}>
      <ul class="bullets">
        <Abridged items={items.map((item, index) => <li key={index}>{item}</li>)} most={10} keep="first" />
      </ul>
    </Part>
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
