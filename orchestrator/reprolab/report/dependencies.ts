// Trees get the packages of the checkout, so those are part of what a proof rests on.
import { readFile } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { type Message } from '../../../common/message.ts'
import { sha256 } from '../files.ts'
import type { Repository } from '../git/repository.ts'
import { isLockFile, roleOfPath } from '../inputs/roles.ts'
import type { Plan } from '../records.ts'
import { RUNNERS } from '../runners/index.ts'
import type { Dependencies } from './format.ts'
import { compared } from './messages.ts'
import { someOf } from './wording.ts'

/** Libraries often leave these out of git. */
const UNTRACKED_LOCK_FILES = [
  'package-lock.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'Cargo.lock',
  'uv.lock',
  'poetry.lock',
]

export async function dependenciesOf({ root, trees }: Repository, tree: string, plan: Plan): Promise<Dependencies> {
  const folders = [...new Set(['.', plan.cwd || '.'])]
  const tracked = (await trees.sources(tree)).paths.filter(
    (path) => isLockFile(path) && roleOfPath(path, plan).role !== 'test',
  )
  const lockFiles: Record<string, string> = {}
  for (const path of [
    ...tracked,
    ...folders.flatMap((folder) => UNTRACKED_LOCK_FILES.map((name) => posix.join(folder, name))),
  ]) {
    const text = await readFile(join(root, path), 'latin1').catch(() => undefined)
    // A checkout on Windows has the same file with CRLF.
    if (text !== undefined) lockFiles[path] = sha256(Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1'))
  }
  const packages: Record<string, string> = {}
  for (const folder of folders) {
    for (const runner of RUNNERS) {
      for (const [path, version] of (await runner.installed?.(join(root, folder))) ?? [])
        packages[posix.join(folder, path)] = version
    }
  }
  return { lockFiles, packages }
}

/** How this checkout's dependencies fall short of those that a report was made with. */
export function dependencyProblems(claimed: Dependencies, found: Dependencies): Message[] {
  const locks = Object.entries(claimed.lockFiles).filter(([path, hash]) => found.lockFiles[path] !== hash)
  const packages = Object.entries(claimed.packages).filter(([path, version]) => found.packages[path] !== version)
  const missing = packages.flatMap(([path]) => (path in found.packages ? [] : path))
  const others = packages.flatMap(([path, version]) => {
    const installed = found.packages[path]
    return installed === undefined ? [] : compared.otherVersion({ path, found: installed, claimed: version })
  })
  return [
    ...(missing.length > 0 ? [compared.missingPackages({ packages: someOf(missing, 10) })] : []),
    ...(others.length > 0 ? [compared.otherPackages({ packages: someOf(others, 10) })] : []),
    ...locks.map(([path]) => compared[path in found.lockFiles ? 'otherLockFile' : 'missingLockFile']({ path })),
  ]
}
