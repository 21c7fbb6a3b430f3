// The server writes English only.
import type { VNode } from 'preact'
import { language } from '../lib/language.ts'

/** The server's sentence, where it follows words of the page's own. */
export function Original({ children }: { children: string }): VNode {
  return (
    <span class="muted" lang="en">
      {children}
    </span>
  )
}

/** In Chinese, `gloss` leads. The server's sentence stays, since it holds the particulars. */
export function ServerText({ gloss, children }: { gloss: string | undefined; children: string }): VNode {
  if (language.value === 'en' || !gloss) return <span lang="en">{children}</span>
  return (
    <span>
      {gloss} <Original>{children}</Original>
    </span>
  )
}
