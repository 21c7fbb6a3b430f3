import { setFlagsFromString } from 'node:v8'

/**
 * Keeps V8's young generation small, so that request bodies die in its quick collections. Otherwise they pile up outside
 * the heap and set off a full collection every few megabytes, which doubles the CPU that a large request costs.
 * Call it after the imports: once a flag has changed, Node compiles its own modules anew.
 */
export function collectGarbageOften(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
}
