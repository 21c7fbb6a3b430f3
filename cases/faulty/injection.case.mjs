import { call, negativeCases } from './negative.mjs'

const badArguments = { inject: { arguments: true } }
const exception = { inject: { exception: true } }
const concurrency = { script: [call('one'), call('two')], inject: { concurrency: true } }

export default negativeCases('./injection.mjs', [
  ['L3.malformed', 'broken JSON is accepted', badArguments],
  ['L3.missing', 'a missing argument is accepted', badArguments],
  ['L3.mistyped', 'a mistyped argument is accepted', badArguments],
  ['L3.exception', 'an exception is passed off as a success', exception],
  ['L3.exception', 'an exception leaves a lock held', exception],
  ['L3.reentry', 'calls in one message share state', concurrency],
  ['L3.sessions', 'sessions share state', concurrency],
  ['L3.provider', 'a provider fault is never retried', { script: [call(), { fault: 'cut' }] }],
  ['L3.cancel', 'cancellation is ignored', { inject: { cancel: true, stopWithinMs: 100 } }],
  ['L3.timeout', 'the time-out is ignored', { inject: { stopWithinMs: 100 } }],
])
