import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

export const root = resolve(import.meta.dirname, '../..')
export const ballastArgv = [process.execPath, join(root, 'orchestrator/main.ts')]
export const dshBin = join(root, 'test/toolchain/dsh/node_modules/.bin/dsh')
/** Spares each of the many short processes its compiling. */
export const compileCache = join(root, 'node_modules/.cache/compiled')

/** A folder that is removed when the test ends. In a concurrent test, pass the context's `onTestFinished`. */
export function scratchFolder(onFinished = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ballast-test-')))
  onFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

/** Writes files into a folder. An object is written as JSON, and `null` deletes the file. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    if (content === null) rmSync(path)
    else
      writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  }
}
