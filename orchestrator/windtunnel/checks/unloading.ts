/** L0: the plugin unloads, loads again and leaves nothing behind. */

import { isDeepStrictEqual } from 'node:util'
import type { Particular } from '../../../common/message.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import { LEAK_KINDS, type Leak, type Mounted, type Unmounted } from '../probe/protocol.ts'
import { cite, show } from '../support/text.ts'
import { leakAdvice, resources, unloading } from './unloading-messages.ts'

export function checkUnmount({ errors, remainingTools }: Unmounted): Check[] {
  return check('L0.unmount', [
    ...errors.map((error) => fail(unloading.disposerThrew({ error: cite(error.message) }), error.stack)),
    ...remainingTools.map((name) => fail(unloading.toolStays({ tool: show(name) }))),
  ])
}

export function checkRemount(first: Mounted, second: Mounted): Check[] {
  const [error] = [second.error ?? [], second.childErrors].flat()
  if (error) return check('L0.remount', [fail(unloading.remountThrew({ error: cite(error.message) }))])
  const find = ({ tools }: Mounted, name: string) => tools.find((tool) => tool.name === name)
  const findings = [...first.tools, ...second.tools].map(({ name }) => {
    const [before, after] = [find(first, name), find(second, name)]
    const state = unloading[!after ? 'missing' : before ? 'different' : 'new']()
    return !isDeepStrictEqual(before, after) && fail(unloading.remountDiffers({ tool: show(name), state }))
  })
  return check('L0.remount', findings)
}

/** The probe names a resource in English, and anything else by its place, such as `globalThis.cache`. */
function nameOf({ kind, name, origin }: Leak): Particular {
  if (kind === 'listeners') return unloading.listener({ event: name.replace(/ listener$/, '') })
  if (kind === 'handles' && !origin) return unloading.openFile({ path: name.replace(/^open file /, '') })
  return origin && name in resources ? resources[name as keyof typeof resources]() : name
}

function leakFinding(leak: Leak): CheckFinding {
  const { kind, change, origin, harmless } = leak
  const facts = { name: nameOf(leak), advice: harmless ? unloading.harmless() : leakAdvice[kind]() }
  return (harmless ? warn : fail)(origin ? unloading.outlives({ ...facts, origin }) : unloading[change](facts))
}

export function checkFootprint(leaks: readonly Leak[]): Check[] {
  return LEAK_KINDS.flatMap((kind) =>
    check(`L0.leak.${kind}`, leaks.filter((leak) => leak.kind === kind).map(leakFinding)),
  )
}
