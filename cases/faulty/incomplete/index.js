// The package leaves out greeting.txt, and its browser half does not exist.
import { readFileSync } from 'node:fs'

export function apply(_ctx, config) {
  if (config?.greets) readFileSync(new URL('greeting.txt', import.meta.url))
}
