/** L0: what the plugin's package declares, and what it holds. */

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Script } from 'node:vm'
import satisfies from 'semver/functions/satisfies.js'
import validRange from 'semver/ranges/valid.js'
import { messageOf } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import type { PluginPackage, Subject } from '../cases/subject.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import { overriddenRows } from '../releases/overlay.ts'
import { cite, show } from '../support/text.ts'
import { packaging } from './loading-messages.ts'

/** A sentence for each range that this DSH is outside of. All of its releases are prereleases. */
export function excludingPeers({ packages }: Pick<Subject, 'packages'>, versions: Record<string, string>): Message[] {
  return packages.flatMap(({ name, peers }) => {
    const excluding = Object.entries(peers).filter(([peer, range]) => {
      const version = versions[peer]
      return version && validRange(range) && !satisfies(version, range, { includePrerelease: true })
    })
    // DSH's packages share a version, so one for each range is enough.
    const distinct = new Map(excluding.toReversed().map(([peer, range]) => [range, peer]))
    return [...distinct].map(([range, peer]) =>
      packaging.excludes({ name, peer, range, version: versions[peer] ?? '' }),
    )
  })
}

export function checkDeclarations(subject: Subject, versions: Record<string, string>): Check[] {
  const hasPeers = subject.packages.some(({ peers }) => Object.keys(peers).length > 0)
  const peers = excludingPeers(subject, versions).map((fact) => warn(packaging.skipsExcluded({ fact })))
  const overridden = overriddenRows(subject).map((id) => warn(packaging.overridden({ row: show(id) })))
  return [
    ...(hasPeers ? check('L0.peers', peers) : []),
    ...(subject.patch.some(({ insert }) => !insert) ? check('L0.patch', overridden) : []),
  ]
}

function clientFinding({ name, client, folder, source }: PluginPackage): CheckFinding | undefined {
  if (!client?.file) return fail(packaging.noClientExport({ name }))
  if (!existsSync(client.file)) {
    const isBuilt = existsSync(client.file.replace(folder, () => source))
    return fail((isBuilt ? packaging.clientLeftOut : packaging.clientUnbuilt)({ file: show(client.file) }))
  }
  try {
    // This compiles, and runs nothing.
    new Script(readFileSync(client.file, 'utf8'), { filename: client.file })
  } catch (error) {
    const line = /:(\d+)\n/.exec((error as Error).stack ?? '')?.[1] ?? 1
    return fail(packaging.notClassic({ error: cite(messageOf(error)), place: `${client.file}:${line}` }))
  }
  if (client.exportsManifest) return undefined
  return fail(packaging.noManifestExport({ name }))
}

export function checkClients({ packages }: Pick<Subject, 'packages'>): Check[] {
  const built = packages.filter(({ client, unbuilt }) => client && !unbuilt)
  return built.flatMap((one) => check('L0.client', [clientFinding(one)]))
}

/** The files that `texts` name in the installed copy, and that only the author's folder has. */
function leftOut({ folder, source, patchFiles }: PluginPackage, texts: string[]): string[] {
  const tails = [...patchFiles, ...texts].flatMap((text) =>
    [folder, pathToFileURL(folder).href].flatMap((start) => text.split(start).slice(1)),
  )
  const paths = tails.flatMap((tail) => /^[\\/]([^'"”:?\n]+)/.exec(tail)?.[1] ?? [])
  return paths.filter((path) => !existsSync(join(folder, path)) && existsSync(join(source, path)))
}

/** `texts` are the errors that the case has met. */
export function checkPackages({ packages }: Pick<Subject, 'packages'>, texts: string[]): Check[] {
  return packages.flatMap((one) => {
    const unbuilt = one.client ? packaging.unbuiltWithClient : packaging.unbuilt
    if (one.unbuilt) return check('L0.package', [warn(unbuilt({ name: one.name }))])
    const findings = leftOut(one, texts).map((path) => fail(packaging.leftOut({ file: join(one.source, path) })))
    return one.folder === one.source ? [] : check('L0.package', findings)
  })
}
