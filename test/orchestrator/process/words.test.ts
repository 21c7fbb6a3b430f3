import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { joinWords, splitWords } from '../../../orchestrator/process/words.ts'

test.each([
  ['  npm   test ', ['npm', 'test']],
  [`pytest -k 'a and b' "c \\"d\\"" e\\ f ''`, ['pytest', '-k', 'a and b', 'c "d"', 'e f', '']],
  ['node C:\\work\\a.js $HOME *.js', ['node', 'C:\\work\\a.js', '$HOME', '*.js']],
])('splits %s', (line, words) => {
  expect(splitWords(line)).toEqual(words)
})

test('refuses what only a shell could run', () => {
  expect(() => splitWords('build && test')).toThrow('"&" cannot work')
  expect(() => splitWords('echo "open')).toThrow('column 6 is never closed')
})

test('splitting undoes joining', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'a \'"\\|&\n$中'.split('')) })
  await fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(splitWords(joinWords(words))).toEqual(words)
    }),
    { seed: 1, numRuns: 500 },
  )
})
