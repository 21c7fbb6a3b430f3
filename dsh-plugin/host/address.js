/** @import { Context, Variable } from '../types/dsh.d.ts' */

const DEFAULT_URL = 'http://127.0.0.1:3180'

/**
 * @typedef {object} Server
 * @property {URL | undefined} url Undefined when BALLAST_URL is anything but plain HTTP on loopback.
 * @property {boolean} namedByProject The address comes from the project's .env, which anyone may have written.
 * @property {string | undefined} token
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
 * @param {Context} ctx
 * @returns {Server}
 */
export function findServer(ctx) {
  const { value, source } = variable(ctx, 'BALLAST_URL')
  const url = URL.parse(value || DEFAULT_URL)
  const namedByProject = value !== '' && source === 'project-env'
  return {
    url: url && isLoopback(url) ? new URL(url.origin) : undefined,
    namedByProject,
    // Loopback is not enough for the token: an agent in the sandbox can listen on the port that its project names.
    token: namedByProject ? undefined : variable(ctx, 'BALLAST_TOKEN').value || undefined,
  }
}
