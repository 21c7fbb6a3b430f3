import { isObject } from '../../../common/json.ts'
import type { Text } from '../cases/case.ts'

/** Deep equality, in which a RegExp stands for any string that it matches. */
export function matches(expected: unknown, actual: unknown): boolean {
  if (expected instanceof RegExp) return typeof actual === 'string' && occursIn(expected, actual)
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((one, at) => matches(one, actual[at]))
    )
  }
  if (!isObject(expected) || !isObject(actual)) return expected === actual
  return Object.keys({ ...expected, ...actual }).every((key) => matches(expected[key], actual[key]))
}

/** Uses `search`, since `test` remembers its place in a global RegExp. */
export function occursIn(needle: Text, text: string): boolean {
  return typeof needle === 'string' ? text.includes(needle) : text.search(needle) >= 0
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}
