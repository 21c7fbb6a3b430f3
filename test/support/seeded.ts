import { createHash } from 'node:crypto'

/** Text that does not compress much, the same for the same seed. */
export function noise(seed, length) {
  return createHash('shake256', { outputLength: length }).update(String(seed)).digest('base64').slice(0, length)
}

/** Whole numbers from `min` to `max`, the same for the same seed. */
export function seededIntegers(seed) {
  let drawn = 0
  return (min, max) =>
    min + (createHash('sha256').update(`${seed}:${drawn++}`).digest().readUInt32BE() % (max - min + 1))
}
