import { useEffect, useState } from 'preact/hooks'
import { call, parseJson } from '../api/client.ts'
import type { CaseReport, RunEvent } from '../api/shapes.ts'
import { RUNS } from './summary.tsx'

export type LiveCase = CaseReport | (Pick<CaseReport, 'name' | 'file' | 'localized'> & { status: 'running' })

/** `EventSource` cannot send the key. The server puts each event's data on one line. */
async function* eventsOf(id: string, signal: AbortSignal): AsyncGenerator<RunEvent> {
  const { body } = await call(`${RUNS}/${id}/events`, { signal })
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
  let rest = ''
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n')
    rest = lines.pop() ?? ''
    for (const line of lines) if (line.startsWith('data:')) yield parseJson<RunEvent>(line.slice('data:'.length))
  }
}

/** The cases of a run under way, by their place in its report. */
export function useLiveCases(id: string, isUnderWay: boolean): Record<number, LiveCase> {
  const [cases, setCases] = useState<Record<number, LiveCase>>({})

  useEffect(() => {
    const left = new AbortController()
    const put = (index: number, one: LiveCase): void => setCases((others) => ({ ...others, [index]: one }))
    async function follow(): Promise<void> {
      for await (const event of eventsOf(id, left.signal)) {
        if (event.type === 'case-started') put(event.index, { ...event, status: 'running' })
        if (event.type === 'case-finished') put(event.index, event.case)
      }
    }
    // Should the stream fail, the run is still polled, and its report brings every case.
    if (isUnderWay) follow().catch(() => {})
    return () => left.abort()
  }, [id, isUnderWay])

  return isUnderWay ? cases : {}
}
