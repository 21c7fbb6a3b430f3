import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { filesBelow, isHiddenOrInstalled, stampOf } from '../support/files.ts'

const POLL_MS = 300
const MAX_ENTRIES = 20_000
const SOURCE_FILE = /\.([cm]?[jt]s|json|ya?ml)$/

/** Notices changes to source files. It polls, since a recursive watch on Linux would descend into node_modules. */
export class Watcher {
  readonly #stamps = new Map<string, string>()

  add(paths: readonly string[]): void {
    for (const path of paths) if (!this.#stamps.has(path)) this.#stamps.set(path, this.#stamp(path))
  }

  /** Resolves once something has changed since the last call and has come to rest, or on `signal`. */
  async change(signal: AbortSignal): Promise<void> {
    const pause = (): Promise<void> => sleep(POLL_MS, undefined, { signal }).catch(() => {})
    while (!signal.aborted && !this.#refresh()) await pause()
    do await pause()
    while (!signal.aborted && this.#refresh())
  }

  #refresh(): boolean {
    const before = [...this.#stamps.values()].join()
    for (const path of this.#stamps.keys()) this.#stamps.set(path, this.#stamp(path))
    return before !== [...this.#stamps.values()].join()
  }

  #stamp(root: string): string {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) return stampOf(root)
    let entries = 0
    const files = [...filesBelow(root, (name) => isHiddenOrInstalled(name) || ++entries > MAX_ENTRIES)]
    const sources = files.filter((file) => SOURCE_FILE.test(file))
    return sources.map((file) => `${file} ${stampOf(file)}`).join()
  }
}
