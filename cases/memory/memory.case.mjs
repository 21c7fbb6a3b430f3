import { defineCase } from 'dsh-ballast'

const memory = { plugin: '.', profile: 'web' }
const files = { 'memory.txt': 'Ada likes tea\nBob likes milk\n' }

export default defineCase([
  {
    ...memory,
    name: 'a fact outlasts a restart, and reaches another session',
    script: [
      { prompt: 'Hello.' },
      { say: 'Hello!', sent: { absent: ['Ada likes tea'] } },
      { command: '/remember Ada likes tea', result: { text: 'Remembered.' } },
      { restart: true },
      { prompt: 'Still there?' },
      { say: 'Yes.', sent: { contains: ['Hello!', 'Ada likes tea'] } },
      { session: 'other' },
      { prompt: 'What does Ada like?' },
      { say: 'Tea.', sent: { contains: ['Ada likes tea'], absent: ['Hello!'] } },
    ],
    expect: { sent: { requests: 3 } },
  },
  {
    ...memory,
    name: 'the command wants a fact',
    script: [{ command: '/remember', result: { isError: true, text: /what to remember/ } }],
  },
  {
    ...memory,
    files,
    name: 'the page lists the facts, and forgets them',
    script: [
      { click: 'Settings' },
      { click: 'Memory' },
      { see: 'Ada likes tea, Bob likes milk' },
      { click: 'Forget all' },
      { see: /^Nothing is remembered/ },
    ],
    expect: { files: { 'memory.txt': null } },
  },
  {
    ...memory,
    files,
    name: 'the routes give as many facts as the settings allow',
    script: [
      { rpc: '/memory/list', result: { value: ['Ada likes tea', 'Bob likes milk'] } },
      { settings: 'memory', args: { limit: 0 }, result: { isError: true } },
      { settings: 'memory', args: { limit: 1 }, result: { value: { limit: 1 } } },
      { http: 'GET /memory.txt', result: { code: '200', text: 'Bob likes milk' } },
    ],
  },
])
