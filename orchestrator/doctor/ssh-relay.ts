import { checkThroughSsh, type Dial, displayUrl } from '../../proxy/index.ts'
import type { SshAddress } from '../ssh/address.ts'
import { Dialer } from '../ssh/dialer.ts'
import type { SshFailure } from '../ssh/problems.ts'
import type { Word } from '../ssh/remote/lines.ts'
import { oneLine } from '../text/printable.ts'
import { type Finding, fail, ok } from './finding.ts'

/**
 * Takes the way that a server would take, with a relay of its own, and reports each link up to the first that is
 * broken: the login, Node, the relay, and each upstream as the remote host sees it. No key is sent.
 */
export async function checkSshRelay(
  address: SshAddress,
  upstreams: URL[],
  { env, timeoutMs }: { env: NodeJS.ProcessEnv; timeoutMs: number },
): Promise<Finding[]> {
  const { destination } = address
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
  if (heard.size > 0) findings.push(ok('ssh', `SSH logs in to ${destination} with no prompt.`))
  if (heard.has('node')) findings.push(ok('remote-node', `${destination} has Node ${heard.get('node')}.`))
  if (broken) return [...findings, fail(broken.link, broken.problem, broken.remedy)]
  if (!Array.isArray(reach)) return [...findings, fail('relay', reach.message, 'Check that host, and try again.')]

  const remedy = 'The address is looked up on that host. Check its network, and HTTPS_PROXY in its SSH environment.'
  return [
    ...findings,
    ok('relay', `The relay ${heard.has('send') ? 'has been copied to' : 'is in'} ${heard.get('ready')}, and starts.`),
    ...reach.map((failure, index) =>
      failure
        ? fail('upstream', `${shown[index]} is out of reach from ${destination}. ${failure.message}`, remedy)
        : ok('upstream', `${shown[index]} answers from ${destination}.`),
    ),
  ]
}
