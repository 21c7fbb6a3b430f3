import { duplexPair } from 'node:stream'
import { expect, test } from 'vitest'
import { UserError } from '../../../common/errors.ts'
import { judging } from '../../../orchestrator/windtunnel/messages.ts'
import { ChannelClosed, connect } from '../../../orchestrator/windtunnel/support/rpc.ts'

function connected(methods) {
  const [near, far] = duplexPair()
  connect(far, methods)
  return { rpc: connect(near), near, far }
}

test('errors cross the channel, and a line that is not a message is skipped', async () => {
  const { rpc, far } = connected({
    refuse: () => Promise.reject(new UserError(judging.neverBegan())),
    fail: () => Promise.reject(new TypeError('a bug')),
    big: () => 1n,
    double: (number) => number * 2,
  })
  far.write('{"t":"s","i\nnull\n')
  await expect(rpc.refuse()).rejects.toStrictEqual(new UserError(judging.neverBegan()))
  await expect(rpc.fail()).rejects.toThrow(/^TypeError: a bug\n +at /)
  await expect(rpc.big()).rejects.toThrow('BigInt')
  expect(await rpc.double(2)).toBe(4)
})

test('calls fail once the other process is gone, or if it never started', async () => {
  const { rpc, near } = connected({ wait: () => new Promise(() => {}) })
  const waiting = rpc.wait()
  near.destroy()
  await expect(waiting).rejects.toThrow(ChannelClosed)
  await expect(rpc.wait()).rejects.toThrow(ChannelClosed)
  await expect(connect(undefined).wait()).rejects.toThrow(ChannelClosed)
})
