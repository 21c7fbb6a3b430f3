import { ifStorageAllowed } from '../lib/storage.ts'
import { Store } from '../lib/store.ts'
import { ApiError, call, readJson, sessionKey } from './client.ts'

export const SIGN_IN = '/api/sign-in'
const HANDOVER = 'ballast.handover'

/** The address held a code that the server did not take. */
export const codeRefused = new Store(false)

/** `secret` is the token, a code, or the key of the page before a reload. */
export async function signIn(secret: string): Promise<void> {
  // Anything else cannot go into a header, so it cannot be right.
  if (!/^[!-~]+$/.test(secret)) throw new ApiError('unauthorized')
  const { key } = await readJson<{ key: string }>(await call(SIGN_IN, { method: 'POST', bearer: secret }))
  codeRefused.set(false)
  sessionKey.set(key)
}

export async function signOut(): Promise<void> {
  await call(SIGN_IN, { method: 'DELETE' }).finally(() => sessionKey.set(undefined))
}

async function signInByAddress(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('code')
  if (code === null) return
  history.replaceState(null, '', location.pathname + location.search)
  await signIn(code).catch(() => codeRefused.set(!sessionKey.value))
}

/**
 * Leaves the key in storage for the instant of a reload, after which the new page spends it.
 * `pagehide` would not do: it also fires when the tab closes, and would leave a good key on disk.
 */
function handOver({ activation }: PageSwapEvent): void {
  const key = sessionKey.value
  if (key && activation?.navigationType === 'reload') ifStorageAllowed(() => sessionStorage.setItem(HANDOVER, key))
}

async function takeOver(): Promise<void> {
  const key = ifStorageAllowed(() => sessionStorage.getItem(HANDOVER))
  if (!key) return
  sessionStorage.removeItem(HANDOVER)
  // It is refused if the server has restarted, and the page then says how to sign in.
  await signIn(key).catch(() => {})
}

export async function startSession(): Promise<void> {
  addEventListener('pageswap', handOver)
  addEventListener('hashchange', () => void signInByAddress())
  await takeOver()
  await signInByAddress()
}
