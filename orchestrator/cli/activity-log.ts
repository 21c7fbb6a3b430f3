import type { RequestView, Weaknet } from '../../proxy/index.ts'
import { oneLine } from '../text/printable.ts'

const OUTCOMES: Record<NonNullable<RequestView['outcome']>, string> = {
  whole: 'whole',
  error: "the provider's error",
  'gave-up': 'gave up',
  cancelled: 'cancelled',
  refused: 'refused',
  broken: 'broke the socket so that the client asks again',
  left: 'the client left',
}

export const COLOURS = { ok: 'green', warn: 'yellow', crit: 'red' } as const

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`
}

export function requestLine({
  id,
  method,
  path,
  model,
  status,
  outcome,
  error,
  flaw,
  cache,
  attempts,
  durationMs,
}: RequestView): string {
  const last = attempts.at(-1)
  const facts = [
    [status, outcome && OUTCOMES[outcome]].filter(Boolean).join(' '),
    error && error.status !== status && `${error.status} after the 200 had gone`,
    flaw && `flawed (${flaw.reason})`,
    cache === 'joined' ? 'joined a flight' : cache && `cache ${cache}`,
    last && last.number > 1 && `${last.number} attempts`,
    last && last.upstream !== 'default' && `via ${last.upstream}`,
    duration(durationMs ?? 0),
  ]
  return oneLine(`#${id} ${method} ${path}${model ? ` (${model})` : ''}: ${facts.filter(Boolean).join(', ')}`)
}

/** A line for each request, each failed attempt and each change of a link. */
export function logActivity({ activity }: Pick<Weaknet, 'activity'>, write: (line: string) => void): void {
  activity
    .on('request', (request) => write(requestLine(request)))
    .on('attempt', ({ number, failure }) => {
      if (failure) write(`   attempt ${number} failed: ${oneLine(failure.message)}`)
    })
    .on('gave-up', (reason) => write(`   giving up ${reason}`))
    .on('link', (upstream, { severity, cause }) => {
      write(
        `link${upstream === 'default' ? '' : ` to ${upstream}`} is ${COLOURS[severity]}${cause ? `: ${cause}` : ''}`,
      )
    })
}
