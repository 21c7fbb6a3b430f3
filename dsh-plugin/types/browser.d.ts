// The parts of DSH's web client that the browser half uses.

export type Translate = (key: string, values?: Record<string, unknown>) => string

export interface SlotProps {
  t: Translate
  /** Only in the slots of a session. */
  sessionId?: string
}

export interface React {
  createElement: (type: string, props: object | null, ...children: unknown[]) => unknown
  useEffect: (effect: () => () => void, dependencies: unknown[]) => void
  useState: <State>() => [State | undefined, (next: State) => void]
  useSyncExternalStore: <Value>(subscribe: (changed: () => void) => () => void, read: () => Value) => Value
}

interface ModelDirectories {
  directoryFor(sessionId: string): { store: { getSnapshot(): { current: { provider: string } | null } } }
}

export interface ClientContext {
  get(name: 'modelDirectories'): ModelDirectories | undefined
  on(event: 'theme/change', listener: () => void): () => void
  effect(start: () => () => void): void
  connection: {
    rpc: { call<Value>(channel: string, endpoint: string, payload: object): Promise<{ ok: boolean; value: Value }> }
  }
  locale: {
    register(namespace: string, words: Record<string, Record<string, string>>): () => void
    getLocale(): { active: string }
  }
  slots: {
    inject(slot: string, fill: () => () => void): void
    register(entry: object, view: (props: SlotProps) => unknown): () => void
  }
  theme: { getTheme(): { active: { colorScheme: 'light' | 'dark' } } }
}

interface ClientPlugin {
  name: string
  inject: string[]
  apply(ctx: ClientContext): void
}

declare global {
  interface Window {
    __ModuleLoader__: { load(module: { id: string; factory(load: (name: 'react') => React): ClientPlugin }): void }
  }
}
