import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { verbatim } from '../../../common/message.ts'
import { conclude } from '../../../orchestrator/windtunnel/checks/conclusion.ts'
import { checkClients, checkDeclarations, excludingPeers } from '../../../orchestrator/windtunnel/checks/package.ts'
import { checkPage } from '../../../orchestrator/windtunnel/checks/page.ts'
import { ECHO, ECHO_TEXT, selfCheckProblem } from '../../../orchestrator/windtunnel/checks/self-check.ts'
import { checkListeners, checkOtherTool } from '../../../orchestrator/windtunnel/checks/side-effects.ts'
import { pluginAt } from '../../../orchestrator/windtunnel/planning/plugin.ts'
import { project } from './support.ts'

const statuses = (checks) => checks.map(({ status }) => status).join()

describe('a conclusion', () => {
  const turn = { id: 'L2.turn', status: 'pass' }
  const concluded = (facts) => {
    const { checks, error } = conclude({
      definition: {},
      automatic: true,
      checks: [turn],
      coverage: [],
      excluding: [],
      ...facts,
    })
    return { checks: checks.map(({ id, status }) => `${status} ${id}`), error: error?.en }
  }
  const having = (kind, exercised) => ({ coverage: [{ kind, name: 'a', exercised }] })

  test.each([
    ['a hook that ran', having('hook', 'ran'), ['pass L0.coverage', 'pass L2.turn']],
    ['a tool whose body did not run', having('tool', 'checked'), ['pass L0.coverage']],
    ['a command that did not run', having('command', 'checked'), ['warn L0.coverage']],
    ['an empty plugin', {}, ['warn L0.coverage']],
    [
      'a case that expects something',
      { automatic: false, definition: { expect: {} } },
      ['pass L0.coverage', 'pass L2.turn'],
    ],
  ])('shows L2 only if it tested something: %s', (_, facts, checks) => {
    expect(concluded(facts)).toEqual({ checks, error: undefined })
  })

  test('does not pass a plugin of which nothing was exercised', () => {
    expect(concluded(having('hook', 'none')).error).toMatch(/^Nothing that the plugin contributes was exercised/)
  })

  test('lets a failure outweigh a doubt', () => {
    expect(concluded({ doubt: verbatim('No key.') }).error).toBe('No key.')
    expect(
      concluded({ doubt: verbatim('No key.'), checks: [{ id: 'L2.reload', status: 'fail' }] }).error,
    ).toBeUndefined()
  })

  test('names a peer range as the cause of a failure to load, and not of a leak', () => {
    const failing = (id) => concluded({ excluding: [verbatim('p needs 2.')], checks: [{ id, status: 'fail' }] }).error
    expect([failing('L0.apply'), failing('L0.leak.timers')]).toEqual([expect.stringMatching(/^p needs 2/), undefined])
  })
})

test.each([
  ['^0.1.5-rc.1', ['p needs @deepseek-ai/a ^0.1.5-rc.1, and this DSH has 0.1.0-rc.8.']],
  ['^0.1.0-rc.6', []],
  ['*', []],
  ['workspace:^', []],
])('the peer range %s', (range, expected) => {
  const packages = [
    { name: 'p', peers: { '@deepseek-ai/a': range, '@deepseek-ai/b': range, '@deepseek-ai/absent': '1' } },
  ]
  expect(
    excludingPeers({ packages }, { '@deepseek-ai/a': '0.1.0-rc.8', '@deepseek-ai/b': '0.1.0-rc.8' }).map(
      ({ en }) => en,
    ),
  ).toEqual(expected)
})

test.each([
  [{ id: 'llm-deepseek', config: {} }, 'warn'],
  [{ id: 'llm-pi-ai', config: {} }, 'warn'],
  [{ id: 'llm-pi-ai', disabled: true }, 'pass'],
  [{ id: 'agent-default-model', config: {} }, 'pass'],
])('the patch %j gives %s', (entry, status) => {
  expect(checkDeclarations({ packages: [], patch: [entry] }, {})).toMatchObject([{ id: 'L0.patch', status }])
})

