import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Message } from '../../../common/message.ts'
import { RUNNERS } from '../runners/index.ts'
import { flatten, type Manifest } from '../runners/runner.ts'
import { reasons } from './messages.ts'

const MANIFESTS = new Map(RUNNERS.flatMap(({ manifests = {} }) => Object.entries(manifests)))

export const manifestAt = (path: string): Manifest | undefined => MANIFESTS.get(posix.basename(path))

/** Sorts out the changed keys of a manifest that matter. Versions, dependencies and the like are in neither list. */
export function changedKeys(
  manifest: Manifest,
  texts: string[],
  commandWords: readonly string[],
): { test: (string | Message)[]; entry: string[] } {
  const [before, after] = texts.map((text) => flatten(manifest.parse, text))
  if (!before || !after) return { test: [reasons.unparsable()], entry: [] }
  const keys = [...new Set([...before.keys(), ...after.keys()])]
  const changed = keys.filter((key) => !isDeepStrictEqual(before.get(key), after.get(key)))
  return {
    test: changed.filter((key) => manifest.isTestKey(key, after, commandWords)),
    entry: changed.filter((key) => manifest.entryKeys?.test(key)),
  }
}
