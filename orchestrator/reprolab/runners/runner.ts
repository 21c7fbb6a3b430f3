import { posix } from 'node:path'
import { isObject } from '../../../common/json.ts'
import type { Results } from './results.ts'
import type { Syntax } from './syntax.ts'

/** Where a clean tree and what belongs to it are. */
export interface TreeLayout {
  checkout: string
  tree: string
  /** Where commands run. */
  cwd: string
  temp: string
  /** A copy of the reporters folder. */
  reporters: string
  /** Outlives the tree, until the step ends. */
  shared: string
  /** The tree's files, from its top. */
  paths: readonly string[]
}

/** What a command left behind. */
export interface Output {
  stdout: string
  stderr: string
  /** The texts of the files that `resultFiles` matched. */
  files: string[]
}

/** What a message can mean. The first group of a `missingSymbol` pattern is the symbol. */
export type Meaning =
  'notInstalled' | 'notLoaded' | 'nothingFound' | 'missingPackage' | 'missingFile' | 'missingImport' | 'missingSymbol'

/** Kinds of file, as globs that match in any folder. */
export type FileKind = 'configuration' | 'standIns' | 'lockFiles' | 'caches' | 'installed'

/** A manifest's values by key, with dots between the levels. */
export type Keys = Map<string, unknown>

export interface Manifest {
  parse: (text: string) => unknown
  /** Whether a key decides which tests run, or how they are judged. */
  isTestKey(key: string, keys: Keys, commandWords: readonly string[]): boolean
  /** Keys that decide which code a package's users get. */
  entryKeys?: RegExp
}

/** The files of one tree. */
export interface Sources {
  paths: readonly string[]
  text: (path: string) => Promise<string>
}

/** A folder that may be the top of a project, and the change that is to be proven there. Paths are from that folder. */
export interface Project extends Sources {
  /** From the top of the repository. */
  folder: string
  repository: Sources
  /** The test files in this language that the change adds or edits, helpers included. */
  changedTests: string[]
  /** Whether the user's checkout has this file, tracked or not. */
  isInCheckout(path: string): boolean
  isOnPath(program: string): boolean
  /** Those of the paths that git ignores. */
  ignored(paths: string[]): Promise<string[]>
}

export interface Inference {
  suite: string[]
  /** Runs the changed tests. Without it, the suite does. */
  target?: string[] | undefined
  /** Runs at the top of the repository. */
  setup?: string[] | undefined
}

/** For each file that was loaded, from the top of the tree, the lines that never ran. */
export type MissedLines = Map<string, Set<number>>

export interface Coverage {
  /** Added to the variables of `reporting`. */
  variables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv
  read(): Promise<MissedLines>
}

export interface CoverageRequest {
  /** Empty, and outside the tree. */
  folder: string
  /** Of any language, from the top of the tree. */
  files: string[]
  /** Those that the target was seen to start, with their versions. */
  runners: readonly string[]
}

/** One clean tree, as a runner has prepared it. */
export interface Preparation {
  /** Folders to put first in search paths, by variable. Entries that led into the checkout then lead into the tree. */
  searchPaths?: Record<string, string[]>
  /** The variables that make test runners report their tests, wherever the command starts them. */
  reporting?(env: NodeJS.ProcessEnv, command: 'target' | 'suite' | 'coverage'): NodeJS.ProcessEnv
  /** Changes flags that would hide results, where no variable can. */
  adapt?(argv: readonly string[]): readonly string[]
  /** Globs, from the top of the tree, for the files in which the runner leaves its results. */
  resultFiles?: string[]
  /** For a runner that takes no reporter: its results, if the output is its own. */
  read?(output: Output): Results | undefined
  /** How to measure which lines of some files a run reaches, if this runner can. */
  coverage?(request: CoverageRequest): Coverage | undefined
  /** Whether the output shows that `reporting` got in the command's way, and has been changed for another try. */
  shouldRetry?(output: string): boolean
  /** Called before the tree is deleted. */
  finish?(): Promise<void>
}

/** All that reprolab knows of one language and its test runners. Every runner is asked about every project. */
export interface Runner {
  syntax: Syntax
  files: Partial<Record<FileKind, string[]>>
  manifests?: Record<string, Manifest>
  messages?: Partial<Record<Meaning, RegExp[]>>
  /** Variables that a clean tree must not inherit. */
  withheld?: RegExp
  /** Those of `paths` that the runner's configuration loads around the tests, where they could disarm them. */
  setupFiles?(paths: readonly string[], sources: Sources, commandWords: readonly string[]): Promise<string[]>
  /** The packages that are installed for the project in a folder of the checkout: where, and in which version. */
  installed?(folder: string): Promise<[path: string, version: string][]>
  prepare?(
    layout: TreeLayout,
    options: { hasSetup: boolean; timeoutMs: number; signal: AbortSignal },
  ): Promise<Preparation>
  /** The commands for a project, or nothing if its folder is not the top of one. */
  infer?(project: Project): Promise<Inference | undefined>
}

/** The top of the tree, and the folders that hold one of these manifests. Those of fixtures describe no project. */
export function projectFolders(paths: readonly string[], manifests: string[]): string[] {
  const folders = paths.filter((path) => manifests.includes(posix.basename(path))).map((path) => posix.dirname(path))
  return [...new Set(['.', ...folders.filter((folder) => !/(^|\/)fixtures\//.test(folder))])]
}

function leaves(value: unknown, key = ''): [string, unknown][] {
  if (!isObject(value)) return [[key, value]]
  return Object.entries(value).flatMap(([name, inner]) => leaves(inner, key ? `${key}.${name}` : name))
}

/** Undefined where the text cannot be parsed. */
export function flatten(parse: Manifest['parse'], text: string): Keys | undefined {
  try {
    return new Map(text.trim() ? leaves(parse(text)) : [])
  } catch {
    return undefined
  }
}
