import { CONTRIBUTION_KINDS, COVERAGES, type Contribution } from '../probe/protocol.ts'

/** What a plugin contributes, each with the most that has been done to it. */
export class Coverage {
  readonly #items = new Map<string, Contribution>()

  constructor(items: readonly Contribution[] = []) {
    for (const item of items) this.add(item)
  }

  add(item: Contribution): void {
    const key = `${item.kind} ${item.name}`
    const before = this.#items.get(key)?.exercised ?? 'none'
    if (COVERAGES.indexOf(item.exercised) >= COVERAGES.indexOf(before)) this.#items.set(key, item)
  }

  /** Raises those of a kind that fit. What is not the plugin's is not added. */
  raise(kind: Contribution['kind'], exercised: Contribution['exercised'], fits: (name: string) => unknown): void {
    for (const name of this.namesOf(kind)) if (fits(name)) this.add({ kind, name, exercised })
  }

  /** The most specific route serves a path. */
  routeRan(path: string): void {
    const routes = this.namesOf('route').filter((name) => path === name || path.startsWith(`${name}/`))
    this.raise('route', 'ran', (name) => name === routes.at(-1))
  }

  namesOf(kind: Contribution['kind']): string[] {
    return this.list().flatMap((item) => (item.kind === kind ? [item.name] : []))
  }

  list(): Contribution[] {
    const rank = ({ kind }: Contribution): number => CONTRIBUTION_KINDS.indexOf(kind)
    return [...this.#items.values()].sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1))
  }
}
