import { Store } from '../lib/store.ts'
import { ApiError, call, readJson, sessionKey } from './client.ts'
import { keepKey, keptKey } from './kept-key.ts'

export const SIGN_IN = '/api/sign-in'

interface Session {
  key: string
  scope: 'full' | 'limited'
}

/** The address held a code that the server did not take. */
export const codeRefused = new Store(false)
/** The key can do all but run code. */
export const isLimited = new Store(false)

function begin({ key, scope }: Session): void {
  codeRefused.set(false)
  isLimited.set(scope === 'limited')
  sessionKey.set(key)
}

/** `secret` is the token or a code. */
export async function signIn(secret: string): Promise<void> {
  // Anything else cannot go into a header, so it cannot be right.
  if (!/^[!-~]+$/.test(secret)) throw new ApiError('unauthorized')
  const session = await readJson<Session>(await call(SIGN_IN, { method: 'POST', bearer: secret }))
  const replaced = sessionKey.value
  await keepKey(session.key)
  begin(session)
  if (replaced) await call(SIGN_IN, { method: 'DELETE', bearer: replaced }).catch(() => {})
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

export async function startSession(): Promise<void> {
  addEventListener('hashchange', () => void signInByAddress())
  const kept = await keptKey<Session>()
  if (kept) begin(kept)
  await signInByAddress()
}
