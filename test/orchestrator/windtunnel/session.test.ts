import { expect, test } from 'vitest'
import { checkBehaviour } from '../../../orchestrator/windtunnel/checks/behaviour.ts'
import { checkContract } from '../../../orchestrator/windtunnel/checks/contract.ts'
import { Session } from '../../../orchestrator/windtunnel/script/session.ts'

function played(script, offered: string[], system = '') {
  const session = new Session('s', script)
  session.reply({
    messages: [{ role: 'system', content: system }],
    tools: offered.map((name) => ({ function: { name } })),
  })
  session.turn = { kind: 'completed' }
  return session
}

test.each([
  [['shout'], '', 'pass'],
  [['read'], 'Use shout.', 'fail'],
  [['run_code'], 'shout(args: {})', 'pass'],
  [['run_code'], 'shout_twice(args: {})', 'fail'],
])('with the tools %j and the system prompt %j, L1.visible gives %s', (offered, system, status) => {
  const tools = [{ name: 'shout', description: 'Shouts.', parameters: { type: 'object' }, hasBody: true, hooks: {} }]
  const checks = checkContract({}, { tools }, played([], offered, system))
  expect(checks.filter(({ id }) => id === 'L1.visible')).toMatchObject([{ status }])
})

test.each([
  [() => ({ text: /a/ }), 'an instance of RegExp'],
  [() => Promise.reject(new Error('late')), 'an instance of Promise'],
])('an args function that gives no JSON is a mistake in the case', (args, problem) => {
  const script = [{ call: 'shout', args }]
  expect(() => checkBehaviour({ script }, played(script, ['shout']), undefined)).toThrow(
    `The args function of step 1 failed with “its value is not JSON: it holds ${problem}”.`,
  )
})

test('a call to a misspelt tool is offered the nearest name', () => {
  const script = [{ call: 'shuot' }]
  const session = played(script, ['read', 'shout'])
  session.calls.push({ name: 'shuot', result: { isError: true, code: 'UNKNOWN_TOOL', text: 'unknown tool' } })
  expect(checkBehaviour({ script }, session, undefined).filter(({ status }) => status !== 'pass')).toMatchObject([
    { id: 'L2.error', status: 'warn', message: expect.stringContaining('Did you mean "shout"?') },
  ])
})
