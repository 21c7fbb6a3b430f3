import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

/**
 * @param {string} workspace
 * @param {string} path A real path, as is `workspace`.
 * @returns {boolean}
 */
export function isWithin(workspace, path) {
  const way = relative(workspace, path)
  // On Windows, the way to another drive is absolute.
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/**
 * The real path of something in the workspace. Links are followed first, since one may lead out.
 * @param {string} workspace
 * @param {string} given
 * @returns {Promise<string>}
 */
export async function pathIn(workspace, given) {
  const path = resolve(workspace, given)
  const real = await realpath(path).catch(() => undefined)
  if (!isWithin(workspace, real ?? path)) {
    throw new Error(`${JSON.stringify(given)} is outside the workspace. Give a path inside ${workspace}.`)
  }
  if (!real) throw new Error(`There is no file or folder ${JSON.stringify(given)} in ${workspace}.`)
  return real
}

/**
 * The top of the checkout that holds a folder of the workspace.
 * @param {string} workspace
 * @param {string} given
 * @returns {Promise<string>}
 */
export async function checkoutIn(workspace, given) {
  for (let folder = await pathIn(workspace, given); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    if (relative(workspace, folder) === '') throw noCheckoutIn(workspace)
  }
}

/**
 * @param {string} workspace
 * @returns {Error}
 */
export function noCheckoutIn(workspace) {
  return new Error(
    `reprolab needs a git checkout whose top folder is inside ${workspace}. ` +
      'Name one with "repo", or ask the user to open the top of the repository as the workspace.',
  )
}
