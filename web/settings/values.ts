// Between a parameter's value and the text of its field. Judging a value is left to the server.

import type { ParamDef, ParamValue } from '../api/shapes.ts'
import { duration, size } from '../lib/format.ts'
import { titleOfOption } from './titles.ts'
import { words } from './words.ts'

export function toText(value: ParamValue): string {
  return [value ?? ''].flat().join(', ')
}

/** Text that is no number stays text, for the server to refuse. */
const toNumber = (text: string): unknown => (text !== '' && Number.isFinite(Number(text)) ? Number(text) : text)
const toList = (text: string): string[] => text.split(/[\s,、]+/).filter(Boolean)

/** In a whole number, a comma or a point before three digits can only group them. */
function withoutGrouping(text: string): string {
  return /^[1-9]\d{0,2}([,. _])\d{3}(\1\d{3})*$/.test(text) ? text.replace(/\D/g, '') : text
}

export function fromText({ type, integer }: ParamDef, typed: string): unknown {
  // A Chinese keyboard may give full-width digits and commas.
  const text = typed.normalize('NFKC').trim()
  switch (type) {
    case 'number':
      return toNumber(integer ? withoutGrouping(text) : text)
    case 'null-number':
      return text === '' ? null : toNumber(integer ? withoutGrouping(text) : text)
    case 'number[]':
      return toList(text).map(toNumber)
    default:
      return typed.trim()
  }
}

/** 600000 ms as "10 min". The unit is the end of the key. */
export function inPlainUnits({ key }: ParamDef, value: unknown): string | undefined {
  if (typeof value !== 'number' || value < 0) return undefined
  if (key.endsWith('Ms')) return duration(value)
  return key.endsWith('Bytes') ? size(value) : undefined
}

export function describeDefault(def: ParamDef): string {
  const t = words()
  if (def.type === 'boolean') return def.default ? t.on : t.off
  if (def.options) return def.type === 'enum' ? titleOfOption(String(def.default)) : t.all
  const plain = inPlainUnits(def, def.default)
  return `${toText(def.default) || t.empty}${plain ? ` (${plain})` : ''}`
}
