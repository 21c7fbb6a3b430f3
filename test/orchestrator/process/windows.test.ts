import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { channelPath, listenForChild } from '../../../orchestrator/process/channel.ts'
import { runProcess } from '../../../orchestrator/process/run.ts'
import { windowsMembers } from '../../../orchestrator/process/windows.ts'
import { root, scratchFolder } from '../../support/paths.ts'

test('only on Windows is a channel a named pipe', () => {
  expect([channelPath('a1', 'win32'), channelPath('a1', 'darwin')]).toEqual(['\\\\.\\pipe\\ballast-a1', undefined])
})

test('a channel with a path reaches a child that has no file descriptor 3, and ends with it', async () => {
  const { channel, env } = listenForChild(channelPath('test') ?? join(scratchFolder(), 'socket'))
  const source = `
    const channel = require(${JSON.stringify(join(root, 'orchestrator/process/channel.ts'))}).parentChannel()
    channel.once('data', (data) => channel.write('got ' + data, () => process.exit(0)))`
  channel.write('hello')
  const [heard, { code }] = await Promise.all([text(channel), runProcess([process.execPath, '-e', source], { env })])
  expect([heard, code]).toEqual(['got hello', 0])
})

const LISTING = [
  '20 10 1100', // a child
  '30 20 5000', // its child
  '40 10 900', // the child of an earlier process 10
  '50 10 3000', // a child, if process 10 is still ours by then
  '60 20 1000', // the child of an earlier process 20
  '0 0 0',
  '',
].join('\r\n')

test.each([
  ['is running', undefined, LISTING, [10, 20, 50, 30]],
  ['has exited', 2000, LISTING, [20, 30]],
  ['is running, with no listing to be had', undefined, '', [10]],
])('the members of a Windows tree whose root %s', (_, exitedAt, listing, members) => {
  expect(windowsMembers(listing, { pid: 10, startedAt: 1000, exitedAt })).toEqual(members)
})
