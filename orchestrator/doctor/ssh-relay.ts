import { messageIn } from '../../common/message.ts'
import { checkThroughSsh, type Dial, displayUrl } from '../../proxy/index.ts'
import type { SshAddress } from '../ssh/address.ts'
import { Dialer } from '../ssh/dialer.ts'
import type { SshFailure } from '../ssh/problems.ts'
import type { Word } from '../ssh/remote/lines.ts'
import { oneLine } from '../text/printable.ts'
import { type Finding, fail, ok } from './finding.ts'
import { relayMessages as said } from './network-messages.ts'

/**
 * Takes the way that a server would take, with a relay of its own, and reports each link up to the first that is
 * broken: the login, Node, the relay, and each upstream as the remote host sees it. No key is sent.
 */
export async function checkSshRelay(
  address: SshAddress,
  upstreams: URL[],
  { env, timeoutMs }: { env: NodeJS.ProcessEnv; timeoutMs: number },
): Promise<Finding[]> {
  const host = address.destination
  const heard = new Map<Word, string>()
  const dialer = new Dialer(address, { env, onWord: (word, detail) => heard.set(word, oneLine(detail)) })
  let broken: SshFailure | undefined
  const dial: Dial = async (...settings) => {
    const result = await dialer.dial(...settings)
    if ('reason' in result) broken = result
    return result
  }
  const shown = upstreams.map(displayUrl)
  const withoutQueries = upstreams.map(({ origin, pathname }) => new URL(origin + pathname))
  const reach = await checkThroughSsh(dial, withoutQueries, timeoutMs)

  const findings: Finding[] = []
  if (heard.size > 0) findings.push(ok('ssh', said.logsIn({ host })))
  const version = heard.get('node')
  if (version) findings.push(ok('remote-node', said.hasNode({ host, version })))
  if (broken) return [...findings, fail(broken.link, broken.problem, broken.remedy)]
  if (!Array.isArray(reach)) return [...findings, fail('relay', messageIn(reach, 'message'), said.checkHost())]

  return [
    ...findings,
    ok('relay', (heard.has('send') ? said.copied : said.present)({ folder: heard.get('ready') ?? '' })),
    ...shown.map((upstream, index) => {
      const failure = reach[index]
      if (!failure) return ok('upstream', said.answers({ upstream, host }))
      const why = messageIn(failure, 'message')
      return fail('upstream', said.unreachable({ upstream, host, why }), said.checkRemoteNetwork())
    }),
  ]
}
