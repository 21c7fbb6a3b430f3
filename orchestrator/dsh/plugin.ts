/** Ballast's plugin in a DSH profile. */
import { hash } from 'node:crypto'
import { globSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { create } from 'tar'
import { causeOf, UserError } from '../../common/errors.ts'
import { packageRoot } from '../installation.ts'
import { bundlesOf } from './bundles.ts'
import type { DshConfig } from './config.ts'
import { readBytes } from './files.ts'
import { ballastFolder, profileFolder } from './home.ts'
import { dshFileMessages } from './messages.ts'

export const PLUGIN_PACKAGE = 'dsh-plugin-ballast'
export const PLUGIN_ROW = 'ballast'

const source = join(packageRoot, 'dsh-plugin')

/**
 * pnpm fails in a profile once the source of any of its plugins is gone, so the tarball is kept in DSH's own home.
 * It is named by its content, since pnpm would not read a name that it knows again.
 */
export async function packPlugin(home: string): Promise<string> {
  const options = { cwd: source, prefix: 'package', gzip: true, portable: true, noMtime: true }
  const bytes = await create(options, readdirSync(source)).concat()
  const tarball = join(ballastFolder(home), `plugin-${hash('sha256', bytes).slice(0, 12)}.tgz`)
  try {
    mkdirSync(dirname(tarball), { recursive: true, mode: 0o700 })
    writeFileSync(tarball, bytes)
  } catch (cause) {
    throw new UserError(dshFileMessages.unwritable({ file: tarball, why: causeOf(cause) }), { cause })
  }
  return tarball
}

export function addCommand(dsh: string, profile: string, tarball: string): string[] {
  // On Windows, DSH puts its arguments into a shell as they are.
  return [dsh, 'plugin', '--profile', profile, 'add', process.platform === 'win32' ? `"${tarball}"` : tarball]
}

export function removeCommand(dsh: string, profile: string): string[] {
  return [dsh, 'plugin', '--profile', profile, 'remove', PLUGIN_PACKAGE]
}

export function hasPlugin(home: string, profile: string): boolean {
  return bundlesOf(home, profile).includes(PLUGIN_PACKAGE)
}

/** Compares the files, since a desktop app installs the plugin in its own way. */
export function hasCurrentPlugin(home: string, profile: string): boolean {
  const installed = join(profileFolder(home, profile), 'node_modules', PLUGIN_PACKAGE)
  const isSame = (file: string): boolean =>
    readBytes(join(installed, file))?.toString() === readBytes(join(source, file))?.toString()
  return hasPlugin(home, profile) && globSync(['**/*.js', 'package.json'], { cwd: source }).every(isSame)
}

/** What `ballast setup` tells the plugin. */
export interface Autostart {
  url: URL
  command: string[]
  /** `BALLAST_HOME`. */
  home: string
}

export function autostartOf(config: DshConfig): Autostart | undefined {
  const [url, command, home] = ['url', 'command', 'home'].map((key) => config.lookUp(PLUGIN_ROW, key)[0]?.value)
  if (typeof url !== 'string' || !URL.canParse(url) || !Array.isArray(command) || typeof home !== 'string')
    return undefined
  return { url: new URL(url), command: command.map(String), home }
}
