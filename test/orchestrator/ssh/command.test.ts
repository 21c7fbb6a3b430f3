import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execaSync } from 'execa'
import { expect, test } from 'vitest'
import { parseSshUrl } from '../../../orchestrator/ssh/address.ts'
import { sshArgv, startScript } from '../../../orchestrator/ssh/command.ts'
import { scratchFolder } from '../../support/paths.ts'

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

test.each([
  ['v20.19.0 v22.9.0 v22.18.0 v23.11.0 v24.5.0', false],
  ['v22.19.0 v22.20.1 v24.6.0 v24.10.0 v26.0.0 v30.1.0', true],
])('the start script takes Node %s: %s', (versions, isTaken) => {
  const folder = scratchFolder()
  for (const version of versions.split(' ')) {
    writeFileSync(join(folder, 'node'), `#!/bin/sh\n[ "$1" = --version ] && echo ${version} || echo "$1"`, {
      mode: 0o755,
    })
    const options = { input: startScript(["it's $HOME"]), env: { PATH: folder, HOME: folder }, extendEnv: false }
    expect(execaSync('/bin/sh', options).stdout).toBe(isTaken ? "it's $HOME" : `ballast-relay: no-node ${version}`)
  }
})

test('a password is refused, and not repeated', () => {
  expect(() => argvFor('ssh://li:hunter2@box')).toThrow(/^(?!.*hunter2).*must not hold a password/)
})
