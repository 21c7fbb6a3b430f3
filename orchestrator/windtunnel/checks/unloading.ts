/** L0: the plugin unloads, loads again and leaves nothing behind. */
import { isDeepStrictEqual } from 'node:util'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import { LEAK_KINDS, type Leak, type Mounted, type Unmounted } from '../probe/protocol.ts'
import { cite, show } from '../support/text.ts'

const LEAK_ADVICE: Record<Leak['kind'], string> = {
  globals: 'Keep it in the module, or restore it in a ctx.effect disposer.',
  prototypes: 'Use a plain function instead.',
  services: "Use the service's events, or restore the method in a ctx.effect disposer.",
  environment: 'Restore it in a ctx.effect disposer.',
  listeners: 'Remove it in a ctx.effect disposer.',
  timers: 'Clear it when its work is done, or in a ctx.effect disposer.',
  handles: 'Close it when its work is done, or in a ctx.effect disposer.',
  files: "Undo that in a ctx.effect disposer, or name a workspace file in a case's allowFiles.",
}

const STILL = { added: 'is still there', changed: 'is still changed', removed: 'is still gone' }

export function checkUnmount({ errors, remainingTools }: Unmounted): Check[] {
  return check('L0.unmount', [
    ...errors.map((error) => fail(`A disposer threw ${cite(error.message)}. Make it safe to run.`, error.stack)),
    ...remainingTools.map((name) => fail(`${show(name)} outlives the plugin. Register it on the ctx that apply gets.`)),
  ])
}

export function checkRemount(first: Mounted, second: Mounted): Check[] {
  const advice = 'Keep state inside apply, not in the module.'
  const [error] = [second.error ?? [], second.childErrors].flat()
  if (error) return check('L0.remount', [fail(`The second mount threw ${cite(error.message)}. ${advice}`)])
  const find = ({ tools }: Mounted, name: string) => tools.find((tool) => tool.name === name)
  const findings = [...first.tools, ...second.tools].map(({ name }) => {
    const [before, after] = [find(first, name), find(second, name)]
    const state = !after ? 'missing' : before ? 'different' : 'new'
    return !isDeepStrictEqual(before, after) && fail(`${show(name)} is ${state} after a second mount. ${advice}`)
  })
  return check('L0.remount', findings)
}

function leakFinding({ kind, name, change, origin, harmless }: Leak): CheckFinding {
  const fact = origin ? `The ${name} from ${origin} outlives the plugin.` : `${name} ${STILL[change]} after unmounting.`
  return harmless ? warn(`${fact} That is usually harmless.`) : fail(`${fact} ${LEAK_ADVICE[kind]}`)
}

export function checkFootprint(leaks: readonly Leak[]): Check[] {
  return LEAK_KINDS.flatMap((kind) =>
    check(`L0.leak.${kind}`, leaks.filter((leak) => leak.kind === kind).map(leakFinding)),
  )
}
