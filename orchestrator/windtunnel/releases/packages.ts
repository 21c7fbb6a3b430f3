/** Finds DSH's packages. Until 0.1.5 it links them into its home, but later releases resolve them in memory. */

import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { errorCode, UserError } from '../../../common/errors.ts'
import { parseJson } from '../../../common/json.ts'
import { booting } from '../runner/messages.ts'
import { packageAround, readDocument } from '../support/files.ts'

interface Manifest {
  name: string
  version: string
  dependencies?: object
  peerDependencies?: object
}

const manifestOf = (folder: string): Manifest => readDocument(join(folder, 'package.json'))

/**
 * Links the launcher's package and all that it depends on into `modules`, and returns the versions of DeepSeek's.
 * The processes of a run share that folder, and several may be filling it at once.
 */
export function linkHostPackages(launcher: string, modules: string): Record<string, string> {
  const record = join(modules, 'versions.json')
  const known = existsSync(record) && parseJson(readFileSync(record, 'utf8'))
  if (known) return known as Record<string, string>
  const versions = linkAll(launcher, modules)
  writeFileSync(record, JSON.stringify(versions))
  return versions
}

export function linkPackage(folder: string, link: string): void {
  mkdirSync(dirname(link), { recursive: true })
  try {
    symlinkSync(folder, link, 'junction')
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
  }
}

function linkAll(launcher: string, modules: string): Record<string, string> {
  const root = packageAround(realpathSync(launcher))
  if (!root) throw new UserError(booting.inNoPackage({ program: launcher }))
  const folders = new Map([[manifestOf(root).name, root]])
  const versions: [string, string][] = []
  for (const [name, folder] of folders) {
    const { version, dependencies, peerDependencies } = manifestOf(folder)
    if (name.startsWith('@deepseek-ai/')) versions.push([name, version])
    linkPackage(folder, join(modules, name))
    const places = createRequire(join(folder, 'index.js')).resolve.paths('any') ?? []
    for (const needed of Object.keys({ ...dependencies, ...peerDependencies })) {
      const place = !folders.has(needed) && places.find((one) => existsSync(join(one, needed, 'package.json')))
      if (place) folders.set(needed, realpathSync(join(place, needed)))
    }
  }
  return Object.fromEntries(versions.sort(([a], [b]) => (a < b ? -1 : 1)))
}
