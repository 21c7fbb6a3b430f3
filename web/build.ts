import { globSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build } from 'rolldown'

const folder = import.meta.dirname

/** A browser hashes a script after it has normalised the line ends, which git may have changed on Windows. */
const read = (path: string): string => readFileSync(resolve(folder, path), 'utf8').replaceAll('\r\n', '\n')

async function bundleScript(): Promise<string> {
  const { output } = await build({
    input: join(folder, 'main.tsx'),
    tsconfig: join(folder, 'tsconfig.json'),
    platform: 'browser',
    output: { minify: true },
    write: false,
  })
  const licence = read('../node_modules/preact/LICENSE')
  return `/*! This script includes Preact.\n\n${licence}*/\n${output[0].code}`
}

/** The whole page as one document. Runs in Node: at a checkout's first request, and when the package is built. */
export async function buildPage(): Promise<string> {
  const styles = globSync('**/*.css', { cwd: folder }).sort().map(read).join('\n')
  const inlined = `<style>${styles}</style>\n<script type="module">${await bundleScript()}</script>`
  return read('index.html').replace(/<!--.*?-->/, () => inlined)
}
