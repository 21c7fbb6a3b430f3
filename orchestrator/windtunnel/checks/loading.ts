/** L0: the plugin loads. */

import { UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import type { Case } from '../cases/case.ts'
import type { Subject } from '../cases/subject.ts'
import { type Check, type CheckFinding, type CheckId, check, fail } from '../check.ts'
import { option } from '../messages.ts'
import type { Mounted, Thrown } from '../probe/protocol.ts'
import type { Place } from '../support/locate.ts'
import { cite, show } from '../support/text.ts'
import { loading } from './loading-messages.ts'
import { awaitedService, missingService } from './services.ts'

/** What mends the usual failures, by Node's words for them. */
function importAdvice(message: string, { packages: [own] }: Subject): Message {
  if (/ imported from .*profiles[\\/][\w-]+[\\/]$/.test(message)) {
    return own ? loading.nameOwnPackage({ name: show(own.name) }) : loading.nameInstalledPackage()
  }
  if (/^Cannot find (package|module) '[@\w][^:']*'/.test(message)) return loading.declareIt()
  return loading.fixModule()
}

export function checkImport(error: Thrown | undefined, subject: Subject, place?: Place): Check[] {
  if (!error) return check('L0.import', [])
  const missing = /Cannot find (?:package|module) '((?:@[^/']+\/)?[^/']+)/.exec(error.message)?.[1]
  if (missing && subject.dependencies.includes(missing)) {
    throw new UserError(loading.notInstalled({ name: missing }))
  }
  const facts = { error: cite(error.message), advice: place?.advice ?? importAdvice(error.message, subject) }
  const failure = place
    ? loading.importFailedAt({ ...facts, place: `${place.file}:${place.line}` })
    : loading.importFailed(facts)
  return check('L0.import', [fail(failure, error.stack)])
}

const clash = (name: string, mounted: Mounted): CheckFinding =>
  fail(
    mounted.builtInTools.includes(name)
      ? loading.builtInName({ tool: show(name), option: option.disableRows() })
      : loading.nameTwice({ tool: show(name) }),
  )

/** Sorts an error from `apply` or a child fiber under the check that explains it best. */
function classify(
  error: Thrown,
  mounted: Mounted,
  otherwise: 'L0.apply' | 'L0.fiber-failed',
  automatic: boolean,
): [CheckId, CheckFinding] {
  const taken = /tool "(.+)" is already registered/.exec(error.message)?.[1]
  if (taken) return ['L0.name-clash', clash(taken, mounted)]
  const undeclared = /cannot get property "(.+)" without inject/.exec(error.message)?.[1]
  if (undeclared) return ['L0.services', fail(loading.undeclared({ service: undeclared }), error.stack)]
  if (error.message.startsWith('invalid plugin, expect function or object'))
    return [otherwise, fail(loading.notPlugin())]
  const threw = { error: cite(error.message) }
  const withConfig = { ...threw, option: automatic ? option.config() : loading.configOfCase() }
  if (error.name === 'ValidationError') return ['L0.config', fail(loading.configRefused(withConfig))]
  const message = otherwise === 'L0.apply' ? loading.applyThrew(withConfig) : loading.fiberThrew(threw)
  return [otherwise, fail(message, error.stack)]
}

export function checkMount(mounted: Mounted, definition: Case, automatic: boolean): Check[] {
  const { error, childErrors, missingServices, awaitedServices, tools, builtInTools } = mounted
  if (automatic && error?.name === 'ValidationError' && definition.config === undefined) {
    throw new UserError(loading.needsConfig({ option: option.config(), error: error.message }))
  }
  const fatal = error ? [classify(error, mounted, 'L0.apply', automatic)] : []
  for (const name of missingServices) fatal.push(['L0.services', missingService(name, mounted, automatic)])
  if (fatal.length > 0) return fatal.flatMap(([id, finding]) => check(id, [finding]))

  const unexpected = awaitedServices.filter((name) => !definition.optionalServices?.includes(name))
  const shadowed = tools.filter(({ name }) => builtInTools.includes(name))
  return [
    (['L0.config', 'L0.apply', 'L0.services', 'L0.fiber-failed'] as const).flatMap((id) => check(id, [])),
    childErrors
      .map((thrown) => classify(thrown, mounted, 'L0.fiber-failed', automatic))
      .flatMap(([id, one]) => check(id, [one])),
    check(
      'L0.name-clash',
      shadowed.map(({ name }) => clash(name, mounted)),
    ),
    check(
      'L0.fiber-waiting',
      unexpected.map((name) => awaitedService(name, mounted, automatic)),
    ),
  ].flat()
}
