import { once } from 'node:events'
import { duplexPair } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { Channels } from '../../../proxy/relay/wire/channels.ts'
import { noise } from '../../support/seeded.ts'

function joined() {
  const [near, far] = duplexPair()
  const accepted = []
  new Channels(far, (channel) => accepted.push(channel))
  return { channels: new Channels(near), accepted, near, far }
}

test('channels that are written in turns each arrive whole, and close at both ends', async () => {
  const { channels, accepted } = joined()
  const texts = [0, 1, 16_384, 3_000_000].map((size) => noise(size, size))
  const opened = texts.map(() => channels.open().resume())
  for (const [index, channel] of opened.entries()) channel.write(texts[index].slice(0, 5000))
  for (const [index, channel] of opened.entries()) channel.end(texts[index].slice(5000))
  await expect.poll(() => accepted.length).toBe(texts.length)
  const received = await Promise.all(accepted.map(buffer))
  expect(received.map((bytes, index) => bytes.toString() === texts[index])).toEqual([true, true, true, true])
  await expect.poll(() => [...opened, ...accepted].filter(({ closed }) => !closed)).toEqual([])
})

test('bytes that are no frame end the pipe and its channels, and throw nothing', async () => {
  const { channels, near, far } = joined()
  const channel = channels.open()
  far.write('Message from root: going down\n')
  await once(channel, 'close')
  expect(near.destroyed).toBe(true)
})
