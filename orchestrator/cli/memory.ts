import { setFlagsFromString } from 'node:v8'

/**
 * Stops V8's young generation from growing, without which the benchmark's memory targets are missed.
 * Call it before importing the server, since loading that already makes it grow.
 */
export function collectGarbageOften(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
}
