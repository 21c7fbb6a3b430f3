/** L2: what the plugin does to a session and to other tools, whatever the case expects. */

import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import type { ListenerFault } from '../probe/protocol.ts'
import type { Mocks } from '../script/mocks.ts'
import type { Playback } from '../script/playback.ts'
import { cite, show } from '../support/text.ts'
import { describeTurn } from './behaviour.ts'
import { sideEffects } from './behaviour-messages.ts'

/** Windtunnel has cut the network off, so these are not the plugin's fault. */
export const NO_NETWORK = /fetch failed|Failed to fetch|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONNREFUSED/

export function checkReloads({ reloads }: Pick<Playback, 'reloads'>): Check[] {
  // Without the particulars, one fault reads the same in each session and each run.
  const error = reloads.find(Boolean)?.replace(/ \(raw log: .*| "session-\d+"| \(seq \d+\)/g, '')
  return reloads.length > 0
    ? check('L2.reload', [!!error && fail(sideEffects.cannotReload({ error: cite(error) }))])
    : []
}

function listenerFinding({ event, canIntercept, error }: ListenerFault): CheckFinding | undefined {
  if (!error) return undefined
  const threw = { event: show(event), error: cite(error.message) }
  if (NO_NETWORK.test(error.message)) return canIntercept ? undefined : warn(sideEffects.listenerOffline(threw))
  if (!canIntercept) return fail(sideEffects.listenerIdle(threw), error.stack)
  // Any other error may be meant, as a way to stop a call or a turn.
  return /^(Type|Reference)Error$/.test(error.name) ? fail(sideEffects.listenerThrew(threw), error.stack) : undefined
}

export function checkListeners(faults: readonly ListenerFault[]): Check[] {
  return check('L2.listener', faults.map(listenerFinding))
}

/** Compares a call of a harmless tool with `usual`, the text that it gave without the plugin. */
export function checkOtherTool(
  playback: Pick<Playback, 'calls' | 'turn'>,
  usual: string,
  wasRefused: boolean,
): Check[] {
  const result = playback.calls[0]?.result
  const finding = (): CheckFinding | false => {
    if (playback.turn?.kind !== 'completed') return fail(sideEffects.otherEndsTurn({ ending: describeTurn(playback) }))
    if (!result) return fail(sideEffects.otherNeverCalled())
    if (!result.isError)
      return (
        !result.text.includes(usual) &&
        warn(sideEffects.otherDiffers({ actual: cite(result.text), usual: cite(usual) }))
      )
    if (wasRefused || result.code === 'UNKNOWN_TOOL')
      return warn(sideEffects.otherRefused({ error: cite(result.text) }))
    return fail(sideEffects.otherFails({ error: cite(result.text) }))
  }
  return check('L2.other-tools', [finding()])
}

export function checkMocks({ unused, strays, errors }: Mocks): Check[] {
  return check('L2.mocks', [
    ...strays.map((request) => fail(sideEffects.noMock({ request: show(request) }))),
    ...errors.map(({ key, error }) => fail(sideEffects.mockFailed({ mock: show(key), error }))),
    ...[...unused].map((key) => fail(sideEffects.mockUnused({ mock: show(key) }))),
  ])
}
