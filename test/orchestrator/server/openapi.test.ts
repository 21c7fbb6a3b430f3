import { expect, test } from 'vitest'
import { apiClient } from '../../support/ballast.ts'
import { answerChecker } from '../../support/openapi.ts'
import { startProxy } from '../../support/proxy.ts'

const IN_RANGE = { backoffBaseMs: 100, backoffMaxMs: 1000, heartbeatBaseIntervalMs: 200 }

// The tests of windtunnel's and reprolab's routes check their answers in the same way.
test("the server's and the proxy's routes answer as /openapi.json describes them", async () => {
  const { url, ask } = await startProxy([{ say: 'half of it', fault: 'reset' }, { say: 'the answer' }], IN_RANGE)
  await ask()
  const check = await answerChecker(url)
  const api = apiClient(url, check)
  const { paths } = (await api('GET', '/openapi.json')).body
  const calls = Object.entries(paths)
    .filter(([path]) => !/^\/api\/(windtunnel|reprolab)/.test(path))
    .flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [method.toUpperCase(), path.replace('{id}', '1')]),
    )
  expect(calls.length).toBeGreaterThan(15)
  // Resetting the statistics forgets the request.
  for (const [method, path] of calls.toSorted((a, b) => a[1].endsWith('reset') - b[1].endsWith('reset'))) {
    expect([method, path, (await api(method, path)).status]).toEqual([method, path, 200])
  }
  expect((await api('PATCH', '/api/weaknet/params', { maxAttempts: 0 })).status).toBe(400)

  const json = { status: 200, headers: new Headers({ 'content-type': 'application/json' }) }
  expect(() => check('POST', '/api/weaknet/retry', json, { woken: 0, extra: 1 })).toThrow('differs')
  expect(() => check('GET', '/api/weaknet/status', json, {})).toThrow('differs')
})
