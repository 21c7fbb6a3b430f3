import type * as Effect from 'effect/Effect'
import type { Message } from '../../common/message.ts'
import type { Failure } from '../failure.ts'
import type { Inspector } from '../reply/inspector.ts'
import type { Head } from '../reply/log.ts'
import type { Outcome } from '../reply/outcome.ts'
import type { Upstream } from '../upstream/upstream.ts'
import { type AttemptContext, attempt } from './attempt.ts'
import type { JobServices } from './job.ts'
import { type Call, type Generation, type Outgoing, outgoing, takesClientKey } from './outgoing.ts'
import { UpstreamPicker } from './upstream-picker.ts'

export interface Asker {
  /** Its session, where it says. */
  session: string | undefined
  /** It is known to ask again after a broken socket. */
  comesBack: boolean
  /** It is known not to. */
  neverRepeats?: boolean
}

/** `answeredBy` names the upstream where that is not the one asked. `onProgress` is for more than a keep-alive. */
export type Inspect = (head: Head, hooks: { answeredBy?: string | undefined; onProgress?: () => void }) => Inspector

/** How the attempts of one generation are made. */
export interface Route {
  picker: UpstreamPicker
  /** Who will answer, if that is certain before anyone has. */
  onlyUpstream: string | undefined
  /** What would be sent by way of `via` now. */
  outgoing(via: Upstream): Outgoing
  attempt(sent: Outgoing, context: AttemptContext, inspect: Inspect): Effect.Effect<Outcome>
  /** Whether text that goes to the client now is likely to be followed by the rest. */
  isSteady(via: Upstream): boolean
  /** Why no further attempt may follow this failure, if none may. */
  whyNotRetry?(failure: Failure): Message | undefined
  close(): void
  /** Asking again would give the same reply, or somebody else does the asking. */
  passesFlaws?: boolean
}

/** How a server reaches its providers. A flight knows no more of it than this. */
export interface Transport {
  /** Part of every cache key, since by another transport the same upstream name may be another provider. */
  scope: string
  /** May throw a `UserError`, which refuses the request. */
  route(generation: Generation, asker?: Asker): Route
  /** Throws if a call that is not a generation may not go straight to its upstream. */
  checkPassThrough(call: Call): void
}

export function directTransport(upstreams: ReadonlyMap<string, Upstream>, services: JobServices): Transport {
  const scope = ''
  function route(generation: Generation): Route {
    const { upstream, usesStoredState, body, compressed } = generation
    const fallbacks = (usesStoredState ? [] : upstream.config.fallbacks)
      .flatMap((name) => upstreams.get(name) ?? [])
      // A file id means something only to the account that uploaded the file.
      .filter((fallback) => !generation.refersToFiles || takesClientKey(fallback, generation))
    return {
      picker: new UpstreamPicker([upstream, ...fallbacks], fallbacks),
      onlyUpstream: fallbacks.length === 0 ? upstream.name : undefined,
      outgoing: (via) => outgoing(generation, via, services.params.current, { scope, isWeak: via.link.isWeak }),
      attempt({ call }, context, inspect) {
        // Another provider may not accept compression.
        const isAsAsked = call.upstream === upstream && call.body === body
        return attempt(
          {
            call: isAsAsked ? { ...call, ...compressed } : call,
            isRepeatable: true,
            inspect: (head, flow) => inspect(head, { onProgress: () => flow.progress() }),
          },
          context,
          services,
        )
      },
      isSteady: (via) => !via.link.isWeak,
      close: () => {},
    }
  }
  return { scope, route, checkPassThrough: () => {} }
}
