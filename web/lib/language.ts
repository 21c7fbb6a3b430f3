import type { Language } from '../../common/message.ts'
import { query } from './address.ts'
import { ifStorageAllowed } from './storage.ts'
import { Store } from './store.ts'

const CHOICE = 'ballast.language'

function preferredLanguage(): Language {
  const wishes = [query.get('lang'), ifStorageAllowed(() => localStorage.getItem(CHOICE)), ...navigator.languages]
  const wish = wishes.find((tag) => /^(en|zh)\b/.test(tag ?? ''))
  return wish?.startsWith('zh') ? 'zh' : 'en'
}

/** The root component follows this, so a change renders the whole page again. */
export const language = new Store(preferredLanguage())

export function chooseLanguage(choice: Language): void {
  language.set(choice)
  ifStorageAllowed(() => localStorage.setItem(CHOICE, choice))
  // Left in the address, it would overrule this choice at the next reload.
  const address = new URL(location.href)
  address.searchParams.delete('lang')
  history.replaceState(null, '', address)
}

export function locale(): string {
  return language.value === 'zh' ? 'zh-CN' : 'en'
}

/** Returns a function that gives the words of the present language. A missing translation is a type error. */
export function bilingual<Words>(en: Words, zh: NoInfer<Words>): () => Words {
  return () => (language.value === 'zh' ? zh : en)
}
