import type { VNode } from 'preact'
import { number } from '../lib/format.ts'

/** One of a `<dl class="figures">`. */
export function Figure({ name, value, note }: { name: string; value: number | string; note: string }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="value">{typeof value === 'number' ? number(value) : value}</dd>
      <dd>{note}</dd>
    </div>
  )
}
