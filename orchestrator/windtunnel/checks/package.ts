/** L0: what the plugin's package declares, and what it holds. */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Script } from 'node:vm'
import satisfies from 'semver/functions/satisfies.js'
import validRange from 'semver/ranges/valid.js'
import { messageOf } from '../../../common/errors.ts'
import type { PluginPackage, Subject } from '../cases/subject.ts'
import { type Check, type CheckFinding, check, fail, warn } from '../check.ts'
import { overriddenRows } from '../releases/overlay.ts'
import { cite, show } from '../support/text.ts'

/** A sentence for each range that this DSH is outside of. All of its releases are prereleases. */
export function excludingPeers({ packages }: Pick<Subject, 'packages'>, versions: Record<string, string>): string[] {
  return packages.flatMap(({ name, peers }) => {
    const excluding = Object.entries(peers).filter(([peer, range]) => {
      const version = versions[peer]
      return version && validRange(range) && !satisfies(version, range, { includePrerelease: true })
    })
    // DSH's packages share a version, so one for each range is enough.
    const distinct = new Map(excluding.toReversed().map(([peer, range]) => [range, peer]))
    return [...distinct].map(([range, peer]) => `${name} needs ${peer} ${range}, and this DSH has ${versions[peer]}.`)
  })
}

export function checkDeclarations(subject: Subject, versions: Record<string, string>): Check[] {
  const hasPeers = subject.packages.some(({ peers }) => Object.keys(peers).length > 0)
  const peers = excludingPeers(subject, versions).map((fact) => warn(`${fact} From 0.1.7, DSH skips such a plugin.`))
  const overridden = overriddenRows(subject).map((id) =>
    warn(`The patch for the row ${show(id)} was not tested, since windtunnel sets that row itself.`),
  )
  return [
    ...(hasPeers ? check('L0.peers', peers) : []),
    ...(subject.patch.some(({ insert }) => !insert) ? check('L0.patch', overridden) : []),
  ]
}

function clientFinding({ name, client, folder, source }: PluginPackage): CheckFinding | undefined {
  const stops = '`dsh web` cannot start with it.'
  if (!client?.file) return fail(`${name} declares dsh.client, but exports no "./client". ${stops}`)
  if (!existsSync(client.file)) {
    const advice = existsSync(client.file.replace(folder, () => source)) ? 'Add it to the package.' : 'Build it.'
    return fail(`The browser half ${show(client.file)} is missing. ${stops} ${advice}`)
  }
  try {
    // This compiles, and runs nothing.
    new Script(readFileSync(client.file, 'utf8'), { filename: client.file })
  } catch (error) {
    const line = /:(\d+)\n/.exec((error as Error).stack ?? '')?.[1] ?? 1
    return fail(
      `The browser half is not a classic script: ${cite(messageOf(error))} at ${client.file}:${line}. ${stops}`,
    )
  }
  if (client.exportsManifest) return undefined
  return fail(`${name} does not export "./package.json", so DSH drops its browser half in silence. Export it.`)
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
    const untested = one.client ? ', and its browser half was not' : ''
    if (one.unbuilt)
      return check('L0.package', [warn(`${one.name} is not built, so its source was tested${untested}.`)])
    const advice = 'is left out of the package, so users will not get it. Add it to "files" in package.json.'
    const findings = leftOut(one, texts).map((path) => fail(`${join(one.source, path)} ${advice}`))
    return one.folder === one.source ? [] : check('L0.package', findings)
  })
}
