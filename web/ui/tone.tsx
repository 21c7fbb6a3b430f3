// The pieces that carry a colour.
import type { ComponentChildren, VNode } from 'preact'

export type Tone = 'ok' | 'warn' | 'crit' | 'busy' | 'idle'

interface Toned {
  tone: Tone
  children: ComponentChildren
}

export function Badge({ tone, children }: Toned): VNode {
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

export function Notice({ tone, children }: Toned): VNode {
  return (
    <div class="notice" data-tone={tone} role={tone === 'crit' ? 'alert' : undefined}>
      {children}
    </div>
  )
}
