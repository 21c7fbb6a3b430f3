import { expect, test } from 'vitest'
import { inlineTestsOf, withInlineTests } from '../../../orchestrator/reprolab/inputs/inline-tests.ts'
import { sortChanges } from '../../../orchestrator/reprolab/inputs/sort-changes.ts'
import { cannedTrees, PLAN } from './canned.ts'

const tests = (body) => `#[cfg(test)]\n#[allow(unused)]\nmod tests {\n    #[test]\n    fn a() { ${body} }\n}\n`
const lib = (code, rest) => `fn f<'a>(x: &'a str) -> char { ${code} }\n\n${rest}\nfn after() {}\n`
const TRICKY = `assert_eq!(r#"}"#, "\\"}"); '}'; /* } */`

test.for(['\n', '\r\n'])('a Rust test module is swapped whole, whatever braces its text holds: %j', (newline) => {
  const saved = (text) => text.replaceAll('\n', newline)
  const [before, after] = [saved(lib('old', tests(''))), saved(lib('new', tests(TRICKY)))]
  expect(withInlineTests('lib.rs', before, after)).toBe(saved(lib('old', tests(TRICKY))))
  expect(withInlineTests('lib.rs', after, before)).toBe(saved(lib('new', tests(''))))
})

test('new tests are added, and those that are gone removed', () => {
  const loose = '#[should_panic]\n#[tokio::test]\nasync fn b() {}\n'
  expect(withInlineTests('lib.rs', lib('old', tests('')), lib('new', loose))).toBe(`${lib('old', '')}\n${loose}`)
  const nested = (...names) => `mod inner {\n${names.map((name) => `    #[test]\n    fn ${name}() {}\n`).join('\n')}}\n`
  expect(withInlineTests('lib.rs', nested('a'), nested('a', 'b'))).toBe(nested('a', 'b'))
})

test.for([
  ['lib.rs', '#[cfg(not(test))]\nfn real() {}\n'],
  ['lib.rs', '// #[cfg(test)]\nconst TEXT: &str = "\n#[test]\nfn a() {}";\n'],
  ['a.js', "const quote = /'/ // if (import.meta.vitest) {}\n"],
])('%s holds no test in %j', ([path, text]) => {
  expect(inlineTestsOf(path, text)).toBe('')
})

test.for([
  [[1, 2], { role: 'test', inlineTests: true }],
  [[2, 2], { role: 'source', inlineTests: true }],
  [[2, 1], { role: 'source' }],
])(
  'a file with in-source tests that the command names is sorted by what changed in it: %j',
  async ([values, sorted]) => {
    const file = ([code, check]) =>
      `export const n = ${code}\nif (import.meta.vitest) {\n  it('n', () => is(n, ${check}))\n}\n`
    const trees = cannedTrees({ before: { 'n.ts': file([1, 1]) }, after: { 'n.ts': file(values) } })
    const [{ role, inlineTests }] = await sortChanges(trees, ['before', 'after'], {
      ...PLAN,
      target: ['vitest', 'n.ts'],
    })
    expect({ role, inlineTests }).toEqual(sorted)
  },
)
