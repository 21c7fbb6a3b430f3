const MAX_EXCERPT = 1500

/**
 * What a plugin or a test printed: bounded, and marked on every line so that it cannot pass for the tool's own words.
 * @param {string | undefined} text
 * @returns {string[]}
 */
export function excerpt(text = '') {
  const whole = text.trim()
  const kept = whole.length > MAX_EXCERPT ? `${whole.slice(0, MAX_EXCERPT).toWellFormed()}…` : whole
  return kept === '' ? [] : kept.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => `    > ${line}`)
}

/**
 * The lines for the first few items, and a count of the others.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 * @param {(item: Item) => string[]} linesOf
 * @returns {string[]}
 */
export function firstOf(items, most, linesOf) {
  const lines = items.slice(0, most).flatMap((item) => linesOf(item))
  return items.length > most ? [...lines, `  (and ${items.length - most} more)`] : lines
}
