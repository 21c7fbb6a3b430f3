import { sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Results } from '../runners/results.ts'
import type { Scrubber } from '../secrets.ts'

const LONGEST_MESSAGE = 2000

/** Takes secrets and this machine's paths out of what a command says. Names are then the same in every tree. */
export class Redactor {
  readonly #scrubber: Scrubber
  readonly #replacements: [string, string][]

  /** `labels` maps other folders to what stands for them. Paths in the tree become relative. */
  constructor(scrubber: Scrubber, tree: string, labels: [folder: string, label: string][]) {
    const folders: [string, string][] = [[tree + sep, ''], [tree, '.'], ...labels]
    this.#scrubber = scrubber
    this.#replacements = folders.flatMap(([folder, label]) => [
      [pathToFileURL(folder).href, label],
      [folder, label],
      [folder.replaceAll(sep, '/'), label],
    ])
  }

  lineByLine(): (line: string) => string {
    const scrub = this.#scrubber.lineByLine()
    return (line) => scrub(this.#relocate(line))
  }

  message(text: string): string {
    const withoutStack = text.replace(/\n\s+at .*(?:\)|:\d+| \{)$/gm, '')
    const clean = this.#scrubber.text(this.#relocate(withoutStack)).trim()
    return clean.length > LONGEST_MESSAGE ? `${clean.slice(0, LONGEST_MESSAGE).toWellFormed()}…` : clean
  }

  results(results: Results): Results {
    const name = (text: string): string => this.#scrubber.name(this.#relocate(text))
    const path = (text: string): string => name(text).replaceAll(sep, '/')
    return {
      ...results,
      tests: results.tests.map(({ file, titles, status, message }) => ({
        file: path(file),
        titles: titles.map(name),
        status,
        message: this.message(message),
      })),
      errors: results.errors.map(({ file, message }) => ({ file: path(file), message: this.message(message) })),
      leaks: results.leaks.map(path),
    }
  }

  #relocate(text: string): string {
    return this.#replacements.reduce((moved, [folder, label]) => moved.replaceAll(folder, label), text)
  }
}
