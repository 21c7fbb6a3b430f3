export const call = (text = 'hi') => ({ call: 'echo', args: { text } })

/** Makes cases from rows of the form [the check that must catch it, the fault, further fields]. */
export function negativeCases(plugin, rows) {
  return rows.map(([expectFail, fault, fields]) => ({
    name: fault,
    plugin,
    config: fault,
    script: [call()],
    expectFail,
    ...fields,
  }))
}
