/** Judges DSH by a plugin that is known to be sound. What goes wrong here would be blamed on any other. */
import type { Message } from '../../../common/message.ts'
import type { Call } from '../cases/case.ts'
import type { Contribution, Loaded, Mounted, Unmounted } from '../probe/protocol.ts'
import { type Playback, textsOf } from '../script/playback.ts'
import { cite, show } from '../support/text.ts'
import { describeTurn } from './behaviour.ts'
import { oddity } from './self-check-messages.ts'

export const ECHO_TEXT = 'A harmless text.'
export const ECHO: Call = { call: 'windtunnel_echo', args: { text: ECHO_TEXT } }

export interface SelfCheck {
  loaded: Loaded
  /** A mount with a config that makes it throw. */
  spoilt: Mounted
  mounted: Mounted
  playback: Playback
  contributions: Contribution[]
  unmounted: Unmounted
}

/** What this DSH does that windtunnel does not understand, if anything. */
export function selfCheckProblem({
  loaded,
  spoilt,
  mounted,
  playback,
  contributions,
  unmounted,
}: SelfCheck): Message | undefined {
  const hasEcho = (names: string[]): boolean => names.includes(ECHO.call)
  const error = loaded.error ?? mounted.error
  if (error) return oddity.doesNotLoad({ error: cite(error.message) })
  if (spoilt.error?.message !== 'planted') return oddity.errorUnseen()
  if (!hasEcho(mounted.tools.map(({ name }) => name))) return oddity.unregistered()
  if (playback.turn?.kind !== 'completed') return oddity.turn({ ending: describeTurn(playback) })
  const result = playback.calls[0]?.result
  if (!result) return oddity.noResult()
  // In DSH's code mode, the model cannot call a tool directly.
  if (!playback.offeredTools.includes('run_code')) {
    if (!hasEcho(playback.offeredTools)) return oddity.notOffered()
    if (result.text !== ECHO_TEXT || result.value !== ECHO_TEXT) return oddity.wrongResult({ text: show(result.text) })
    if (!playback.requests.some((request) => textsOf(request, 'tool').includes(ECHO_TEXT))) return oddity.resultUnsent()
  }
  const refusal = playback.reloads.find(Boolean)
  if (refusal) return oddity.cannotReload({ error: cite(refusal) })
  if (!contributions.some(({ exercised }) => exercised === 'ran')) return oddity.listenerUnseen()
  return hasEcho(unmounted.remainingTools) ? oddity.toolStays() : undefined
}
