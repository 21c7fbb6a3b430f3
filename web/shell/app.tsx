import type { VNode } from 'preact'
import { sessionKey } from '../api/client.ts'
import { isLimited, SIGN_IN } from '../api/session.ts'
import type { Status } from '../api/shapes.ts'
import { type Resource, useResource } from '../api/use-resource.ts'
import { isEmbedded, type Place, place } from '../lib/address.ts'
import { language } from '../lib/language.ts'
import { useStore } from '../lib/store.ts'
import { headlineOf } from '../network/headline.ts'
import { Network } from '../network/network.tsx'
import { ReprolabRun } from '../reprolab/run.tsx'
import { ReprolabRuns } from '../reprolab/runs.tsx'
import { Settings } from '../settings/settings.tsx'
import { ConfirmDialog } from '../ui/confirm.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Toast } from '../ui/toast.tsx'
import { Notice } from '../ui/tone.tsx'
import { Usage } from '../usage/usage.tsx'
import { WindtunnelRun } from '../windtunnel/run.tsx'
import { WindtunnelRuns } from '../windtunnel/runs.tsx'
import { Header, Navigation } from './header.tsx'
import { SignIn } from './sign-in.tsx'
import { useBrowserTab } from './use-browser-tab.ts'
import { words } from './words.ts'

/** The status is open on loopback, so it alone would not show that a restart has ended the key. */
function KeyCheck(): null {
  useResource(SIGN_IN, { everyMs: 3000 })
  return null
}

function Content({ section, runId, status }: Place & { status: Resource<Status> }): VNode {
  switch (section) {
    case 'network':
      return <Loaded resource={status}>{(data) => <Network status={data} isStale={Boolean(status.error)} />}</Loaded>
    case 'usage':
      return <Usage />
    case 'settings':
      return <Settings />
    case 'windtunnel':
      return runId ? <WindtunnelRun key={runId} id={runId} /> : <WindtunnelRuns />
    case 'reprolab':
      return runId ? <ReprolabRun key={runId} id={runId} /> : <ReprolabRuns />
  }
}

export function App(): VNode {
  useStore(language)
  const t = words()
  const here = useStore(place)
  const isSignedIn = useStore(sessionKey) !== undefined
  const needsFullSignIn = useStore(isLimited) && isSignedIn && here.section === 'windtunnel'
  const status = useResource<Status>('/api/weaknet/status', { everyMs: 1000 })
  const headline = !status.error && status.data?.enabled ? headlineOf(status.data) : undefined
  useBrowserTab(headline)

  const isRefused = status.error?.code === 'unauthorized'
  const isGone = status.error !== undefined && !isRefused
  const isLocked = !isSignedIn && (isRefused || here.section === 'windtunnel' || here.section === 'reprolab')
  return (
    <div class={isEmbedded ? 'page embedded' : 'page'}>
      {isEmbedded ? <Navigation current={here.section} /> : <Header current={here.section} headline={headline} />}
      <main class="stack">
        <h1 class="unseen">{t.sections[here.section]}</h1>
        {isGone && (
          <div class="pinned">
            <Notice tone="crit">
              <strong>{t.gone}</strong> {t.goneAdvice} <code>ballast serve</code>
            </Notice>
          </div>
        )}
        {isSignedIn && <KeyCheck />}
        {!isSignedIn && !isGone && (
          <SignIn title={isLocked ? t.locked : t.readOnly} how={isEmbedded ? t.howInFrame : t.how} />
        )}
        {needsFullSignIn && !isGone && <SignIn title={t.limited} how={t.howToRunCode} />}
        {!isLocked && (
          <div class={isGone ? 'stack stale' : 'stack'}>
            <Content {...here} status={isRefused ? {} : status} />
          </div>
        )}
      </main>
      <ConfirmDialog />
      <Toast />
    </div>
  )
}
