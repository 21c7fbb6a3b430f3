/** L2: what the plugin does to a session and to other tools, whatever the case expects. */
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import type { ListenerFault } from '../probe/protocol.ts'
import type { Mocks } from '../script/mocks.ts'
import type { Playback } from '../script/playback.ts'
import { cite, show } from '../support/text.ts'
import { describeTurn } from './behaviour.ts'

/** Windtunnel has cut the network off, so these are not the plugin's fault. */
export const NO_NETWORK = /fetch failed|Failed to fetch|ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONNREFUSED/

export function checkReloads({ reloads }: Pick<Playback, 'reloads'>): Check[] {
  const advice = 'Users would lose it. Append only the events that DSH knows.'
  // Without the particulars, one fault reads the same in each session and each run.
  const error = reloads.find(Boolean)?.replace(/ \(raw log: .*| "session-\d+"| \(seq \d+\)/g, '')
  return reloads.length > 0
    ? check('L2.reload', [!!error && fail(`DSH cannot load the session again: ${cite(error)}. ${advice}`)])
    : []
}

function listenerFinding({ event, canIntercept, error }: ListenerFault): CheckFinding | undefined {
  if (!error) return undefined
  const threw = `The listener for ${show(event)} threw ${cite(error.message)}`
  if (NO_NETWORK.test(error.message)) return canIntercept ? undefined : warn(`${threw}. Catch that, or mock the host.`)
  if (!canIntercept) return fail(`${threw}, so it does not do its job. Fix the cause.`, error.stack)
  // Any other error may be meant, as a way to stop a call or a turn.
  return /^(Type|Reference)Error$/.test(error.name) ? fail(`${threw}. Fix the cause.`, error.stack) : undefined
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
  const call = 'With the plugin, a call of a harmless tool'
  const finding = (): CheckFinding | false => {
    if (playback.turn?.kind !== 'completed')
      return fail(`${call} ends the turn as ${describeTurn(playback)}. Without it, the turn completes.`)
    if (!result) return fail(`${call} is never made. Without it, it is.`)
    if (!result.isError)
      return !result.text.includes(usual) && warn(`${call} gives ${cite(result.text)}, not ${cite(usual)}.`)
    if (wasRefused || result.code === 'UNKNOWN_TOOL')
      return warn(`${call} is refused with ${cite(result.text)}. That is harmless if it is meant.`)
    return fail(
      `${call} fails with ${cite(result.text)}. A hook must return next() for the calls that it leaves alone.`,
    )
  }
  return check('L2.other-tools', [finding()])
}

export function checkMocks({ unused, strays, errors }: Mocks): Check[] {
  return check('L2.mocks', [
    ...strays.map((request) => fail(`No mock fits ${show(request)}. Fix the plugin, or add a mock.`)),
    ...errors.map(({ key, message }) => fail(`The mock ${show(key)} failed with ${cite(message)}.`)),
    ...[...unused].map((key) => fail(`The plugin never asked for ${show(key)}. Fix the plugin, or remove the mock.`)),
  ])
}
