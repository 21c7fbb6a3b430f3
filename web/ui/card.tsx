// A card, and what goes into one.
import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'

interface Parent {
  children?: ComponentChildren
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
