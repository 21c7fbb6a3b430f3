import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { applyChange, revertEdit } from '../../../orchestrator/dsh/setup/row-edits.ts'
import { NotEditable } from '../../../orchestrator/dsh/setup/yaml-text.ts'
import { COMPUTED } from '../../../orchestrator/dsh/yaml-file.ts'

const URL = 'http://127.0.0.1:3180/v1'
const ROW = { file: '', row: 'llm', keys: ['baseURL'], value: URL }
const NESTED = { ...ROW, keys: ['providers', 'gw', 'baseURL'] }

const AS_SAVED = {
  'as it is': (text) => text,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with a BOM': (text) => `\ufeff${text}`,
  'without its last line break': (text) => text.trimEnd(),
}

const NEW_PATCH = `- id: llm\n  config:\n    baseURL: ${URL}`

// The file before and after, and the change.
const FILES = {
  "DSH's template": ['# 我的补丁\n[]\n', `# 我的补丁\n${NEW_PATCH}\n`],
  'a comment after []': ['[] # none\n# end\n', `${NEW_PATCH} # none\n# end\n`],
  'other patches': [
    '- id: a   # why\n  config: {x: !!js f()}\n\n# - id: b\n',
    `- id: a   # why\n  config: {x: !!js f()}\n${NEW_PATCH}\n\n# - id: b\n`,
  ],
  'an indented list': ['---\n  - id: a\n', `---\n  - id: a\n  ${NEW_PATCH.replaceAll('\n', '\n  ')}\n`],
  'a block of text at the end': [
    '- id: a\n  config: |\n    # text\n',
    `- id: a\n  config: |\n    # text\n${NEW_PATCH}\n`,
  ],
  JSON: ['[\n  {"id": "a"}\n]\n', `[\n  {"id": "a"}, {id: llm, config: {baseURL: ${URL}}}\n]\n`],
  'a patch with no config': ['- { id: llm, disabled: false }\n', `- { id: llm, disabled: false }\n${NEW_PATCH}\n`],
  'a quoted URL': [
    "- id: llm\n  config:\n      baseURL:   'https://gw.test/v1' # work\n",
    `- id: llm\n  config:\n      baseURL:   ${URL} # work\n`,
  ],
  'two patches for the row': [
    '- {id: llm, config: {baseURL: a}}\n- id: llm\n  config:\n    retry:\n      max: 1 # few\n    # more: 2\n',
    `- {id: llm, config: {baseURL: a}}\n- id: llm\n  config:\n    retry:\n      max: 1 # few\n    baseURL: ${URL}\n    # more: 2\n`,
  ],
  'a config in braces': ['- { id: llm, config: { a: 1, } }\n', `- { id: llm, config: { a: 1, baseURL: ${URL}, } }\n`],
  'an empty config': ['- id: llm\n  config:\n- id: b\n', `- id: llm\n  config: {baseURL: ${URL}}\n- id: b\n`],
  'an empty URL': ['llm:\n  baseURL:\n  a: 1\n', `llm:\n  baseURL: ${URL}\n  a: 1\n`],
  'an empty URL with a comment': ['llm:\n  baseURL: # later\n', `llm:\n  baseURL: ${URL} # later\n`],
  'a folded URL': ['llm:\n  baseURL: >-\n    https://gw.test\nb: 1\n', `llm:\n  baseURL: ${URL}\nb: 1\n`],
  'an alias for a URL': [
    'a: &u https://gw.test\nllm: { baseURL: *u }\n',
    `a: &u https://gw.test\nllm: { baseURL: ${URL} }\n`,
  ],
  'an empty provider': ['llm:\n  providers:\n    gw: {}\n', `llm:\n  providers:\n    gw: {baseURL: ${URL}}\n`, NESTED],
  'a provider that ends in a list': [
    'llm:\n  providers:\n    gw:\n      models:\n      - id: m\n    other: {}\n',
    `llm:\n  providers:\n    gw:\n      models:\n      - id: m\n      baseURL: ${URL}\n    other: {}\n`,
    NESTED,
  ],
}

test.each(Object.entries(FILES))('%s: only the value changes, and undoing gives back every byte', (_, file) => {
  const [before, after, change = ROW] = file
  for (const [way, save] of Object.entries(AS_SAVED)) {
    const { text, edit } = applyChange(save(before), change, {})
    expect(text, way).toBe(save(after))
    expect(revertEdit(text, JSON.parse(JSON.stringify(edit)), {}), way).toBe(save(before))
  }
})

test("a new patch repeats a plugin's config, since it replaces it whole", () => {
  const inherited = { baseURL: 'https://gw.test', retry: { max: 1 } }
  const { text, edit } = applyChange('[]\n', ROW, inherited)
  expect(parse(text)).toEqual([{ id: 'llm', config: { baseURL: URL, retry: { max: 1 } } }])
  expect(revertEdit(text, edit, inherited)).toBe('[]\n')
})

test.each([
  ['a patch after ours', (text) => `${text}- id: b # new\n`, '- id: b # new\n'],
  ['a patch before ours', (text) => `- id: b\n${text}`, '- id: b\n'],
  ['a setting in our patch', (text) => `${text}    # mine\n    a: 1\n`, '- id: llm\n  config:\n    # mine\n    a: 1\n'],
  ['another URL', (text) => text.replace(URL, 'https://new.test'), undefined],
  ['no patch any more', () => '[]\n', undefined],
])('undoing keeps what the user did since: %s', (_, since, expected) => {
  const { text, edit } = applyChange('[]\n', ROW, {})
  expect(revertEdit(since(text), edit, {})).toBe(expected)
})

test.each([
  ['an anchor that another key uses', 'llm: { baseURL: &u https://gw.test }\nother: *u\n', {}],
  ['a section that is an alias', 'a: &a { b: 1 }\nllm: *a\n', {}],
  ['a config that is code', '- { id: llm, config: !!js f() }\n', {}],
  ["code in a plugin's config", '[]\n', { retry: { max: COMPUTED } }],
])('%s is refused, not guessed at', (_, text, inherited) => {
  expect(() => applyChange(text, ROW, inherited)).toThrow(NotEditable)
})
