import { expect, test } from 'vitest'
import { compile } from '../../../orchestrator/windtunnel/typescript.ts'

const compiled = (source) => compile(source, 'file:///a.ts').replace(/\n*\/\/# source.*/gs, '')
const squeezed = (source) => compiled(source).replace(/\s+/g, ' ').trim()

test.each([
  ["import { A, b } from 'm'\nb<A>()", "import { b } from 'm' b ()"],
  ["import { a as A, B as b, } from 'm'\nlet x: A = b", "import { B as b, } from 'm' let x = b"],
  ["import d, { A } from 'm'\nd as A", "import d, { } from 'm' d"],
  ["import { A } from 'types-only'\n/** See {@link A}. */ let x: A", '/** See {@link A}. */ let x'],
  ["import { /* a, */ A, // b }\n c } from 'm'\nc as A", "import { c } from 'm' c"],
  ["import { 类型, 值 } from 'm'\n值 as 类型", "import { 值 } from 'm' 值"],
])('an import that only types use is dropped: %j', (source, expected) => {
  expect(squeezed(source)).toBe(expected)
})

test.each([
  "import 'm'",
  "import * as all from 'm'",
  "import { a } from 'm'\nexport { a }",
  "export { a } from 'm'",
  "import { $, _ } from 'm'\nconst text = `${$}${_}`",
  "const example = `\nimport { A } from 'm'\n`",
  `${'/'.repeat(200)}\nimport { a } from 'm'\nimport('n').then(a)`,
])('all else stays: %j', (source) => {
  expect(compiled(source)).toBe(source)
})

test('lines and columns stay', () => {
  const source = "import {\r\n  A,\r\n  b,\r\n} from 'm'\r\nimport { C } from 'n'; b<A, C>()"
  expect(compiled(source).replace(/[^\n]/g, '.')).toBe(source.replace(/[^\n]/g, '.'))
})
