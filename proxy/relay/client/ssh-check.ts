import type { Failure } from '../../failure.ts'
import { fixedParams } from '../../params/store.ts'
import { type Dial, SshWay } from './ssh-way.ts'

/** Starts a relay without a server, and stops it again. Resolves to why it cannot reach each address, or null. */
export async function checkThroughSsh(
  dial: Dial,
  urls: URL[],
  timeoutMs: number,
): Promise<(Failure | null)[] | Failure> {
  const way = new SshWay(dial, [], { params: fixedParams({ relayStallMs: timeoutMs }), warn: () => {} })
  try {
    return await way.reach(urls, timeoutMs)
  } finally {
    await way.close()
  }
}
