import { existsSync, readFileSync } from 'node:fs'
import { createRequire, findSourceMap, registerHooks, type SourceOrigin, setSourceMapsSupport } from 'node:module'
import type * as Esbuild from 'esbuild'
import { decodeText } from '../../../common/files.ts'

/** Node loads Ballast's own source unaided, which spares a JavaScript plugin the start of esbuild. */
const OWN_SOURCE = new URL('../../', import.meta.url).href

const isTypeScript = (url = ''): boolean => /^file:[^?]*\.m?ts(\?|$)/.test(url) && !url.startsWith(OWN_SOURCE)
const esbuild = (): typeof Esbuild => createRequire(import.meta.url)('esbuild')

/** TypeScript lets `./a.js` and `./a` stand for `./a.ts`. */
function sourceSpecifier(specifier: string, parent: string): string {
  const candidates = [specifier.replace(/\.(m?)js$/, '.$1ts'), `${specifier}.ts`, `${specifier}/index.ts`]
  return candidates.find((path) => path.endsWith('ts') && existsSync(new URL(path, parent))) ?? specifier
}

/** The target makes esbuild rewrite what Node cannot run, such as decorators. */
export function compile(source: string, sourcefile: string): string {
  try {
    const target = `node${process.versions.node}`
    return esbuild().transformSync(source, { loader: 'ts', target, sourcefile, sourcemap: 'inline' }).code
  } catch (error) {
    const [first] = (error as Partial<Esbuild.TransformFailure>).errors ?? []
    if (!first?.location) throw error
    const stack = `SyntaxError: ${first.text}\n    at ${sourcefile}:${first.location.line}:${first.location.column + 1}`
    throw Object.assign(new SyntaxError(first.text), { stack })
  }
}

/** The line that the author wrote, for a place in a loaded module. */
export function writtenLine(url: string, line: number, column: number): number {
  const origin = isTypeScript(url) ? findSourceMap(url)?.findOrigin(line, column) : undefined
  return (origin as Partial<SourceOrigin> | undefined)?.lineNumber ?? line
}

/** An error's stack. Node maps its frames to the source, but not the line that it quotes above an import error. */
export function writtenStack({ stack = '' }: Error): string {
  return stack.replace(/^(file:.*):(\d+)\n.*\n( *)\^+\n/, (_, url: string, line: string, indent: string) => {
    return `${url}:${writtenLine(url, Number(line), indent.length + 1)}\n`
  })
}

function compileOnLoad(): void {
  esbuild()
  setSourceMapsSupport(true, { nodeModules: true })
  registerHooks({
    load(url, context, next) {
      if (!isTypeScript(url)) return next(url, context)
      return { format: 'module', source: compile(decodeText(readFileSync(new URL(url))), url), shortCircuit: true }
    },
  })
}

/** Loads the TypeScript that Node alone refuses: enums, decorators, files under node_modules, imports of types. */
export function acceptTypeScript(): void {
  let isCompiling = false
  registerHooks({
    resolve(specifier, context, next) {
      const { parentURL = '' } = context
      const written = specifier.startsWith('.') && isTypeScript(parentURL)
      const found = next(written ? sourceSpecifier(specifier, parentURL) : specifier, context)
      // Not before it is needed: on Node 22.19, any load hook keeps imported CommonJS from requiring an ES module.
      if (!isCompiling && isTypeScript(found.url)) {
        isCompiling = true
        compileOnLoad()
      }
      const isJson = isTypeScript(parentURL) && /\.json(\?|$)/.test(found.url)
      return isJson ? { ...found, importAttributes: { type: 'json' } } : found
    },
  })
}
