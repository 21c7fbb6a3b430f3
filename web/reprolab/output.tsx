import type { VNode } from 'preact'
import { readText } from '../api/client.ts'
import type { GateAttempt } from '../api/shapes.ts'
import { useResource } from '../api/use-resource.ts'
import { dotted, duration, size } from '../lib/format.ts'
import { Disclosure } from '../ui/folding.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Log } from './log.tsx'
import { words } from './words.ts'

const COUNTED = ['passed', 'failed', 'errored', 'skipped'] as const

function LogFile({ path }: { path: string }): VNode {
  const file = useResource(path, { read: readText })
  return <Loaded resource={file}>{(text) => <Log text={text || words().noOutput} />}</Loaded>
}

function describeAttempt({ command, side, counts, timedOut, signal, exitCode, durationMs }: GateAttempt): string {
  const t = words()
  const tests = COUNTED.map((name) => counts && counts[name] > 0 && t.counts[name](counts[name]))
  const exit = exitCode === null ? t.notStarted : t.exit(exitCode)
  return dotted(
    `${t.commands[command]} ${t.sides[side]}`,
    ...tests,
    timedOut ? t.timedOut : (signal ?? exit),
    duration(durationMs),
  )
}

export function AttemptOutput({ attempt, runPath }: { attempt: GateAttempt; runPath: string }): VNode {
  const t = words()
  const { output, spill, droppedBytes } = attempt
  return (
    <Disclosure summary={describeAttempt(attempt)}>
      {spill && (
        <Disclosure summary={t.earlierOutput}>
          <LogFile path={`${runPath}/output/${spill}`} />
        </Disclosure>
      )}
      {droppedBytes > 0 && <p class="detail">{t.dropped(size(droppedBytes))}</p>}
      <LogFile path={`${runPath}/output/${output}`} />
    </Disclosure>
  )
}
