import { Store } from './store.ts'

export const query = new URLSearchParams(location.search)

/** Shown in a frame, by DSH's Settings. */
export const isEmbedded = query.get('embed') === '1'

export type Section = 'network' | 'usage' | 'settings' | 'windtunnel' | 'reprolab'

export const SECTIONS: Section[] = isEmbedded
  ? ['network', 'usage', 'settings']
  : ['network', 'usage', 'settings', 'windtunnel', 'reprolab']

export interface Place {
  section: Section
  runId: string | undefined
}

function readPlace(): Place {
  const [, name, runId] = /^#\/(\w+)(?:\/([\w-]+))?$/.exec(location.hash) ?? []
  return { section: SECTIONS.find((section) => section === name) ?? 'network', runId }
}

export const place = new Store(readPlace())
addEventListener('hashchange', () => {
  place.set(readPlace())
  scrollTo(0, 0)
})

export function linkTo(section: Section, runId?: string): string {
  return runId ? `#/${section}/${runId}` : `#/${section}`
}
