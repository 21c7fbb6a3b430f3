import { homedir } from 'node:os'
import { dirname, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Results } from '../runners/results.ts'
import type { TreeLayout } from '../runners/runner.ts'
import type { Scrubber } from '../secrets.ts'

const LONGEST_MESSAGE = 2000

export function withoutStackFrames(text: string): string {
  return text.replace(/\n[ \t#]+at .*(?:\)|:\d+| \{)$/gm, '')
}

/** Replaces folders, however they are spelt, with labels. */
function relabeller(labels: [folder: string, label: string][]): (text: string) => string {
  const spellings = labels.flatMap(([folder, label]) =>
    [...new Set([pathToFileURL(folder).href, folder, folder.replaceAll(sep, '/')])].map((spelling) => ({
      spelling,
      label,
    })),
  )
  return (text) => spellings.reduce((changed, { spelling, label }) => changed.replaceAll(spelling, label), text)
}

/** Takes secrets and this machine's paths out of what a command says. Names are then the same in every tree. */
export class Redactor {
  readonly #scrubber: Scrubber
  readonly #relative: (text: string) => string
  readonly #anonymous: (text: string) => string

  constructor(scrubber: Scrubber, { tree, checkout }: TreeLayout) {
    const own: [string, string][] = [
      [tree + sep, ''],
      [tree, '.'],
      [dirname(tree), '<scratch>'],
    ]
    // These may be as short as /app, so they are not looked for in the names of tests.
    const users: [string, string][] = [
      [checkout + sep, '<checkout>/'],
      [homedir() + sep, '~/'],
    ]
    this.#scrubber = scrubber
    this.#relative = relabeller(own)
    this.#anonymous = relabeller([...own, ...users.filter(([folder]) => folder.length > 2)])
  }

  lineByLine(): (line: string) => string {
    const scrub = this.#scrubber.lineByLine()
    return (line) => scrub(this.#anonymous(line))
  }

  message(text: string): string {
    const clean = withoutStackFrames(this.#scrubber.text(this.#anonymous(text))).trim()
    return clean.length > LONGEST_MESSAGE ? `${clean.slice(0, LONGEST_MESSAGE).toWellFormed()}…` : clean
  }

  results(results: Results): Results {
    const name = (text: string): string => this.#scrubber.name(this.#relative(text))
    const path = (text: string): string => this.#scrubber.name(this.#anonymous(text)).replaceAll(sep, '/')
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
}
