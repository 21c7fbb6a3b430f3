// Ways to keep what is long out of the way.
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Part } from './card.tsx'
import { words } from './words.ts'

interface DisclosureProps {
  children: ComponentChildren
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

/** The first `most` of `items`, or the last, with a button for the rest. The button stays, and so keeps the focus. */
export function Abridged({ items, most, keep }: { items: VNode[]; most: number; keep: 'first' | 'last' }): VNode {
  const [isWhole, setWhole] = useState(false)
  if (items.length <= most) return <>{items}</>
  const button = (
    <li key="more" class="more">
      <button type="button" class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? words().showFewer : words().showMore(items.length - most)}
      </button>
    </li>
  )
  const count = isWhole ? items.length : most
  return <>{keep === 'first' ? [...items.slice(0, count), button] : [button, ...items.slice(-count)]}</>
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
