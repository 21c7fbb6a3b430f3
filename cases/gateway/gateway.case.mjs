import { defineCase } from 'dsh-ballast'

const COMPLETIONS = 'POST https://gateway.example/v1/chat/completions'
const gateway = { plugin: '.', env: { GATEWAY_KEY: 'sesame' }, mocks: { [COMPLETIONS]: 'script' } }

export default defineCase([
  {
    ...gateway,
    name: 'turns go to the gateway, with its key',
    script: [{ say: 'Hello!' }, { prompt: 'Again.' }, { say: 'Hello again!', sent: { contains: ['Hello!'] } }],
    expect: { sent: { model: 'small', headers: { Authorization: 'Bearer sesame' }, requests: 2 } },
  },
  {
    ...gateway,
    name: 'a session can choose another of its models',
    model: { provider: 'gateway', model: 'large' },
    script: [{ say: 'Hello!', sent: { model: 'large' } }],
  },
  {
    ...gateway,
    name: 'a refusal by the gateway ends the turn',
    mocks: { [COMPLETIONS]: { status: 403 } },
    expect: {
      turn: 'error',
      events: [{ event: 'turn/end', where: { 'reason.kind': 'error' }, contentContains: ['answered 403'] }],
    },
  },
])
