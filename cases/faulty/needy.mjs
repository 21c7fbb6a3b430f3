export const inject = ['weather']

export function apply() {}
