import { useEffect } from 'preact/hooks'
import { dotted } from '../lib/format.ts'
import { locale } from '../lib/language.ts'
import type { Headline } from '../network/headline.ts'
import { MARK } from './mark.ts'

const COLOURS = { ok: '#1a9f5b', warn: '#d99a06', crit: '#dc3d43', unknown: '#8b93a1' }

/** Puts the link's state into the tab's title and icon, where it shows while the user works elsewhere. */
export function useBrowserTab(headline: Headline | undefined): void {
  const title = dotted(headline?.text, 'Ballast')
  const colour = COLOURS[headline?.tone ?? 'unknown']
  useEffect(() => {
    const path = `<path d="${MARK}" fill="${colour}"/>`
    const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${path}</svg>`
    document.querySelector('link[rel=icon]')?.setAttribute('href', `data:image/svg+xml,${encodeURIComponent(icon)}`)
    document.documentElement.lang = locale()
    document.title = title
  }, [colour, title, locale()])
}
