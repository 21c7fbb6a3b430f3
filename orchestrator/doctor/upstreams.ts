import { join } from 'node:path'
import { causeOf, UserError } from '../../common/errors.ts'
import { type Message, messageIn } from '../../common/message.ts'
import {
  checkReach,
  DEFAULT_UPSTREAM,
  displayUrl,
  type Failure,
  loadUpstreams,
  staysLocal,
  systemProxyFor,
} from '../../proxy/index.ts'
import { openHome } from '../installation.ts'
import { namedRelay } from '../server/relay-choice.ts'
import { causeOfLink } from '../server/running.ts'
import { isSshUrl, parseSshUrl } from '../ssh/address.ts'
import { type CheckName, type Finding, fail, ok, softened } from './finding.ts'
import { relayMessages, upstreamMessages as said } from './network-messages.ts'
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
  cause?: Message | undefined
}

/** By the system's error code. The first match counts. */
const OBSTACLES: [codes: RegExp, check: CheckName, remedy: () => Message][] = [
  [/^(ENOTFOUND|EAI_\w+)$/, 'dns', said.checkDns],
  [/(EXPIRED|NOT_YET_VALID)$/, 'tls', said.checkClock],
  [/CERT|UNABLE_TO_|INVALID_CA|_TLS/, 'tls', said.checkCertificate],
  [/^(ERR_SSL\w+|EPROTO)$/, 'tls', said.checkHttps],
]

function obstacleIn({ kind, particulars }: Failure): [check: CheckName, remedy: Message] {
  const [, check, remedy] = OBSTACLES.find(([codes]) => codes.test(particulars.code ?? '')) ?? []
  if (check && remedy) return [check, remedy()]
  return kind === 'portal' ? ['portal', said.signInToNetwork()] : ['upstream', said.checkNetwork()]
}

/** The running server's upstreams, or else those that one would have if it were started here. */
function targetsOf({ url, status }: Server, { upstream: flag, env }: Probing): Target[] {
  if (status && flag === undefined)
    return status.upstreams.map((link) => ({ ...link, url: new URL(link.url), cause: causeOfLink(link) }))
  const self = { host: url.hostname, port: Number(url.port || 80) }
  return loadUpstreams({ configPath: join(openHome(env), 'config.json'), flag, env, self })
}

async function checkUpstream({ name, url, cause }: Target, { env, timeoutMs }: Probing): Promise<Finding> {
  const proxy = systemProxyFor(url, env)?.host
  const upstream = `${displayUrl(url)}${name === DEFAULT_UPSTREAM ? '' : ` (${name.replace(/[()]/g, '')})`}`
  const failure = await checkReach(url, env, timeoutMs)
  if (failure) {
    const [check, remedy] = obstacleIn(failure)
    const why = messageIn(failure, 'message')
    return fail(
      check,
      proxy ? said.unreachableByProxy({ upstream, proxy, why }) : said.unreachable({ upstream, why }),
      remedy,
    )
  }
  if (cause) return fail('upstream', said.degraded({ upstream, why: cause }), said.retryNow())
  return ok('upstream', proxy ? said.answersByProxy({ upstream, proxy }) : said.answers({ upstream }))
}

/** The running server's relay, or else the one that a server would have if it were started here. */
function relayOf({ status }: Server, { relay: flag, env }: Probing): ReturnType<typeof namedRelay> {
  if (!status || flag !== undefined) return namedRelay(flag, openHome(env))
  return status.relay ? { url: status.relay.url, source: 'relay' } : undefined
}

/** The server may lack what this shell has, such as an SSH agent. */
function checkServersLogin({ status }: Server, chain: Finding[], relay: URL): Finding[] {
  const link = status?.upstreams.find(({ url }) => url === relay.href)
  const cause = link && causeOfLink(link)
  if (!cause || chain.some(({ check, status }) => check !== 'upstream' && status === 'fail')) return []
  return [fail('relay', relayMessages.degraded({ why: cause }), relayMessages.restartHere())]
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
    return [fail('upstream', causeOf(error), said.correctSetting())]
  }
}
