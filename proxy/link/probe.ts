import * as Effect from 'effect/Effect'
import { type Failure, failureOf } from '../failure.ts'
import type { Head } from '../reply/log.ts'
import { portalSigns } from '../reply/outcome.ts'
import { basePath } from '../upstream/address.ts'
import { exchange } from '../upstream/exchange.ts'
import { Network } from '../upstream/network.ts'

export interface ProbeTarget {
  url: URL
  /** Asked before a portal is believed. */
  secondOpinion?: URL | undefined
  /** Why an answer is not the target's own. */
  check: (head: Head) => Failure | undefined
}

/** An API never answers with a redirect or a web page. The upstream's query is left out, as it may hold a key. */
export function upstreamTarget(base: URL): ProbeTarget {
  const root = base.origin + basePath(base)
  // A gateway that is named without its /v1 serves its own web page at the first address.
  const secondOpinion = root.endsWith('/v1') ? undefined : new URL(`${root}/v1/models`)
  return { url: new URL(`${root}/models`), secondOpinion, check: portalSigns }
}

/** The user's own address may well be a page or a redirect. */
export function customTarget(url: string): ProbeTarget {
  return { url: new URL(url), check: (head) => (head.status === 511 ? portalSigns(head) : undefined) }
}

/** One probe of an upstream without a server, by the route that a server would take. */
export async function checkReach(base: URL, env: NodeJS.ProcessEnv, timeoutMs: number): Promise<Failure | undefined> {
  const network = new Network(env, 0)
  try {
    return await Effect.runPromise(probe(network, upstreamTarget(base), timeoutMs))
  } finally {
    await network.close()
  }
}

/** Resolves to why the target is out of reach. Any answer of its own, a 401 or a 503 too, proves the link. */
export function probe(network: Network, target: ProbeTarget, timeoutMs: number): Effect.Effect<Failure | undefined> {
  const { url, secondOpinion, check } = target
  const request = { url, method: 'HEAD', path: url.pathname + url.search, headers: {}, body: undefined, isFresh: true }
  const silence = failureOf('probe_timeout', { host: url.host, seconds: timeoutMs / 1000 })
  return Effect.callback<Failure | undefined>((resume) => {
    let verdict: Failure | undefined
    const call = exchange(network, request, {
      onConnected: () => {},
      onHead: (head) => {
        verdict = check(head)
      },
      onData: () => {},
      onEnd: (cut) => resume(Effect.succeed(cut ?? verdict)),
    })
    return Effect.sync(() => call.abort())
  }).pipe(
    Effect.timeoutOrElse({ duration: timeoutMs, orElse: () => Effect.succeed(silence) }),
    Effect.flatMap((failure) =>
      secondOpinion && failure?.kind === 'portal'
        ? probe(network, { url: secondOpinion, check }, timeoutMs)
        : Effect.succeed(failure),
    ),
  )
}
