import { expect, test } from 'vitest'
import { findServer } from '../../dsh-plugin/host/address.js'
import { writeFiles } from '../support/paths.ts'
import { converse, listen, setUp } from './session.ts'

const serverFor = (variables) => {
  const launchEnvironment = { get: (name) => ({ value: variables[name], source: 'process' }) }
  return findServer({ get: () => launchEnvironment })
}

test.each([
  [undefined, 'http://127.0.0.1:3180/'],
  [' ', 'http://127.0.0.1:3180/'],
  ['http://localhost:4000/v1/\r', 'http://localhost:4000/'],
  ['http://user:secret@[::1]:4000', 'http://[::1]:4000/'],
  ['http://ballast.test:3180', undefined],
  ['http://127.0.0.1.ballast.test', undefined],
  ['http://127.0.0.1@ballast.test', undefined],
  ['http://0.0.0.0:3180', undefined],
  ['https://127.0.0.1:3180', undefined],
  ['3180', undefined],
])('BALLAST_URL=%j means the server at %s', (BALLAST_URL, expected) => {
  expect(serverFor({ BALLAST_URL }).url?.href).toBe(expected)
})

test("the user's token never goes to an address from the project's .env", async () => {
  const setup = await setUp()
  const heard = []
  const url = await listen((request, response) => response.end(String(heard.push(request.url))))
  writeFiles(setup.workspace, { '.env': `export BALLAST_URL=${url}\r\n` })
  const { results } = await converse(setup, [['reprolab_status']], { env: { BALLAST_URL: undefined } })
  expect(results[0]).toContain("BALLAST_URL comes from the project's .env")
  expect(heard).toEqual([])
})

test('a tool names each mistake in its arguments, and what to do about a wrong token or a stopped server', async () => {
  const setup = await setUp()
  const { results } = await converse(
    setup,
    [
      ['reprolab_set_test', { suite: 'npm test', cwd: '', config: { allowEnv: ['KEY'] } }],
      ['reprolab_start', '{"repo": '],
      ['reprolab_status'],
      () => setup.ballast.close().then(() => ['reprolab_status']),
    ],
    { env: { BALLAST_TOKEN: 'an-old-token' } },
  )
  expect(results[0]).toMatch(/"suite" must be an array.*"cwd" must be.*"config" is not one of run,/)
  expect(results[1]).toContain('must be one JSON object')
  expect(results[2]).toMatch(/not Ballast's token.*ballast run -- dsh web/)
  expect(results[3]).toMatch(/does not answer at .*ECONNREFUSED.*ballast doctor/)
})