test.each([
  ['void 0', {}, /can be found and parses/],
  ['\ufeffvoid 0\r\n', {}, /can be found and parses/],
  ['\nexport default 1', {}, /not a classic script: .*client.js:2\./],
  ['void 0', { files: ['index.js'] }, /is missing.*Add it to the package/],
  ['void 0', { exports: { '.': './index.js' } }, /exports no ".\/client"/],
  ['void 0', { exports: { './client': { default: './client.js' } } }, /does not export ".\/package.json"/],
])('the browser half %j in a package with %j', async (source, fields, message) => {
  const exports = { '.': './index.js', './client': './client.js', './package.json': './package.json' }
  const cwd = project({
    'p/package.json': { name: 'p', exports, dsh: { client: { platform: 'web' } }, ...fields },
    'p/index.js': '',
    'p/client.js': source,
  })
  expect(checkClients(await pluginAt(join(cwd, 'p'), join(cwd, 'tmp')))[0].message).toMatch(message)
})

test.each([
  [false, 'Error', 'no', 'fail'],
  [false, 'TypeError', 'fetch failed', 'warn'],
  [true, 'TypeError', 'no', 'fail'],
  [true, 'Error', 'That call is not allowed.', 'pass'],
])('a listener (can intercept: %s) that throws the %s %j gives %s', (canIntercept, name, message, status) => {
  expect(statuses(checkListeners([{ event: 'e', canIntercept, error: { name, message } }]))).toBe(status)
})

test.each([
  ['completed', { text: 'hi, and a reminder' }, false, 'pass'],
  ['completed', { text: '[masked]' }, false, 'warn'],
  ['completed', { isError: true, text: 'denied' }, true, 'warn'],
  ['completed', { isError: true, text: 'broken' }, false, 'fail'],
  ['completed', undefined, false, 'fail'],
  ['error', { text: 'hi' }, false, 'fail'],
])('another tool, in a turn that ends as %s with %j (refused: %s), gives %s', (kind, result, wasRefused, status) => {
  expect(statuses(checkOtherTool({ calls: [{ result }], turn: { kind } }, 'hi', wasRefused))).toBe(status)
})

test.each([
  ['TypeError: no\n at http://127.0.0.1:1/plugins/p/client.js?rev=1:2:3', 'fail'],
  ['TypeError: Failed to fetch\n at http://127.0.0.1:1/plugins/p/client.js?rev=1:2:3', 'warn'],
  ['TypeError: no\n at http://127.0.0.1:1/plugins/other/client.js:2:3', 'warn'],
])('the uncaught error %j on the page gives %s', (text, status) => {
  expect(statuses(checkPage([{ kind: 'uncaught', text }], ['p']))).toBe(status)
})

describe('the self-check', () => {
  const playback = {
    turn: { kind: 'completed' },
    calls: [{ result: { text: ECHO_TEXT, value: ECHO_TEXT } }],
    offeredTools: [ECHO.call],
    requests: [{ messages: [{ role: 'tool', text: ECHO_TEXT }] }],
    reloads: [undefined],
  }
  const sound = {
    loaded: {},
    spoilt: { error: { message: 'planted' } },
    mounted: { tools: [{ name: ECHO.call }] },
    playback,
    contributions: [{ exercised: 'ran' }],
    unmounted: { remainingTools: [] },
  }

  test('accepts what rc.8 does', () => {
    expect(selfCheckProblem(sound)).toBeUndefined()
  })

  test.each([
    [{ loaded: { error: { message: 'no' } } }, 'does not load'],
    [{ spoilt: {} }, 'goes unseen'],
    [{ mounted: { tools: [] } }, 'not registered'],
    [{ playback: { ...playback, calls: [{}] } }, 'cannot be read'],
    [{ playback: { ...playback, offeredTools: [] } }, 'not among those sent'],
    [{ playback: { ...playback, requests: [] } }, 'did not reach the model'],
    [{ playback: { ...playback, reloads: ['no'] } }, 'cannot be loaded again'],
    [{ contributions: [] }, 'not seen to run'],
    [{ unmounted: { remainingTools: [ECHO.call] } }, 'outlives'],
  ])('names what differs: %#', (change, problem) => {
    expect(selfCheckProblem({ ...sound, ...change }).en).toContain(problem)
  })
})
