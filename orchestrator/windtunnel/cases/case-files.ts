import { realpathSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { dirname, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { messageOf, UserError } from '../../../common/errors.ts'
import { pathWithin } from '../../../common/files.ts'
import { isObject } from '../../../common/json.ts'
import { joined, type Message } from '../../../common/message.ts'
import { validate } from '../../../common/validate.ts'
import { modulePath } from '../../installation.ts'
import { locateError } from '../support/locate.ts'
import { show } from '../support/text.ts'
import { acceptTypeScript, writtenStack } from '../support/typescript.ts'
import type { Case } from './case.ts'
import { caseFiles } from './messages.ts'
import { fromOriginalFormat } from './original-format.ts'
import { CaseSchema } from './schema.ts'

async function explainImport(error: unknown, file: string, label: string): Promise<Message> {
  const place = error instanceof Error ? await locateError(writtenStack(error), [realpathSync(file)]) : undefined
  const facts = { file: label, error: messageOf(error) }
  return place
    ? joined(caseFiles.cannotImportAt({ ...facts, line: place.line }), place.advice)
    : caseFiles.cannotImport(facts)
}

/** Call this once, before `readCases`. */
export function prepareImports(): void {
  acceptTypeScript()
  // A case may import defineCase even where Ballast is installed globally.
  const index = pathToFileURL(modulePath('../../index', import.meta.url)).href
  registerHooks({ resolve: (name, context, next) => next(name === 'dsh-ballast' ? index : name, context) })
}

/** Imports a case file, and validates its cases. */
export async function readCases(file: string, label: string): Promise<Case[]> {
  const module: { default?: unknown } = await import(pathToFileURL(file).href).catch(async (error: unknown) => {
    throw new UserError(await explainImport(error, file, label))
  })
  const exported: unknown[] = [module.default ?? []].flat()
  if (exported.length === 0) throw new UserError(caseFiles.noExport({ file: label }))
  return exported.map((one, index) => {
    const where =
      isObject(one) && typeof one.name === 'string'
        ? caseFiles.named({ file: label, name: show(one.name) })
        : caseFiles.numbered({ file: label, number: index + 1 })
    const definition = validate(CaseSchema, fromOriginalFormat(one), where)
    const beside = (path?: string): string | undefined => path && resolve(dirname(file), path)
    const script = definition.script?.map((step) => ({ ...step, screenshot: beside(step.screenshot) }))
    return { ...definition, script, snapshot: beside(definition.snapshot) }
  })
}

/** Keeps case files from loading code that the precheck has not seen, such as the plugin itself. */
export class ImportGuard {
  readonly stopped = new Set<string>()
  allowed: readonly string[] = []

  constructor() {
    // Ballast's own modules need no scan: those behind `defineCase`, and the compiler.
    const ballast = new Set<string | undefined>([
      pathToFileURL(modulePath('../support/typescript', import.meta.url)).href,
    ])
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
