export const settings = JSON.parse('not JSON')

export function apply() {}
