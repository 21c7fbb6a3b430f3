import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { joined, localize, messageIn, messages, PLACEHOLDER, verbatim } from '../common/message.ts'
import { root } from './support/paths.ts'

const catalogues = globSync('{common,proxy,orchestrator}/**/*.ts', { cwd: root }).filter((file) =>
  /= messages\(/.test(readFileSync(`${root}/${file}`, 'utf8')),
)
const modules = await Promise.all(catalogues.map((file) => import(`${root}/${file}`)))
const makers = modules
  .flatMap(Object.values)
  .flatMap(Object.values)
  .filter((value) => value?.templates)

const namesIn = (template) => new Set([...template.matchAll(PLACEHOLDER)].map(([, name]) => name))
/** What is left without particulars, flags and code is prose. */
const proseIn = (template) => template.replace(PLACEHOLDER, '').replace(/"[^"]*"|`[^`]*`|--?[\w-]+/g, '')

test('every message has its own code, and Chinese with the same particulars', () => {
  const lacking = makers.filter(({ templates: [en, zh] }) => {
    const isTranslated = /\p{Script=Han}/u.test(zh) || !/\b[a-z]{2,} [a-z]{2,}/.test(proseIn(en))
    return !isTranslated || namesIn(en).symmetricDifference(namesIn(zh)).size > 0
  })
  expect(lacking.map(({ code }) => code)).toEqual([])
  expect(new Set(makers.map(({ code }) => code)).size).toBe(makers.length)
})

test('no sentence of our own is passed off as somebody else’s words', () => {
  const sources = globSync('{common,proxy,orchestrator,web}/**/*.{ts,tsx}', { cwd: root })
  const quoting = sources.filter((file) =>
    /verbatim\(['`][^'`]*[a-z] [a-z]/.test(readFileSync(`${root}/${file}`, 'utf8')),
  )
  expect(quoting).toEqual([])
})

const sample = messages('sample', {
  failed: ['{count} {count|test|tests} failed in {files}: {why}', '{files} 中有 {count} 个测试失败：{why}'],
  slow: ['It took too long.', '耗时过长。'],
})

test('a message fills in numbers, lists and other messages in each language', () => {
  expect(sample.failed({ count: 2, files: ['a', 'b'], why: sample.slow() })).toMatchObject({
    code: 'sample.failed',
    particulars: { count: 2, files: ['a', 'b'], why: { code: 'sample.slow' } },
    en: '2 tests failed in a, b: It took too long.',
    zh: 'a、b 中有 2 个测试失败：耗时过长。',
  })
  expect(joined(sample.slow(), false, sample.slow())).toMatchObject({ zh: '耗时过长。耗时过长。' })
})

test("other people's text is not read as a template", () => {
  expect(sample.failed({ count: 1, files: '{why} $& $1', why: 'x' }).en).toBe('1 test failed in {why} $& $1: x')
})

test('a field is English, and a record from before there were two languages still reads', () => {
  const record = localize({ message: sample.slow(), remedy: undefined })
  expect(JSON.parse(JSON.stringify(record))).toEqual({
    message: 'It took too long.',
    localized: { message: sample.slow() },
  })
  expect(messageIn(record, 'message').zh).toBe('耗时过长。')
  expect(messageIn({ message: 'Old.' }, 'message')).toEqual(verbatim('Old.'))
})
