/** The bundles that DSH's profiles are made of. */
import { globSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { profileFolder } from './home.ts'
import { readYaml, valueAt } from './yaml-file.ts'

export function bundlesOf(home: string, profile: string): string[] {
  const bundles = valueAt(readYaml(join(profileFolder(home, profile), 'package.json')), ['dsh', 'profile', 'bundles'])
  return Array.isArray(bundles) ? bundles.map(String) : []
}

/** The profiles that have DSH's own providers, which come with its base bundle. */
export function existingProfiles(home: string): string[] {
  return globSync('profiles/*/package.json', { cwd: home })
    .map((file) => basename(dirname(file)))
    .filter((profile) => bundlesOf(home, profile).includes('@deepseek-ai/dsh-base'))
    .sort()
}

/** A bundle names one patch file, or from 0.1.7 a list of them. DSH's own bundles lie elsewhere, and set no URL. */
export function bundlePatches(home: string, profile: string): string[] {
  return bundlesOf(home, profile).flatMap((name) => {
    const folder = join(profileFolder(home, profile), 'node_modules', name)
    const patches = [valueAt(readYaml(join(folder, 'package.json')), ['dsh', 'bundle', 'patch'])].flat()
    return patches.filter((patch) => typeof patch === 'string').map((patch) => join(folder, patch))
  })
}
