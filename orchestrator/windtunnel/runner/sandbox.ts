import { hash } from 'node:crypto'
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesBelow, portablePath } from '../support/files.ts'

const MAX_HASHED_BYTES = 2 ** 20
const REMOVAL = { recursive: true, force: true, maxRetries: 3 }

/** What DSH itself keeps in its home. */
const DSH_FOLDERS = ['profiles', 'sessions', 'storages']

/** A digest for each path in the sandbox. */
export type FileState = Map<string, string>

function digest(path: string): string {
  try {
    const stats = lstatSync(path)
    if (!stats.isFile() || stats.size > MAX_HASHED_BYTES) return String(stats.size)
    return hash('sha1', readFileSync(path))
  } catch {
    return 'unreadable'
  }
}

export function changedPaths(before: FileState, after: FileState): string[] {
  return [...new Map([...before, ...after]).keys()].filter((path) => before.get(path) !== after.get(path)).sort()
}

/** The throwaway folders of one DSH process. */
export class Sandbox {
  readonly root: string
  readonly workspace: string
  readonly dshHome: string
  /** Where the probe links DSH's packages, once for all of a run's processes. */
  readonly hostPackages: string
  readonly env: NodeJS.ProcessEnv

  constructor(scratch: string, dsh: string) {
    this.root = mkdtempSync(join(scratch, 'dsh-'))
    const make = (name: string): string => {
      mkdirSync(join(this.root, name))
      return join(this.root, name)
    }
    this.workspace = make('workspace')
    this.dshHome = make('dsh-home')
    this.hostPackages = join(scratch, `host-${hash('sha1', dsh).slice(0, 8)}`, 'node_modules')
    const [home, tmp] = [make('home'), make('tmp')]
    this.env = { DSH_HOME: this.dshHome, HOME: home, USERPROFILE: home, TMPDIR: tmp, TEMP: tmp, TMP: tmp }
  }

  /** The folder itself stays, since it is DSH's working folder. */
  resetWorkspace(files: Readonly<Record<string, string>> = {}): void {
    for (const name of readdirSync(this.workspace)) rmSync(join(this.workspace, name), REMOVAL)
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.workspace, path)), { recursive: true })
      writeFileSync(join(this.workspace, path), text)
    }
  }

  readWorkspaceFile(path: string): string | undefined {
    try {
      return readFileSync(join(this.workspace, path), 'utf8')
    } catch {
      return undefined
    }
  }

  files(): FileState {
    const paths = filesBelow(this.root, (name, path) => dirname(path) === this.dshHome && DSH_FOLDERS.includes(name))
    return new Map([...paths].map((path) => [portablePath(this.root, path), digest(path)]))
  }
}
