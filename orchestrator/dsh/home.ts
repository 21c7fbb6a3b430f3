/** Where DSH keeps things. */
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { UserError } from '../../common/errors.ts'
import { dshFileMessages } from './messages.ts'

const PATCH = 'cordis.patch.yml'

/** DSH makes these from a template when they are first used. */
export const STOCK_PROFILES = ['web', 'headless']

export function dshHome({ DSH_HOME = '', HOME }: NodeJS.ProcessEnv): string {
  const user = (process.platform !== 'win32' && HOME) || homedir()
  return DSH_HOME.trim() ? resolve(DSH_HOME.replace(/^~(?=$|[\\/])/, () => user)) : join(user, '.dsh')
}

export function checkProfileName(profile: string): string {
  if (/^\w[\w.-]*$/.test(profile) && profile !== 'node_modules') return profile
  throw new UserError(dshFileMessages.badProfile({ name: JSON.stringify(profile) }))
}

export const profileFolder = (home: string, profile: string): string => join(home, 'profiles', profile)
export const profilePatch = (home: string, profile: string): string => join(profileFolder(home, profile), PATCH)
export const homePatch = (home: string): string => join(home, PATCH)
/** From 0.1.7, DSH merges this file into the patch of the next profile that starts, and renames it. */
export const settingsFile = (home: string): string => join(home, 'settings.yaml')
/** For what must outlive Ballast: the packed plugin, and the way to undo `ballast setup`. */
export const ballastFolder = (home: string): string => join(home, 'ballast')
export const setupRecordFile = (home: string): string => join(ballastFolder(home), 'setup.json')

export function servesEveryProfile(home: string, file: string): boolean {
  return file === settingsFile(home) || file === homePatch(home)
}
