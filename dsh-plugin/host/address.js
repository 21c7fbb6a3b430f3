/** @import { Config, Context, Variable } from '../types/dsh.d.ts' */
import { isAbsolute } from 'node:path'

const DEFAULT_URL = 'http://127.0.0.1:3180'

/**
 * How to start the server, from the plugin's row in the profile.
 * @typedef {object} Launch
 * @property {string[]} command Node, Ballast's entry point, and its words.
 * @property {string} home BALLAST_HOME.
 */

/**
 * @typedef {object} Server
 * @property {URL | undefined} url Undefined when BALLAST_URL is anything but plain HTTP on loopback.
 * @property {boolean} namedByProject The address comes from the project's .env, which anyone may have written.
 * @property {string | undefined} token
 * @property {Launch} [launch] Only after `ballast setup`.
 */

/**
 * @param {URL} url
 * @returns {boolean}
 */
function isLoopback({ protocol, hostname }) {
  return protocol === 'http:' && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)
}

/**
 * @param {URL} server
 * @param {URL} url
 * @returns {boolean}
 */
export function leadsTo(server, url) {
  const hosts = [server.hostname, url.hostname]
  return isLoopback(url) && url.port === server.port && (hosts[0] === hosts[1] || hosts.includes('localhost'))
}

/**
 * DSH merges .env files into `process.env`. Only its launch environment remembers where a value came from.
 * @param {Context} ctx
 * @param {string} name
 * @returns {Variable}
 */
export function variable(ctx, name) {
  const { value = '', source = 'process' } = ctx.get('launchEnvironment')?.get(name) ?? { value: process.env[name] }
  return { value: value.trim(), source }
}

/**
 * A relative path would be the project's to fill.
 * @param {Config | null | undefined} config
 * @returns {{ url: URL, launch: Launch } | undefined}
 */
function setUpIn(config) {
  const { command, home } = config ?? {}
  const url = URL.parse(String(config?.url))
  if (!url || !isLoopback(url) || !Array.isArray(command) || typeof home !== 'string') return undefined
  const launch = { command: command.map(String), home }
  const isFixed = [launch.command[0], launch.command[1], home].every((path = '') => isAbsolute(path))
  return isFixed ? { url: new URL(url.origin), launch } : undefined
}

/**
 * What `ballast setup` wrote wins over BALLAST_URL, since that is where DSH's requests go.
 * @param {Context} ctx
 * @param {Config | null} [config]
 * @returns {Server}
 */
export function findServer(ctx, config) {
  const { value, source } = variable(ctx, 'BALLAST_URL')
  const setUp = setUpIn(config)
  if (setUp) {
    const isOurs = value === '' || URL.parse(value)?.origin === setUp.url.origin
    return { ...setUp, namedByProject: false, token: (isOurs && variable(ctx, 'BALLAST_TOKEN').value) || undefined }
  }
  const url = URL.parse(value || DEFAULT_URL)
  const namedByProject = value !== '' && source === 'project-env'
  return {
    url: url && isLoopback(url) ? new URL(url.origin) : undefined,
    namedByProject,
    // Loopback is not enough for the token: an agent in the sandbox can listen on the port that its project names.
    token: namedByProject ? undefined : variable(ctx, 'BALLAST_TOKEN').value || undefined,
  }
}
