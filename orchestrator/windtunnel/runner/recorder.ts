import type { ProviderRequest, Turn } from '../../provider/provider.ts'
import type { Case } from '../cases/case.ts'
import { Coverage } from '../checks/coverage.ts'
import { type ListenerFault, type ProbeListener, SESSION_HEADER } from '../probe/protocol.ts'
import { Mocks } from '../script/mocks.ts'
import { CLOSING_TURN, type Playback } from '../script/playback.ts'

/** For the length of one case: files what the probe reports, and hands each request to the script or a mock. */
export class Recorder {
  readonly coverage = new Coverage()
  readonly listenerFaults: ListenerFault[] = []
  readonly mocks: Mocks
  /** What is being played, by the ids of its sessions. */
  readonly playing = new Map<string, Playback>()

  constructor(mocks?: Case['mocks']) {
    this.mocks = new Mocks(mocks)
  }

  async answer(request: ProviderRequest, isMocked: boolean): Promise<Turn> {
    const mocked = isMocked ? await this.mocks.answer(request) : 'script'
    if (mocked !== 'script') return mocked
    const session = request.headers[SESSION_HEADER]?.toString()
    const from = session === undefined ? 'side' : this.playing.has(session) ? undefined : 'subagent'
    return this.playbackOf(session)?.reply(request, from) ?? CLOSING_TURN
  }

  /** A subagent's calls and the side requests belong to the first script. */
  playbackOf(session = ''): Playback | undefined {
    return this.playing.get(session) ?? this.playing.values().next().value
  }
}

/** A process outlasts its cases, so `now` gives the recorder of the present one. */
export function probeListener(now: () => Recorder): Omit<ProbeListener, 'exiting'> {
  return {
    event: ({ session, ...event }) => now().playing.get(session)?.events.push(event),
    called: ({ session, call }) => now().playbackOf(session)?.calls.push(call),
    answered({ session, id, result }) {
      const call = now()
        .playbackOf(session)
        ?.calls.find((candidate) => candidate.id === id)
      if (call) call.result = result
    },
    turnEnded: ({ session, turn }) => now().playing.get(session)?.turnEnded(turn),
    reloaded: ({ session, error }) => now().playing.get(session)?.reloads.push(error),
    approve: ({ session, id, tool }) => now().playbackOf(session)?.approve(id, tool),
    contributed: (contribution) => now().coverage.add(contribution),
    streamed: (provider) => now().coverage.raise('adapter', 'ran', (name) => name === provider),
    listenerFailed: (fault) => now().listenerFaults.push(fault),
  }
}
