import { join } from 'node:path'
import { UserError } from '../../common/errors.ts'
import {
  checkReach,
  DEFAULT_UPSTREAM,
  displayUrl,
  loadUpstreams,
  staysLocal,
  systemProxyFor,
} from '../../proxy/index.ts'
import { openHome } from '../installation.ts'
import { namedRelay } from '../server/relay-choice.ts'
import { isSshUrl, parseSshUrl } from '../ssh/address.ts'
import { type CheckName, type Finding, fail, ok, softened } from './finding.ts'
import type { Server } from './server.ts'
import { checkSshRelay } from './ssh-relay.ts'

export interface Probing {
  /** The text of `--upstream`. */
  upstream: string | undefined
  /** The text of `--relay`. */
  relay: string | undefined
  timeoutMs: number
  env: NodeJS.ProcessEnv
}

interface Target {
  name: string
  url: URL
  /** Why the running server holds this link to be degraded. */
  cause?: string | null
}

/** By the error code that ends a failure's first sentence. The first match counts. */
const OBSTACLES: [codes: RegExp, check: CheckName, remedy: string][] = [
  [/\((ENOTFOUND|EAI_\w+)\)/, 'dns', "Check the spelling, and this machine's DNS server or VPN."],
  [/\(\w*(EXPIRED|NOT_YET_VALID)\)/, 'tls', "Check this machine's clock first."],
  [
    /\(\w*(CERT|UNABLE_TO_|INVALID_CA|_TLS)\w*\)/,
    'tls',
    'A captive portal or a company proxy shows its own certificate.',
  ],
  [/\((ERR_SSL\w+|EPROTO)\)/, 'tls', 'Check that the address takes https://, and that nothing filters it.'],
]

function obstacleIn({ kind, message }: { kind: string; message: string }): [check: CheckName, remedy: string] {
  const [, check, remedy] = OBSTACLES.find(([codes]) => codes.test(message)) ?? []
  if (check && remedy) return [check, remedy]
  return kind === 'portal'
    ? ['portal', 'This looks like a captive portal: open any http:// page in a browser, and sign in.']
    : ['upstream', "Check the upstream's address, the network, and any firewall or VPN."]
}

/** The running server's upstreams, or else those that one would have if it were started here. */
function targetsOf({ url, status }: Server, { upstream: flag, env }: Probing): Target[] {
  if (status && flag === undefined) return status.upstreams.map((link) => ({ ...link, url: new URL(link.url) }))
  const self = { host: url.hostname, port: Number(url.port || 80) }
  return loadUpstreams({ configPath: join(openHome(env), 'config.json'), flag, env, self })
}

async function checkUpstream({ name, url, cause }: Target, { env, timeoutMs }: Probing): Promise<Finding> {
  const proxy = systemProxyFor(url, env)
  const subject = `${displayUrl(url)}${name === DEFAULT_UPSTREAM ? '' : ` (${name.replace(/[()]/g, '')})`}`
  const way = proxy ? ` through the proxy at ${proxy.host}` : ''
  const failure = await checkReach(url, env, timeoutMs)
  if (failure) {
    const [check, remedy] = obstacleIn(failure)
    return fail(check, `${subject} is out of reach${way}. ${failure.message}`, remedy)
  }
  if (!cause) return ok('upstream', `${subject} answers${way}.`)
  const remedy =
    'Press "Retry now" on its page. If that fails, check its probeUrl, and the proxy and CA variables it has.'
  return fail('upstream', `${subject} answers from here, but the server's link is degraded. ${cause}`, remedy)
}

/** The running server's relay, or else the one that a server would have if it were started here. */
function relayOf({ status }: Server, { relay: flag, env }: Probing): ReturnType<typeof namedRelay> {
  if (!status || flag !== undefined) return namedRelay(flag, openHome(env))
  return status.relay ? { url: status.relay.url, source: "The server's relay" } : undefined
}

/** The server may lack what this shell has, such as an SSH agent. */
function checkServersLogin({ status }: Server, chain: Finding[], relay: URL): Finding[] {
  const cause = status?.upstreams.find(({ url }) => url === relay.href)?.cause
  if (!cause || chain.some(({ check, status }) => check !== 'upstream' && status === 'fail')) return []
  const remedy = 'If that is mended, its next request gets through. Otherwise start it again from this shell.'
  return [fail('relay', `The relay works from here, but the server's link is degraded. ${cause}`, remedy)]
}

/** Sends one HEAD request, with no key, to each upstream: from here, and from the host of an ssh:// relay. */
export async function checkUpstreams(server: Server, probing: Probing): Promise<Finding[]> {
  try {
    const relay = relayOf(server, probing)
    const ssh = relay && isSshUrl(relay.url) ? parseSshUrl(relay.url, relay.source) : undefined
    const targets = targetsOf(server, probing).filter(({ url }) => url.protocol !== 'ssh:')
    const isRelayInUse = relay && server.status && probing.upstream === undefined
    const relayed = targets.filter((target) =>
      ssh ? !staysLocal(target, ssh.url) : isRelayInUse && displayUrl(target.url) !== relay.url,
    )
    const checks = targets.map(async (target) => {
      const finding = await checkUpstream(target, probing)
      // Behind a relay, generations do not need the direct way.
      return relayed.includes(target) ? softened(finding) : finding
    })
    const urls = relayed.map(({ url }) => url)
    const [chain, direct] = await Promise.all([ssh ? checkSshRelay(ssh, urls, probing) : [], Promise.all(checks)])
    return [...chain, ...(ssh ? checkServersLogin(server, chain, ssh.url) : []), ...direct]
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return [fail('upstream', error.message, 'Correct it: Ballast does not start with this setting.')]
  }
}
