import { useLayoutEffect, useReducer } from 'preact/hooks'

/** A value that lives outside the components, for the few that the whole page shares. */
export class Store<Value> {
  #value: Value
  readonly #listeners = new Set<() => void>()

  constructor(value: Value) {
    this.#value = value
  }

  get value(): Value {
    return this.#value
  }

  set(value: Value): void {
    this.#value = value
    for (const listener of this.#listeners) listener()
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, rerender] = useReducer<number, void>((renders) => renders + 1, 0)
  useLayoutEffect(() => store.subscribe(rerender), [store])
  return store.value
}
