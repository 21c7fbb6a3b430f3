// What can be shown on loopback, where a connection's peer may be a tunnel. e2e/links.test.ts has real TCP.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { failureOf } from '../../proxy/failure.ts'
import { Watchdog } from '../../proxy/flight/watchdog.ts'
import { Link } from '../../proxy/link/link.ts'
import { fixedParams } from '../../proxy/params/store.ts'
import { flakyLink } from '../support/flaky-link.ts'
import { QUESTION, scriptedProvider, startBallast } from '../support/proxy.ts'

/** Plays a silent reply on virtual time, with a probe each second. Resolves to when and why it was ended. */
async function silence({ peer, set = {}, isDown = () => false }) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const params = fixedParams(set)
  const link = new Link(params)
  const upstream = { link, isProbedItself: true, heartbeat: { isOn: true, watch: () => () => {} } }
  let reason
  const onStall = (failure) => {
    reason = failure.reason
    watchdog.stop()
  }
  const never = () => false
  const watchdog = new Watchdog(params, {
    upstream,
    connection: { peer },
    hasAlternative: never,
    isFinished: never,
    onStall,
  })
  watchdog.sawHead()
  for (let second = 1; second < 2000; second++) {
    vi.advanceTimersByTime(1000)
    if (reason) return { reason, second }
    link.probed(isDown(second) ? failureOf('refused') : undefined, performance.now())
  }
}

describe('a silent reply', () => {
  const outage = (from, to) => (second) => second >= from && second < to
  test.each([
    ['on a connection that can be examined gets 11 minutes', { peer: 'provider' }, 'idle', 660],
    ['gets the limit that the user has set', { peer: 'provider', set: { idleTimeoutMs: 300_000 } }, 'idle', 300],
    ['behind a proxy gets the default limit', { peer: 'proxy' }, 'idle', 300],
    ['is not ended by an outage', { peer: 'provider', isDown: outage(0, 30) }, 'idle', 660],
    [
      'behind a proxy is ended once a retransmission is overdue',
      { peer: 'proxy', isDown: outage(0, 30) },
      'lost_in_outage',
      61,
    ],
    [
      'behind a proxy is left alone if it was silent before the outage',
      { peer: 'proxy', isDown: outage(20, 50) },
      'idle',
      300,
    ],
  ])('%s', async (_, scene, reason, second) => {
    const ended = await silence(scene)
    expect([ended.reason, Math.abs(ended.second - second) <= 1]).toEqual([reason, true])
  })
})

test('after a connection has died, each attempt gets a new one', async () => {
  const provider = await scriptedProvider(({ index }) => (index === 3 ? { fault: 'reset' } : { say: 'hi' }))
  const link = await flakyLink(provider.port)
  const { ask } = await startBallast(`${link.url}/v1`, { set: { probeMode: 'off' } })
  const connections = []
  for (let serial = 0; serial < 6; serial++) {
    await ask({ ...QUESTION, stream: false, serial })
    connections.push(link.connections)
  }
  expect(connections).toEqual([1, 1, 1, 2, 3, 4])
})
