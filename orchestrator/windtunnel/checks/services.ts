/** L0: says why a service that the plugin waits for is not there. */
import { UserError } from '../../../common/errors.ts'
import { type CheckFinding, fail, warn } from '../check.ts'
import type { Mounted } from '../probe/protocol.ts'
import { isNearMiss, show, suggest } from '../support/text.ts'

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
  ['invariants', "No profile runs @deepseek-ai/dsh-invariants: insert it in a case's sutPatch."],
  ['terminals', "No profile runs @deepseek-ai/dsh-terminal: insert it in a case's sutPatch."],
  ['sessionTelemetry', "Windtunnel switches telemetry off: insert a stand-in in a case's sutPatch."],
])

/** For a real service that this DSH does not offer to the plugin: what would provide it. */
function outOfReach(name: string, { services }: Mounted): string | undefined {
  if (services.includes(name)) return 'In this profile it exists only inside an agent or group: test with the other.'
  if (WEB_SERVICES.includes(name)) return 'Only the web profile has it: test with that.'
  return NEEDS_A_CASE.get(name)
}

/** For a service in the plugin's own `inject`. */
export function missingService(name: string, mounted: Mounted, automatic: boolean): CheckFinding {
  const problem = `The plugin never starts, because nothing provides the service ${show(name)}.`
  const remedy = outOfReach(name, mounted)
  // Without a case there is no way to supply these, so the plugin is not to blame.
  if (automatic && NEEDS_A_CASE.has(name)) throw new UserError(`${problem} ${remedy}`)
  if (remedy) return fail(`${problem} ${remedy}`)
  if (isNearMiss(name, mounted.services)) return fail(`${problem} ${suggest(name, mounted.services)}`)
  return fail(`${problem} Insert its provider in a case's sutPatch, or move its use into ctx.inject.`)
}

/** For a service that a child fiber waits for. */
export function awaitedService(name: string, mounted: Mounted, automatic: boolean): CheckFinding {
  const waits = `A child fiber waits for the service ${show(name)}`
  const remedy = outOfReach(name, mounted)
  if (remedy) return warn(`${waits}, so it was not tested. ${remedy}`)
  if (isNearMiss(name, mounted.services)) return fail(`${waits}, and never starts. ${suggest(name, mounted.services)}`)
  // Without a case, nothing says whether the wait is meant.
  if (automatic) return warn(`${waits}. That is harmless if the service is optional.`)
  return fail(`${waits}, and never starts. Provide it, or list it in a case's optionalServices.`)
}
