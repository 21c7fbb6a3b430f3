import { setFlagsFromString } from 'node:v8'

/**
 * Stops V8's young generation from growing, so that request bodies die in its quick collections. Otherwise they pile up
 * outside the heap and set off a full collection every few megabytes, which doubles a large request's CPU.
 * Call it after the imports: once a flag has changed, Node compiles its own modules anew.
 */
export function collectGarbageOften(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
}
