/**
 * Keeps a tab's key from one page load to the next. Storage and cookies would not do: they reach the disk, where an
 * agent can read them. A browser holds the password of HTTP authentication in memory alone, for one origin, and sends
 * it unasked to the paths beside the one that asked. So the key is such a password, and the tab stores only the path.
 */
import { ifStorageAllowed } from '../lib/storage.ts'
import { call, readJson } from './client.ts'

const TAB = 'ballast.tab'

const pathOf = (tab: string): string => `/api/sign-in/tabs/${tab}/key`

/** Never rejects: where a browser will not keep the key, the sign-in lasts until the page is left. */
export async function keepKey(key: string): Promise<void> {
  const tab = crypto.getRandomValues(new Uint32Array(3)).join('-')
  // `fetch` cannot give the browser a password.
  const request = new XMLHttpRequest()
  request.open('POST', `${pathOf(tab)}?challenge`, true, 'ballast', key)
  await new Promise((resolve) => {
    request.addEventListener('loadend', resolve)
    request.send()
  })
  ifStorageAllowed(() => sessionStorage.setItem(TAB, tab))
}

/** Undefined if none was kept, or the browser or the server has restarted since. */
export async function keptKey<Answer>(): Promise<Answer | undefined> {
  const tab = ifStorageAllowed(() => sessionStorage.getItem(TAB))
  if (!tab) return undefined
  return call(pathOf(tab), { method: 'POST' }).then(readJson<Answer>, () => undefined)
}
