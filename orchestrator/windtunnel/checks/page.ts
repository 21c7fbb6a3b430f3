/** L2: the browser half, in the page of `dsh web`. */

import { type Check, check, fail, warn } from '../check.ts'
import { cite, clip } from '../support/text.ts'
import { pageFault } from './behaviour-messages.ts'
import { NO_NETWORK } from './side-effects.ts'

const MAX_STACK = 2000

export interface PageFault {
  /** `boot`: the page showed this in place of the app. `slot`: DSH caught it and left the slot empty. */
  kind: 'boot' | 'slot' | 'uncaught'
  text: string
}

export function checkPage(faults: readonly PageFault[], packages: readonly string[]): Check[] {
  const findings = faults.map(({ kind, text }) => {
    if (kind === 'boot') return fail(pageFault.doesNotStart({ error: cite(text.replace(/(loader entry) \w+/g, '$1')) }))
    const [headline, ...frames] = text.replace(/http:\/\/127\.0\.0\.1:\d+|\?rev=\w+/g, '').split('\n')
    const own = frames.filter((frame) => packages.some((name) => frame.includes(`/plugins/${name}/`)))
    const stack = clip(own.join('\n'), MAX_STACK)
    const error = cite(headline)
    if (kind === 'slot') return fail(pageFault.slotCrashed({ error }), stack)
    const isOwn = own.length > 0 && !NO_NETWORK.test(text)
    return isOwn ? fail(pageFault.pluginThrew({ error }), stack) : warn(pageFault.threw({ error }))
  })
  return check('L2.page', findings)
}
