/** L0: says why a service that the plugin waits for is not there. */

import { UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import { type CheckFinding, fail, warn } from '../check.ts'
import { option } from '../messages.ts'
import type { Mounted } from '../probe/protocol.ts'
import { isNearMiss, show, suggest } from '../support/text.ts'
import { unserved } from './loading-messages.ts'

/** Only the web profile has these, so a plugin for both profiles waits for them in a child fiber. */
export const WEB_SERVICES = [
  'agentPresets',
  'apiProxy',
  'clientModules',
  'connection',
  'cordisInspect',
  'directoryPicker',
  'dynamicCordisRunner',
  'fileReferences',
  'messageFeedback',
  'pluginInventory',
  'sessionProjectionCache',
  'sessionReferenceResolver',
  'storage',
  'storageDomain',
  'webRuntime',
  'webServer',
  'webStartup',
  'workspaceRegistry',
]

/** DSH ships these, but they run under windtunnel in neither profile. */
const NEEDS_A_CASE = new Map([
  ['invariants', unserved.inNoProfile({ name: '@deepseek-ai/dsh-invariants' })],
  ['terminals', unserved.inNoProfile({ name: '@deepseek-ai/dsh-terminal' })],
  ['sessionTelemetry', unserved.noTelemetry()],
])

/** For a real service that this DSH does not offer to the plugin: what would provide it. */
function outOfReach(name: string, { services }: Mounted): Message | undefined {
  if (services.includes(name)) return unserved.otherProfile({ option: option.profile() })
  if (WEB_SERVICES.includes(name)) return unserved.webProfile({ option: option.profile() })
  return NEEDS_A_CASE.get(name)
}

function correction(name: string, { services }: Mounted): Message | undefined {
  return isNearMiss(name, services) ? suggest(name, services) : undefined
}

/** For a service in the plugin's own `inject`. */
export function missingService(name: string, mounted: Mounted, automatic: boolean): CheckFinding {
  const advice = outOfReach(name, mounted) ?? correction(name, mounted) ?? unserved.insertProvider()
  const problem = unserved.missing({ service: show(name), advice })
  // Without a case there is no way to supply these, so the plugin is not to blame.
  if (automatic && NEEDS_A_CASE.has(name)) throw new UserError(problem)
  return fail(problem)
}

/** For a service that a child fiber waits for. */
export function awaitedService(name: string, mounted: Mounted, automatic: boolean): CheckFinding {
  const service = show(name)
  const remedy = outOfReach(name, mounted)
  if (remedy) return warn(unserved.untested({ service, advice: remedy }))
  const misspelt = correction(name, mounted)
  // Without a case, nothing says whether the wait is meant.
  if (automatic && !misspelt) return warn(unserved.perhapsOptional({ service }))
  return fail(unserved.neverStarts({ service, advice: misspelt ?? unserved.provideIt() }))
}
