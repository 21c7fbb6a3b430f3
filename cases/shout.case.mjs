import { fileURLToPath } from 'node:url'

export default {
  name: 'shout upper-cases its text',
  profile: 'headless',
  disableRows: [],
  tools: ['shout'],
  sutPatch: [{ insert: [{ id: 'sut', name: fileURLToPath(new URL('./shout.mjs', import.meta.url)) }] }],
  script: [{ call: 'shout', args: { text: 'hi' } }, { say: 'done' }],
  expect: {
    results: [{ isError: false, text: 'HI' }],
    events: ['tool/call', 'tool/result', 'turn/end'],
  },
  expectFail: false,
}
