/**
 * Edits YAML as text, so that every other byte stays: printing a parsed document would indent and quote it anew.
 * `put` and `remove` undo each other exactly.
 */
import { isDeepStrictEqual } from 'node:util'
import {
  type Document,
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  parseDocument,
  stringify,
} from 'yaml'

export type Path = readonly (string | number)[]
type Item = ParsedNode | Pair<ParsedNode, ParsedNode | null>

/** The file is written in a way, such as with an alias, that an edit of one place would not express. */
export class NotEditable extends Error {}

const STYLE = { lineWidth: 0, aliasDuplicateObjects: false, flowCollectionPadding: false }

function parse(text: string): Document.Parsed {
  const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: (code: string) => `!!js ${code}` }]
  return parseDocument(text, { customTags, logLevel: 'error' })
}

/** A copy in which aliases share nothing. */
export function dataOf(text: string): unknown {
  const document = parse(text)
  if (document.errors.length > 0) throw new NotEditable()
  try {
    return JSON.parse(JSON.stringify(document.toJS()))
  } catch {
    throw new NotEditable()
  }
}

/** A value on one line, good in a block and between brackets. */
export function sourceOf(value: unknown): string {
  return stringify([value], { ...STYLE, collectionStyle: 'flow' }).slice(1, -2)
}

const splice = (text: string, from: number, to: number, put = ''): string => text.slice(0, from) + put + text.slice(to)
const endOfLine = (text: string, at: number): number => at + text.slice(at).search(/\r?\n|$/)
const startOfLine = (text: string, at: number): number => text.slice(0, at).lastIndexOf('\n') + 1
const startOf = (item: Item): number => (isPair(item) ? item.key : item).range[0]

/** Without the comments and line breaks that the parser counts to a block. */
function endOf(text: string, item: Item): number {
  if (isPair(item)) return endOf(text, item.value ?? item.key)
  const last = isCollection(item) && !item.flow ? (item.items.at(-1) as Item | undefined) : undefined
  return last ? endOf(text, last) : text.slice(0, item.range[1]).trimEnd().length
}

function find(text: string, path: Path): { parent: ParsedNode; items: Item[]; index: number; isFlow: boolean } {
  const document = parse(text)
  const parent = (path.length > 1 ? document.getIn(path.slice(0, -1), true) : document.contents) as ParsedNode
  if (!isCollection(parent)) throw new NotEditable()
  const items = parent.items as Item[]
  const key = path.at(-1)
  const index = items.findIndex((item, at) =>
    isPair(item) ? isScalar(item.key) && item.key.value === key : at === key,
  )
  return { parent, items, index, isFlow: parent.flow === true }
}

/** Makes sure that the edit changed that one value, and no other. */
function checked(before: string, after: string, path: Path, value: unknown): string {
  const expected = dataOf(before)
  const parent = Object(path.slice(0, -1).reduce((inner, key) => Object(inner)[key], expected))
  const key = path.at(-1) ?? ''
  if (value !== undefined) parent[key] = value
  else if (Array.isArray(parent)) parent.splice(Number(key), 1)
  else delete parent[key]
  if (!isDeepStrictEqual(dataOf(after), expected)) throw new NotEditable()
  return after
}

/** Replaces the value of a key that exists with `source`, and gives the source that stood there. */
export function replace(text: string, path: Path, source: string): { text: string; was: string } {
  const { items, index } = find(text, path)
  const pair = items[index]
  if (!isPair(pair) || !pair.value) throw new NotEditable()
  const to = endOf(text, pair)
  const from = Math.min(startOf(pair.value), to)
  // A key may have nothing after its colon.
  const after = source
    ? splice(text, from, to, from === to ? ` ${source}` : source)
    : splice(text, text.slice(0, from).trimEnd().length, to)
  const was = text.slice(from, to)
  // An alias means nothing by itself, so putting one back is checked only for being YAML.
  const value = source.startsWith('*') ? path.reduce((inner, key) => Object(inner)[key], dataOf(after)) : dataOf(source)
  return { text: checked(text, after, path, value), was }
}

/** Adds a key to a map, or an item to the end of a list. */
export function put(text: string, path: Path, value: unknown): string {
  const { parent, items, isFlow } = find(text, path)
  const last = items.at(-1)
  const eol = text.includes('\r\n') ? '\r\n' : '\n'
  const inline = isMap(parent) ? `${sourceOf(path.at(-1))}: ${sourceOf(value)}` : sourceOf(value)
  const lines = (isSeq(parent) ? stringify([value], STYLE).trimEnd() : inline).split('\n')
  const [start, end] = parent.range
  const column = start - startOfLine(text, start)
  const indent = ' '.repeat(column)
  let after: string
  if (!last && isSeq(parent) && column === 0) after = splice(text, start, end, lines.join(eol))
  else if (isFlow) {
    const at = last ? endOf(text, last) : start + 1
    after = splice(text, at, at, last ? `, ${inline}` : inline)
  } else {
    const at = endOfLine(text, endOf(text, parent))
    after = splice(text, at, at, lines.map((line) => eol + indent + line).join(''))
  }
  return checked(text, after, path, value)
}

export function remove(text: string, path: Path): string {
  const { parent, items, index, isFlow } = find(text, path)
  const [item, previous, next] = [items[index], items[index - 1], items[index + 1]]
  if (!item) throw new NotEditable()
  const end = endOf(text, item)
  let after: string
  if (isFlow) {
    after = previous
      ? splice(text, endOf(text, previous), end)
      : splice(text, startOf(item), next ? startOf(next) : end)
  } else if (items.length === 1) after = splice(text, parent.range[0], end, isSeq(parent) ? '[]' : '{}')
  else if (next && !previous) {
    const from = startOfLine(text, startOf(item))
    after = splice(text, from, text.indexOf('\n', end) + 1)
  } else after = splice(text, text.slice(0, startOfLine(text, startOf(item))).replace(/\r?\n$/, '').length, end)
  return checked(text, after, path, undefined)
}
