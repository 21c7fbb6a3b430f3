import { decodeText } from '../../../common/files.ts'
import type { Sources } from '../runners/runner.ts'
import type { Git } from './git.ts'
import { addedLines, splitHunks } from './patch-text.ts'
import { type Change, changesBetween, listTree, pathsOf } from './trees.ts'

/** Reads trees, and remembers the answers, since a tree never changes. */
export class TreeReader {
  readonly git: Git
  readonly #answers = new Map<string, unknown>()

  constructor(git: Git) {
    this.git = git
  }

  changes(from: string, to: string): Promise<Change[]> {
    return this.#once(`changes ${from} ${to}`, () => changesBetween(this.git, from, to))
  }

  async sources(tree: string): Promise<Sources> {
    const paths = await this.#once(`paths ${tree}`, () => listTree(this.git, tree).then(pathsOf))
    return { paths, text: (path) => this.text(tree, path) }
  }

  /** With LF line ends, or '' where the tree has no such file. */
  text(tree: string, path: string): Promise<string> {
    return this.#once(`text ${tree}:${path}`, async () => {
      const { code, stdout } = await this.git.attempt(['cat-file', 'blob', `${tree}:${path}`])
      return code === 0 ? decodeText(stdout).replaceAll('\r\n', '\n') : ''
    })
  }

  /** The numbers of the lines that are new in each file. A line that has only moved or been indented is not. */
  addedLines(from: string, to: string): Promise<Map<string, number[]>> {
    return this.#once(`added ${from} ${to}`, async () =>
      addedLines(splitHunks(await this.git.bytes(['diff-tree', '-p', '-U0', '-M', from, to]))),
    )
  }

  /** The lines of a tree's text files that hold one of these texts. */
  async search(tree: string, texts: readonly string[]): Promise<{ path: string; line: string }[]> {
    if (texts.length === 0) return []
    const { stdout } = await this.git.attempt(
      ['grep', '-FIz', '--no-color', '--no-line-number', '--no-column', '-f', '-', tree],
      texts.join('\n'),
    )
    return [...stdout.toString().matchAll(/^\w+:([^\0\n]*)\0(.*)/gm)].map(([, path = '', line = '']) => ({
      path,
      line,
    }))
  }

  #once<T>(key: string, read: () => Promise<T>): Promise<T> {
    if (!this.#answers.has(key)) this.#answers.set(key, read())
    return this.#answers.get(key) as Promise<T>
  }
}
