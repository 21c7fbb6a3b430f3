/** @import { Parameter, Parameters } from '../types/tool.d.ts' */

/** @type {Record<Parameter['type'], { expected: string, fits: (value: unknown) => boolean }>} */
const TYPES = {
  string: { expected: 'a string that is not empty', fits: (value) => typeof value === 'string' && value !== '' },
  integer: { expected: 'a whole number', fits: Number.isInteger },
  boolean: { expected: 'true or false', fits: (value) => typeof value === 'boolean' },
  array: {
    expected: 'an array of strings',
    fits: (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  },
}

/**
 * @param {Parameters} parameters
 * @returns {object}
 */
export function jsonSchemaOf(parameters) {
  const entries = Object.entries(parameters)
  const properties = entries.map(([name, { type, description }]) => [
    name,
    { type, description, ...(type === 'array' && { items: { type: 'string' } }) },
  ])
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: entries.filter(([, { required }]) => required).map(([name]) => name),
    additionalProperties: false,
  }
}

/**
 * Every mistake at once, so that one more call can be right.
 * @param {Parameters} parameters
 * @param {unknown} args Broken JSON arrives as a string.
 * @returns {string[]}
 */
export function mistakesIn(parameters, args) {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return ['they must be one JSON object']
  const given = new Map(Object.entries(args))
  const names = Object.keys(parameters)
  const unknown = [...given.keys()].filter((name) => !names.includes(name))
  const misfits = Object.entries(parameters).flatMap(([name, { type, required }]) => {
    if (!given.has(name)) return required ? [`"${name}" is required`] : []
    return TYPES[type].fits(given.get(name)) ? [] : [`"${name}" must be ${TYPES[type].expected}`]
  })
  return [...misfits, ...unknown.map((name) => `${JSON.stringify(name)} is not one of ${names.join(', ')}`)]
}
