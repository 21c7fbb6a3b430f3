import { call, negativeCases } from './negative.mjs'

const result = (expected) => ({ expect: { results: [expected] } })
const overlapped = { among: ['tool/'], exact: ['tool/call', 'tool/call', 'tool/result', 'tool/result'] }

export default negativeCases('./behaviour.mjs', [
  ['L2.text', 'the text is wrong', result({ text: /^hi/ })],
  ['L2.value', 'the value is wrong', result({ value: 'hi' })],
  ['L2.error', 'the call fails', result({ isError: false })],
  ['L2.code', 'the code of a plain Error is lost', result({ code: 'ECHO_SPENT' })],
  ['L2.script', 'the tool ends the turn early', { script: [call('one'), call('two')] }],
  ['L2.turn', 'the plugin breaks the turn', { script: [] }],
  ['L2.approval', 'the call asks for no approval', { script: [{ ...call(), approve: true }] }],
  ['L2.events', 'an expected event is missing', { expect: { events: ['tool/call', 'approval/asked'] } }],
  [
    'L2.events',
    'the calls are not overlapped',
    { script: [{ calls: [call(), call()] }], expect: { events: overlapped } },
  ],
  ['L2.events', 'the call asks for approval needlessly', { expect: { events: { absent: ['approval/asked'] } } }],
  ['L2.sent', 'a secret is sent to the model', { expect: { sent: { absent: ['hunter2'] } } }],
  ['L2.error', 'a command throws', { script: [{ command: '/echo hi' }] }],
  ['L2.script', 'a step is never played', { script: [{ say: 'one' }, { say: 'two' }] }],
  ['L2.reload', 'the session gets an event that DSH does not know'],
  ['L2.listener', 'a listener throws'],
  ['L2.other-tools', 'a hook forgets to pass other calls on', { script: undefined }],
  ['L2.mocks', 'the wrong address is asked for', { mocks: { 'GET http://echo.example/v2': { body: 'hi' } } }],
  ['L2.files', 'a file is not written', { expect: { files: { 'echo.txt': 'hi' } } }],
])
