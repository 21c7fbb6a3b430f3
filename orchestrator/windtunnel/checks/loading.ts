/** L0: the plugin loads. */
import { UserError } from '../../../common/errors.ts'
import type { Case } from '../cases/case.ts'
import type { Subject } from '../cases/subject.ts'
import { type Check, type CheckFinding, type CheckId, check, fail } from '../check.ts'
import type { Mounted, Thrown } from '../probe/protocol.ts'
import type { Place } from '../support/locate.ts'
import { cite, show } from '../support/text.ts'
import { awaitedService, missingService } from './services.ts'

/** What mends the usual failures, by Node's words for them. */
function importAdvice(message: string, { packages: [own] }: Subject): string {
  if (/ imported from .*profiles[\\/][\w-]+[\\/]$/.test(message)) {
    const target = own ? `${show(own.name)}, or one of its exports` : 'an installed package, or a file'
    return `DSH looks for a row's name in the profile. Make it ${target}.`
  }
  if (/^Cannot find (package|module) '[@\w][^:']*'/.test(message)) return 'Declare and install it.'
  return 'Fix the module, or build it first.'
}

export function checkImport(error: Thrown | undefined, subject: Subject, place?: Place): Check[] {
  if (!error) return check('L0.import', [])
  const missing = /Cannot find (?:package|module) '((?:@[^/']+\/)?[^/']+)/.exec(error.message)?.[1]
  if (missing && subject.dependencies.includes(missing)) {
    throw new UserError(`The plugin depends on ${missing}, which is not installed. Install its dependencies first.`)
  }
  const failure = `Importing failed${place ? ` at ${place.file}:${place.line}` : ''} with ${cite(error.message)}.`
  return check('L0.import', [fail(`${failure} ${place?.advice ?? importAdvice(error.message, subject)}`, error.stack)])
}

const clash = (name: string, mounted: Mounted): CheckFinding =>
  fail(
    mounted.builtInTools.includes(name)
      ? `The plugin registers ${show(name)}, a built-in tool. Rename it, or disable the row that it replaces.`
      : `The plugin registers ${show(name)} twice. Give each tool its own name.`,
  )

/** Sorts an error from `apply` or a child fiber under the check that explains it best. */
function classify(error: Thrown, mounted: Mounted, otherwise: 'L0.apply' | 'L0.fiber-failed'): [CheckId, CheckFinding] {
  const taken = /tool "(.+)" is already registered/.exec(error.message)?.[1]
  if (taken) return ['L0.name-clash', clash(taken, mounted)]
  const undeclared = /cannot get property "(.+)" without inject/.exec(error.message)?.[1]
  if (undeclared) {
    const advice = 'Add it to the exported `inject`; with a default export, put `inject` on that.'
    return ['L0.services', fail(`The plugin uses ctx.${undeclared} without declaring it. ${advice}`, error.stack)]
  }
  if (error.message.startsWith('invalid plugin, expect function or object')) {
    return [otherwise, fail('The module is not a plugin. Export an apply function from it, or name the one that does.')]
  }
  if (error.name === 'ValidationError') {
    return ['L0.config', fail(`The plugin refuses its config with ${cite(error.message)}. Give it one that fits.`)]
  }
  const message =
    otherwise === 'L0.apply'
      ? `Applying the plugin threw ${cite(error.message)}. Fix the cause, or give it the config that it needs.`
      : `A child fiber threw ${cite(error.message)}, and DSH drops it in silence. Fix the cause.`
  return [otherwise, fail(message, error.stack)]
}

export function checkMount(mounted: Mounted, definition: Case, automatic: boolean): Check[] {
  const { error, childErrors, missingServices, awaitedServices, tools, builtInTools } = mounted
  if (automatic && error?.name === 'ValidationError' && definition.config === undefined) {
    throw new UserError(`The plugin needs a config. Give one as JSON with --config.\n${error.message}`)
  }
  const fatal = error ? [classify(error, mounted, 'L0.apply')] : []
  for (const name of missingServices) fatal.push(['L0.services', missingService(name, mounted, automatic)])
  if (fatal.length > 0) return fatal.flatMap(([id, finding]) => check(id, [finding]))

  const unexpected = awaitedServices.filter((name) => !definition.optionalServices?.includes(name))
  const shadowed = tools.filter(({ name }) => builtInTools.includes(name))
  return [
    (['L0.config', 'L0.apply', 'L0.services', 'L0.fiber-failed'] as const).flatMap((id) => check(id, [])),
    childErrors.map((thrown) => classify(thrown, mounted, 'L0.fiber-failed')).flatMap(([id, one]) => check(id, [one])),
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
