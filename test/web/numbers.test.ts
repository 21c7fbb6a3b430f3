import './window.ts'
import { expect, test } from 'vitest'
import { paramDefs } from '../../proxy/index.ts'
import { duration } from '../../web/lib/format.ts'
import { fromText } from '../../web/settings/values.ts'

test.each([
  [-3, '0 ms'],
  [999.4, '999 ms'],
  [999.6, '1 s'],
  [1250, '1.3 s'],
  [59_940, '59.9 s'],
  [59_960, '1 min'],
  [61_000, '1 min 1 s'],
  [3_599_960, '1 h'],
  [90_000_000, '1 d 1 h'],
])('%d ms reads "%s"', (ms, text) => {
  expect(duration(ms)).toBe(text)
})

// Text that comes back as text is refused by the server.
test.each([
  ['maxWaitMs', '3,600,000', 3_600_000],
  ['maxWaitMs', '3\u202f600\u202f000', 3_600_000],
  ['maxWaitMs', ' 60_000 ', 60_000],
  ['maxWaitMs', '６０，０００', 60_000],
  ['maxWaitMs', '60.000', 60_000],
  ['maxWaitMs', '1,500.000', '1,500.000'],
  ['maxWaitMs', '0,500', '0,500'],
  ['maxWaitMs', '1,5', '1,5'],
  ['maxWaitMs', '', ''],
  ['backoffFactor', '1.500', 1.5],
  ['backoffFactor', '1,500', '1,500'],
  ['reduceMaxTokens', '2,048', 2048],
  ['reduceMaxTokens', ' ', null],
  ['retryStatuses', '429,503', [429, 503]],
])('%s typed as %j is sent as %j', (name, typed, value) => {
  const def = paramDefs.find(({ key }) => key === name)
  expect(fromText(def, typed)).toEqual(value)
})
