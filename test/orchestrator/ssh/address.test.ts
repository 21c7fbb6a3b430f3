import { expect, test } from 'vitest'
import { parseSshUrl } from '../../../orchestrator/ssh/address.ts'
import { sshArgv } from '../../../orchestrator/ssh/command.ts'

const argvFor = (url) => sshArgv(parseSshUrl(url, '--relay'), { connectTimeoutMs: 6000, mayShare: true }, {})

test.each([
  ['ssh://My_Box', ['My_Box']],
  [' SSH://li@box.test:2222/ ', ['-p', '2222', 'li@box.test']],
  ['ssh://li.wei@corp.test@[::1]', ['li.wei@corp.test@::1']],
])('%s reaches ssh as %j', (url, words) => {
  expect(argvFor(url).slice(-words.length - 1)).toEqual([...words, 'sh'])
})

test.each([
  'ssh://-oProxyCommand=id',
  'ssh://-Fconfig@box',
  'ssh://%2Dv@box',
  'ssh://a%20b@box',
  'ssh://$(id)@box',
  'ssh://box;id',
  'ssh://box`id`',
  'ssh://box%0Aid',
  'ssh://box:port',
  'ssh://box:0',
  'ssh://box/path',
  'ssh://box?a',
  'ssh://',
  'ssh:box',
  'li@box',
  'https://box',
])('%s is refused', (url) => {
  expect(() => argvFor(url)).toThrow('--relay must be ssh://')
})

test('a password is refused, and not repeated', () => {
  expect(() => argvFor('ssh://li:hunter2@box')).toThrow(/^(?!.*hunter2).*must not hold a password/)
})
