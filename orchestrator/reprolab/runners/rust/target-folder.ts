// Cargo decides by file times what to rebuild, so with one target folder a tree could run another tree's binary.
// Only what it built from a registry or from git moves on to the next tree.
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'smol-toml'
import { objectsIn } from '../../../../common/json.ts'
import { ifPresent, removeFolder, sha256 } from '../../files.ts'
import { flatten, type TreeLayout } from '../runner.ts'

const PARTS = ['.fingerprint', 'build', 'deps']

/** Each thing that cargo builds has a hash, which is in the names of all its files. */
const hashIn = (name: string): string | undefined => /-([0-9a-f]{16})(\.|$)/.exec(name)?.[1]
const namesIn = async (folder: string): Promise<string[]> => (await ifPresent(readdir(folder))) ?? []

async function hashesOfDependencies(project: string): Promise<Set<string | undefined>> {
  const lock = (await ifPresent(readFile(join(project, 'Cargo.lock'), 'utf8'))) ?? ''
  const packages = objectsIn(flatten(parse, lock)?.get('package'))
  const isDependency = (unit: string): boolean => {
    const named = packages.filter(({ name }) => unit === `${String(name)}-${hashIn(unit)}`)
    return named.length > 0 && named.every(({ source }) => source !== undefined)
  }
  return new Set((await namesIn(join(project, 'target/debug/.fingerprint'))).filter(isDependency).map(hashIn))
}

/** Gives a project the dependencies that the last tree built. Resolves to the function that sets them aside again. */
export async function reuseDependencies({ tree, shared }: TreeLayout, folder: string): Promise<() => Promise<void>> {
  const project = join(tree, folder)
  const [aside, debug] = [join(shared, `cargo-${sha256(folder)}`), join(project, 'target/debug')]
  if (existsSync(aside) && !existsSync(debug)) {
    await mkdir(join(project, 'target'), { recursive: true })
    await rename(aside, debug)
  }
  return async () => {
    const hashes = await hashesOfDependencies(project)
    await removeFolder(aside)
    for (const part of hashes.size > 0 ? PARTS : []) {
      await mkdir(join(aside, part), { recursive: true })
      for (const name of await namesIn(join(debug, part))) {
        if (hashes.has(hashIn(name))) await rename(join(debug, part, name), join(aside, part, name))
      }
    }
  }
}
