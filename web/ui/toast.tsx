import type { ComponentChildren, VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { Store, useStore } from '../lib/store.ts'
import type { Tone } from './tone.tsx'

const SHOWN_MS = 6000

const latest = new Store<{ text: ComponentChildren; tone: Tone } | undefined>(undefined)

export function toast(text: ComponentChildren, tone: Tone = 'ok'): void {
  latest.set({ text, tone })
}

export function Toast(): VNode {
  const message = useStore(latest)
  useEffect(() => {
    const timer = setTimeout(() => latest.set(undefined), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [message])
  return (
    <div class="toast" aria-live="polite">
      {message && <p data-tone={message.tone}>{message.text}</p>}
    </div>
  )
}
