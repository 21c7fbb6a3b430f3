import { existsSync, readFileSync } from 'node:fs'
import {
  findSourceMap,
  registerHooks,
  type SourceOrigin,
  setSourceMapsSupport,
  stripTypeScriptTypes,
} from 'node:module'
import { errorCode } from '../../common/errors.ts'
import { decodeText } from '../../common/files.ts'
import { withoutTypeImports } from './type-imports.ts'

const isTypeScript = (url = ''): boolean => /^file:[^?]*\.m?ts(\?|$)/.test(url)

/** TypeScript lets `./a.js` and `./a` stand for `./a.ts`. */
function sourceSpecifier(specifier: string, parent: string): string {
  const candidates = [specifier.replace(/\.(m?)js$/, '.$1ts'), `${specifier}.ts`, `${specifier}/index.ts`]
  return candidates.find((path) => path.endsWith('ts') && existsSync(new URL(path, parent))) ?? specifier
}

export function compile(source: string, sourceUrl: string): string {
  return withoutTypeImports(withoutTypes(source, sourceUrl), stripTypeScriptTypes(source, { mode: 'transform' }))
}

function withoutTypes(source: string, sourceUrl: string): string {
  try {
    // Stripping keeps line numbers, so it is preferred to transforming.
    return stripTypeScriptTypes(source, { sourceUrl })
  } catch (error) {
    if (errorCode(error) !== 'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX') throw error
    setSourceMapsSupport(true, { nodeModules: true })
    return stripTypeScriptTypes(source, { mode: 'transform', sourceMap: true, sourceUrl })
  }
}

/** The line that the author wrote, for a place in a loaded module. An enum moves the lines below it. */
export function writtenLine(url: string, line: number, column: number): number {
  const origin = isTypeScript(url) ? findSourceMap(url)?.findOrigin(line, column) : undefined
  return (origin as Partial<SourceOrigin> | undefined)?.lineNumber ?? line
}

function compileOnLoad(): void {
  registerHooks({
    load(url, context, next) {
      if (!isTypeScript(url)) return next(url, context)
      return { format: 'module', source: compile(decodeText(readFileSync(new URL(url))), url), shortCircuit: true }
    },
  })
}

/** Loads the TypeScript that Node alone refuses: enums, files under node_modules, imports written for a compiler. */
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
