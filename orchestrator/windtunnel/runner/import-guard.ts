import { registerHooks } from 'node:module'
import { fileURLToPath } from 'node:url'
import { pathWithin } from '../../../common/files.ts'

/** Keeps case files from loading code that the precheck has not seen, such as the plugin itself. */
export class ImportGuard {
  readonly stopped = new Set<string>()
  allowed: readonly string[] = []

  constructor() {
    // What `defineCase` comes from needs no scan.
    const ballast = new Set<string | undefined>()
    registerHooks({
      resolve: (specifier, context, next) => {
        const found = next(specifier, context)
        if (specifier === 'dsh-ballast' || ballast.has(context.parentURL)) ballast.add(found.url)
        if (ballast.has(found.url) || !found.url.startsWith('file:')) return found
        const path = fileURLToPath(found.url)
        if (this.allowed.some((allowed) => pathWithin(allowed, path) !== undefined)) return found
        this.stopped.add(path)
        throw new Error(`${path} has not been scanned.`)
      },
    })
  }
}
