import type { VNode } from 'preact'
import { change } from '../api/client.ts'
import type { Attempt, RequestView } from '../api/shapes.ts'
import { dotted, duration, moment, ticking } from '../lib/format.ts'
import { Action } from '../ui/action.tsx'
import { Abridged, Disclosure } from '../ui/folding.tsx'
import { Badge, type Tone } from '../ui/tone.tsx'
import { Ending, Failure } from './failure.tsx'
import { explainFailure } from './reasons.ts'
import { DEFAULT_UPSTREAM } from './upstreams.ts'
import { words } from './words.ts'

const ATTEMPTS_SHOWN = 4

const TONES: Record<NonNullable<RequestView['outcome']>, Tone> = {
  whole: 'ok',
  error: 'crit',
  'gave-up': 'crit',
  refused: 'crit',
  broken: 'warn',
  cancelled: 'idle',
  left: 'idle',
}

interface RequestProps {
  request: RequestView
  now: number
}

function standingOf({ outcome, state, cache, flaw, buffered, queued }: RequestView): { tone: Tone; label: string } {
  const t = words()
  if (flaw) return { tone: 'warn', label: explainFailure(flaw).name }
  if (queued) return { tone: 'warn', label: t.queued }
  if (buffered) return { tone: 'busy', label: t.receiving }
  if (!outcome) return state === 'waiting' ? { tone: 'warn', label: t.waiting } : { tone: 'busy', label: t.running }
  return { tone: TONES[outcome], label: outcome === 'whole' && cache === 'hit' ? t.fromCache : t.outcomes[outcome] }
}

/** What a badge leaves unsaid about an attempt that did not fail. */
function noteOn({ outcome, flaw, buffered, generatedTokens, firstContentMs }: RequestView): string | undefined {
  const t = words()
  if (flaw) return t.deliveredFlawed
  if (buffered) return t.heldBack(generatedTokens)
  if (outcome === 'broken') return t.brokenOff
  return !outcome && firstContentMs === null ? t.noContent : undefined
}

function AttemptRow({ attempt, request, now }: RequestProps & { attempt: Attempt }): VNode {
  const t = words()
  const { failure, durationMs, waitedMs, upstream } = attempt
  // An attempt that did not fail is the last one, and ends as its request does.
  const { tone, label } = standingOf(request)
  const took = durationMs === null ? !request.outcome && ticking(now - attempt.startedAt) : duration(durationMs)
  return (
    <li data-tone={failure ? 'crit' : tone}>
      <span class="muted">{t.attempt(attempt.number)}</span>
      {failure ? (
        <Failure {...failure} />
      ) : (
        <p>
          <span class="kind">{label} </span>
          <span class="muted">{noteOn(request)}</span>
        </p>
      )}
      <span class="muted">
        {dotted(
          upstream !== request.upstream && t.via(upstream),
          took,
          failure?.retryAfterMs !== undefined && t.askedFor(duration(failure.retryAfterMs)),
          waitedMs !== null && t.waited(duration(waitedMs)),
        )}
      </span>
    </li>
  )
}

export function Request({ request, now }: RequestProps): VNode {
  const t = words()
  const { id, model, attempts, outcome, nextAttemptAt, durationMs, firstContentMs, cache, status, error } = request
  const { tone, label } = standingOf(request)
  const route = `${request.method} ${request.path}`
  const attemptCount = attempts.at(-1)?.number ?? 0
  const rows = attempts.map((one) => <AttemptRow key={one.number} attempt={one} request={request} now={now} />)

  const summary = (
    <span class="request">
      <time class="muted">{moment(request.startedAt)}</time>
      <span class="name">{model ?? route}</span>
      <span class="muted">{attemptCount > 1 && t.attempts(attemptCount)}</span>
      <span class="muted took">{durationMs === null ? ticking(now - request.startedAt) : duration(durationMs)}</span>
      <Badge tone={tone}>{label}</Badge>
    </span>
  )
  return (
    <li>
      <Disclosure look="row" summary={summary} startsOpen={!outcome}>
        {rows.length > 0 && (
          <ol class="attempts">
            <Abridged items={rows} most={ATTEMPTS_SHOWN} keep="last" />
            {nextAttemptAt !== null && (
              <li class="next" data-tone="warn">
                {t.nextAttempt(ticking(nextAttemptAt - now))}
              </li>
            )}
          </ol>
        )}
        {error && outcome !== 'cancelled' && <Ending {...error} />}
        <div class="spread">
          <p class="muted">
            {dotted(
              `#${id} ${route}`,
              request.upstream !== DEFAULT_UPSTREAM && t.via(request.upstream),
              status !== null && `HTTP ${error?.status ?? status}`,
              error && status !== null && error.status !== status && t.lateError,
              cache && t.cacheResults[cache],
              firstContentMs !== null && t.firstContent(duration(firstContentMs)),
            )}
          </p>
          {!outcome && <Action run={() => change('POST', `/api/weaknet/requests/${id}/cancel`)}>{t.cancel}</Action>}
          {request.cached && (
            <Action run={() => change('DELETE', `/api/weaknet/requests/${id}/cache`)} done={t.forgotten}>
              {t.forget}
            </Action>
          )}
        </div>
      </Disclosure>
    </li>
  )
}
