import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire, isBuiltin, type ResolveHookSync, registerHooks } from 'node:module'
import { dirname, isAbsolute, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { getCallSites } from 'node:util'
import { pathWithin } from '../../../common/files.ts'
import { modulePath } from '../../installation.ts'
import { linkPackage } from '../releases/packages.ts'
import { acceptTypeScript, writtenLine } from '../support/typescript.ts'
import type { ProbeSetup } from './protocol.ts'

const STACK_DEPTH = 40
const TOOLS_PACKAGE = '@deepseek-ai/dsh-tools'

export interface Origin {
  location: string
  owner: 'plugin' | 'dependency'
}

const pathOf = (url = ''): string => (url.startsWith('file:') ? fileURLToPath(url) : url)
const isPackage = (specifier: string): boolean => !/^([./#]|\w+:)/.test(specifier) && !isBuiltin(specifier)

/** Whether a package is installed within reach of a module. Whether it works is for Node to say. */
function hasPackage(specifier: string, importerUrl: string | undefined): boolean {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
  const folders = createRequire(importerUrl ?? import.meta.url).resolve.paths(name) ?? []
  // The list ends with global folders, where `import` does not look.
  return folders.some((folder) => pathOf(importerUrl).startsWith(dirname(folder)) && existsSync(join(folder, name)))
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** Resolves the plugin's imports as if it were installed in DSH, and so learns which files are its own. */
export class PluginModules {
  readonly #profileUrl: string
  /** A place from which all of DSH's packages resolve. */
  #hostUrl = ''
  #packageFolders: string[] = []
  readonly #owners = new Map<string, Origin['owner']>()
  #nearby: string[] = []
  #rowNames: string[] = []
  #generation = 0

  constructor(profileUrl: string) {
    this.#profileUrl = profileUrl
  }

  install({ neighbours, packages, hostPackages }: ProbeSetup): void {
    this.#hostUrl = pathToFileURL(join(hostPackages, '..', 'index.js')).href
    this.#packageFolders = packages.map(({ folder }) => folder)
    // DSH looks in the profile for a package's browser half.
    for (const { name, folder } of packages) {
      linkPackage(folder, fileURLToPath(new URL(`node_modules/${name}`, this.#profileUrl)))
    }
    this.#nearby = neighbours.map((folder) => pathToFileURL(join(folder, 'index.js')).href)
    acceptTypeScript()
    registerHooks({ resolve: (...request) => this.#resolve(...request) })
  }

  /** The next import of these rows evaluates the plugin's own files again, so that no module state carries over. */
  renew(rowNames: string[]): void {
    this.#rowNames = rowNames
    this.#generation++
    for (const path of this.ownFiles()) delete createRequire(import.meta.url).cache[path]
  }

  mentions(word: string): boolean {
    return this.ownFiles().some((path) => attempt(() => readFileSync(path, 'utf8').includes(word)))
  }

  /** Drops the frames of Node and DSH, which say nothing about the plugin and differ in a warm process. */
  ownFrames(stack: string): string {
    const spellings = this.ownFiles().flatMap((path) => [path, pathToFileURL(path).href])
    const isKept = (line: string): boolean => !/^\s+at /.test(line) || spellings.some((file) => line.includes(file))
    return stack.split('\n').filter(isKept).join('\n')
  }

  /**
   * The plugin's code, if that is what called Node just now, perhaps by way of files that match `through`.
   * If the stack is Node's alone, `inherited`.
   */
  caller(inherited?: Origin, through?: RegExp): Origin | undefined {
    for (const { scriptName, lineNumber, columnNumber } of getCallSites(STACK_DEPTH)) {
      // What fetch keeps between requests belongs to the whole process.
      if (scriptName.includes('deps/undici')) return undefined
      const path = pathOf(scriptName)
      if (!path || path.startsWith('node:') || dirname(path) === import.meta.dirname || through?.test(path)) continue
      const owner = this.#owners.get(path)
      return owner && { owner, location: `${path}:${writtenLine(scriptName, lineNumber, columnNumber)}` }
    }
    return inherited
  }

  ownFiles(): string[] {
    return [...this.#owners].flatMap(([path, owner]) => (owner === 'plugin' ? [path] : []))
  }

  #resolve(...[specifier, context, next]: Parameters<ResolveHookSync>): ReturnType<ResolveHookSync> {
    const { parentURL, conditions } = context
    const isRow = parentURL === this.#profileUrl && this.#rowNames.includes(specifier)
    const importer = isRow ? 'plugin' : (this.#owners.get(pathOf(parentURL)) ?? this.#ownerByFolder(pathOf(parentURL)))
    if (!importer || isBuiltin(specifier)) return next(specifier, context)

    const from = (url: string | undefined) => next(specifier, { ...context, parentURL: url })
    const external = !isRow && isPackage(specifier)
    // DSH's copies come first: with two copies of its error classes, error codes are lost.
    const shared = external && specifier.startsWith('@deepseek-ai/') && attempt(() => from(this.#hostUrl))
    if (shared) return specifier === TOOLS_PACKAGE ? { ...shared, url: this.#observedTools(shared.url) } : shared

    const fallbacks = isRow ? [...this.#nearby, parentURL] : [parentURL, ...this.#nearby, this.#hostUrl]
    const place = isPackage(specifier) ? fallbacks.find((url) => hasPackage(specifier, url)) : undefined
    const found = from(place ?? parentURL)
    // A row may also switch on one of DSH's packages, which must stay the one copy that it is.
    if (!found.url.startsWith('file:') || place === this.#profileUrl) return found
    const owner = this.#owners.get(pathOf(found.url)) ?? (external ? 'dependency' : importer)
    this.#owners.set(pathOf(found.url), owner)
    if (owner === 'dependency' || [...conditions].includes('require')) return found
    const url = new URL(found.url)
    url.searchParams.set('load', String(this.#generation))
    return { ...found, url: url.href }
  }

  /** DSH imports some of a package's files by itself, such as the description of its remote methods. */
  #ownerByFolder(path: string): 'dependency' | undefined {
    if (!isAbsolute(path) || path.startsWith(dirname(pathOf(this.#profileUrl)))) return undefined
    const isOwn = (folder: string): boolean => pathWithin(folder, path)?.includes('node_modules') === false
    return this.#packageFolders.some(isOwn) ? 'dependency' : undefined
  }

  /** DSH's own tools package, with `defineTool` passed through `observed`. */
  #observedTools(hostUrl: string): string {
    const url = new URL('observed-tools.mjs', this.#profileUrl)
    const host = JSON.stringify(hostUrl)
    const lines = [
      `import { defineTool as original } from ${host}`,
      `import { observed } from ${JSON.stringify(pathToFileURL(modulePath('./bodies', import.meta.url)))}`,
      `export * from ${host}`,
      `export { default } from ${host}`,
      'export const defineTool = observed(original)',
    ]
    writeFileSync(url, lines.join('\n'))
    return url.href
  }
}
