import { existsSync, readFileSync } from 'node:fs'
import { registerHooks, stripTypeScriptTypes } from 'node:module'

const isTypeScript = (url = ''): boolean => /^file:[^?]*\.m?ts(\?|$)/.test(url)

/** TypeScript lets `./a.js` and `./a` stand for `./a.ts`. */
function sourceSpecifier(specifier: string, parent: string): string {
  const candidates = [specifier.replace(/\.(m?)js$/, '.$1ts'), `${specifier}.ts`, `${specifier}/index.ts`]
  return candidates.find((path) => path.endsWith('ts') && existsSync(new URL(path, parent))) ?? specifier
}

function compile(url: string): string {
  const source = readFileSync(new URL(url), 'utf8')
  try {
    // Stripping keeps line numbers, so it is preferred to transforming.
    return stripTypeScriptTypes(source)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX') throw error
    return stripTypeScriptTypes(source, { mode: 'transform' })
  }
}

function compileOnLoad(): void {
  registerHooks({
    load: (url, context, next) =>
      isTypeScript(url) ? { format: 'module', source: compile(url), shortCircuit: true } : next(url, context),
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
      return found
    },
  })
}
