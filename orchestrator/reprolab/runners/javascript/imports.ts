import { posix } from 'node:path'
import { flatten, type Keys, type Project, projectFolders, type Sources } from '../runner.ts'

const IMPORT = /\b(?:from|import|require(?:\.resolve)?)\s*\(?\s*['"]([^'"\n]+)['"]/g
/** Tests also start or read build output by its path. */
const OUTPUT_PATH = /['"`](?:\.{1,2}\/)*((?:dist|build|out)\/[\w./-]+)['"`]/g
const MOST_FILES_READ = 20

export const importsIn = (text: string): string[] => [...text.matchAll(IMPORT)].map(([, name = '']) => name)

const stemOf = (path: string): string =>
  path.replace(/\/$|(\/index)?(\.d)?\.([cm]?[jt]sx?|json)$/, '').replace(/^index$/, '.')

/** The files that a package offers, from its own folder. */
export function entriesOf(keys: Keys): string[] {
  const entries = [...keys].filter(([key]) => /^(main|module|exports|bin)(\.|$)/.test(key) && !/\.types\b/.test(key))
  return entries.flatMap(([, value]) => (typeof value === 'string' ? posix.normalize(value) : []))
}

/** Each package's entries from the top of the repository, under its name and under its folder. */
async function entriesByPackage(
  repository: Sources,
  isWanted: (folder: string) => boolean,
): Promise<Map<unknown, string[]>> {
  const packages = new Map<unknown, string[]>()
  for (const folder of projectFolders(repository.paths, ['package.json']).filter(isWanted)) {
    const keys: Keys = flatten(JSON.parse, await repository.text(posix.join(folder, 'package.json'))) ?? new Map()
    const entries = entriesOf(keys).map((entry) => posix.join(folder, entry))
    packages.set(keys.get('name'), entries).set(folder, entries)
  }
  return packages
}

/** The ignored files that the changed tests, and the files nearest to them, load. A clean tree lacks those. */
export async function neededOutput(project: Project): Promise<string[]> {
  const { repository, folder } = project
  const byStem = new Map(repository.paths.map((path) => [stemOf(path), path]))
  const files = new Set(project.changedTests.map((path) => posix.join(folder, path)))
  const missing: string[] = []
  const packages = new Set<string>()
  let read = 0
  for (const file of files) {
    if (++read > MOST_FILES_READ) break
    const text = await repository.text(file)
    for (const name of importsIn(text)) {
      const path = posix.join(file, '..', name).replace(/\/$/, '')
      const found = byStem.get(stemOf(path))
      if (!name.startsWith('.')) packages.add(/^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? name)
      else if (repository.paths.includes(posix.join(path, 'package.json'))) packages.add(path)
      else if (found) files.add(found)
      else missing.push(path, `${path}/index.js`)
    }
    if (read <= project.changedTests.length) {
      missing.push(...[...text.matchAll(OUTPUT_PATH)].map(([, path = '']) => posix.join(folder, path)))
    }
  }
  const lastWords = new Set([...packages].map((name) => posix.basename(name)))
  const entries = await entriesByPackage(repository, (it) => it === folder || lastWords.has(posix.basename(it)))
  missing.push(...[...packages].flatMap((name) => entries.get(name) ?? []))
  const absent = missing.filter(
    (path) => !path.startsWith('../') && !path.includes('node_modules') && !byStem.has(stemOf(path)),
  )
  return project.ignored(absent.map((path) => posix.relative(folder, path)))
}
