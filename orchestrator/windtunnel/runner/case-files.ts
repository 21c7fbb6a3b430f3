import { realpathSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { dirname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { messageOf, UserError } from '../../../common/errors.ts'
import { validate } from '../../../common/validate.ts'
import { modulePath } from '../../installation.ts'
import type { Case } from '../case.ts'
import { CaseSchema } from '../case-schema.ts'
import { isRecord } from '../json-schema.ts'
import { locateError } from '../locate.ts'
import { show } from '../text.ts'
import { acceptTypeScript } from '../typescript.ts'
import type { Job, Listing } from './protocol.ts'

export function listingOf(definition: Case): Listing {
  const { name, plugin, sutPatch, expectFail, timeoutMs, profile = 'headless', disableRows = [], env = {} } = definition
  const impatient = !!definition.script?.some(({ fault }) => fault === 'silence' || fault === 'stall')
  return { name, plugin, sutPatch, expectFail, timeoutMs, boot: { profile, disableRows, env, impatient } }
}

async function explainImport(error: unknown, file: string): Promise<string> {
  const place = error instanceof Error ? await locateError(error.stack ?? '', [realpathSync(file)]) : undefined
  return place ? `${messageOf(error)} (line ${place.line}). ${place.advice ?? ''}`.trim() : messageOf(error)
}

/** Imports and validates case files. */
export class CaseFiles {
  constructor() {
    acceptTypeScript()
    // A case may import defineCase even where Ballast is installed globally.
    const index = pathToFileURL(modulePath('../../index', import.meta.url)).href
    registerHooks({ resolve: (name, context, next) => next(name === 'dsh-ballast' ? index : name, context) })
  }

  async read(file: string, label: string): Promise<Case[]> {
    const module: { default?: unknown } = await import(pathToFileURL(file).href).catch(async (error: unknown) => {
      throw new UserError(`${label} cannot be imported: ${await explainImport(error, file)}`)
    })
    const exported: unknown[] = [module.default ?? []].flat()
    if (exported.length === 0) throw new UserError(`${label} must export a case, or a list of cases, as its default.`)
    return exported.map((one, index) => {
      const title = isRecord(one) && typeof one.name === 'string' ? show(one.name) : `number ${index + 1}`
      const definition = validate(CaseSchema, one, `${label}, case ${title}`)
      const { snapshot } = definition
      return { ...definition, snapshot: snapshot && resolve(dirname(file), snapshot) }
    })
  }

  async caseOf({ source }: Job): Promise<Case> {
    if ('automatic' in source) return source.automatic
    const definition = (await this.read(source.file, source.label))[source.index]
    if (!definition) throw new UserError(`${source.label} has lost a case since the run began.`)
    return definition
  }
}
