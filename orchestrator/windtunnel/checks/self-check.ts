/** Judges DSH by a plugin that is known to be sound. What goes wrong here would be blamed on any other. */
import type { Call } from '../cases/case.ts'
import type { Contribution, Loaded, Mounted, Unmounted } from '../probe/protocol.ts'
import { type Playback, textsOf } from '../script/playback.ts'
import { cite, show } from '../support/text.ts'
import { describeTurn } from './behaviour.ts'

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
}: SelfCheck): string | undefined {
  const hasEcho = (names: string[]): boolean => names.includes(ECHO.call)
  const error = loaded.error ?? mounted.error
  if (error) return `it does not load: ${cite(error.message)}`
  if (spoilt.error?.message !== 'planted') return 'an error in its apply goes unseen'
  if (!hasEcho(mounted.tools.map(({ name }) => name))) return 'its tool is not registered'
  if (playback.turn?.kind !== 'completed') return `its turn ended as ${describeTurn(playback)}`
  const result = playback.calls[0]?.result
  if (!result) return 'the scripted call was not made, or its result cannot be read'
  // In DSH's code mode, the model cannot call a tool directly.
  if (!playback.offeredTools.includes('run_code')) {
    if (!hasEcho(playback.offeredTools)) return 'its tool is not among those sent to the model'
    if (result.text !== ECHO_TEXT || result.value !== ECHO_TEXT) return `its call gave ${show(result.text)}`
    if (!playback.requests.some((request) => textsOf(request, 'tool').includes(ECHO_TEXT)))
      return 'the result did not reach the model'
  }
  const refusal = playback.reloads.find(Boolean)
  if (refusal) return `its session cannot be loaded again: ${cite(refusal)}`
  if (!contributions.some(({ exercised }) => exercised === 'ran')) return 'its listener is not seen to run'
  return hasEcho(unmounted.remainingTools) ? 'its tool outlives it' : undefined
}
