import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { displayUrl } from './address.ts'

/** Remembers whether an upstream has ever answered this installation. One empty file each, so servers cannot clash. */
export class FirstContact {
  made: boolean
  readonly #marker: string

  constructor(home: string, url: URL) {
    this.#marker = join(home, 'answered-v1', hash('sha256', displayUrl(url)))
    this.made = existsSync(this.#marker)
  }

  record(): void {
    if (this.made) return
    this.made = true
    mkdir(dirname(this.#marker), { recursive: true })
      .then(() => writeFile(this.#marker, ''))
      // Without the file, the next server is merely less patient at first.
      .catch(() => {})
  }
}
