import { negativeCases } from './negative.mjs'

export default negativeCases('./crashes.mjs', [
  ['L0.crash', 'the tool calls process.exit(0)'],
  ['L0.crash', 'the tool throws from a timer'],
  ['L0.crash', 'the tool drops a rejected promise'],
  ['L0.hang', 'the tool loops for ever', { timeoutMs: 4000 }],
  ['L0.hang', 'apply never settles', { timeoutMs: 2000 }],
])
