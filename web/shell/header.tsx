import type { VNode } from 'preact'
import { sessionKey } from '../api/client.ts'
import { signOut } from '../api/session.ts'
import { isEmbedded, linkTo, SECTIONS, type Section } from '../lib/address.ts'
import { chooseLanguage, language } from '../lib/language.ts'
import { useStore } from '../lib/store.ts'
import type { Headline } from '../network/headline.ts'
import { Action } from '../ui/action.tsx'
import { Badge } from '../ui/tone.tsx'
import { MARK } from './mark.ts'
import { words } from './words.ts'

export function Navigation({ current }: { current: Section }): VNode {
  const t = words()
  // A frame shares its history with DSH, whose Back button must not step through these.
  const withoutHistory = (event: MouseEvent, section: Section): void => {
    event.preventDefault()
    location.replace(linkTo(section))
  }
  return (
    <nav class="tabs" aria-label={t.navigation}>
      {SECTIONS.map((section) => (
        <a
          key={section}
          href={linkTo(section)}
          aria-current={section === current ? 'page' : undefined}
          onClick={isEmbedded ? (event) => withoutHistory(event, section) : undefined}
        >
          {t.sections[section]}
        </a>
      ))}
    </nav>
  )
}

export function Header({ current, headline }: { current: Section; headline: Headline | undefined }): VNode {
  const other = language.value === 'en' ? 'zh' : 'en'
  const isSignedIn = useStore(sessionKey) !== undefined
  return (
    <header class="masthead">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={MARK} />
        </svg>
        Ballast
      </span>
      <Navigation current={current} />
      <div class="actions">
        {headline && current !== 'network' && <Badge tone={headline.tone}>{headline.text}</Badge>}
        <button type="button" class="button" lang={other} onClick={() => chooseLanguage(other)}>
          {{ en: 'English', zh: '中文' }[other]}
        </button>
        {isSignedIn && <Action run={signOut}>{words().signOut}</Action>}
      </div>
    </header>
  )
}
