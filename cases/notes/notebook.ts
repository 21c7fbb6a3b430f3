import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 25

export function idOf(title: string): string {
  return title.toLowerCase().replace(/[^a-z0-9]+/g, '-')
}

/** A folder with a Markdown file for each note. */
export function notebook(folder: string) {
  const fileOf = (id: string) => join(folder, `${idOf(id)}.md`)
  const read = (id: string) => readFile(fileOf(id), 'utf8').catch(() => undefined)
  return {
    read,
    remove: (id: string) => rm(fileOf(id), { force: true }),
    async write(id: string, text: string) {
      await mkdir(folder, { recursive: true })
      await writeFile(fileOf(id), text)
    },
    async waitFor(id: string, signal: AbortSignal) {
      for (;;) {
        const text = await read(id)
        if (text !== undefined) return text
        await sleep(POLL_MS, undefined, { signal })
      }
    },
  }
}
