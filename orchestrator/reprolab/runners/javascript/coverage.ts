import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { fieldsOf, objectsIn, parseJson } from '../../../../common/json.ts'
import type { Coverage, CoverageRequest, MissedLines, TreeLayout } from '../runner.ts'

interface Range {
  startOffset: number
  endOffset: number
  count: number
}

/** The lines in which a word ran. Ranges nest, and the innermost decides. */
function linesRun(source: string, ranges: Range[]): number[] {
  const ran = new Uint8Array(source.length)
  const widestFirst = ranges.toSorted((a, b) => b.endOffset - b.startOffset - (a.endOffset - a.startOffset))
  for (const { startOffset, endOffset, count } of widestFirst) ran.fill(Math.min(count, 1), startOffset, endOffset)
  let line = 1
  return [...source.matchAll(/\n|\w+/g)].flatMap(({ 0: token, index }) => {
    if (token === '\n') line += 1
    return token !== '\n' && ran[index] ? line : []
  })
}

/** V8 counts in the text that it ran, so a file that a loader has compiled or instrumented is left out. */
function isUnchanged(source: string, ranges: Range[], names: string[]): boolean {
  const extra = (ranges[0]?.endOffset ?? 0) - source.length
  // Node's type stripping keeps every position, and adds one comment.
  return extra === 0 || names.some((name) => extra === `\n\n//# sourceURL=${name}`.length)
}

async function readV8(tree: string, { folder, files }: CoverageRequest): Promise<MissedLines> {
  const missed: MissedLines = new Map()
  for (const name of await readdir(folder)) {
    const scripts = objectsIn(fieldsOf(parseJson(await readFile(join(folder, name), 'utf8'))).result)
    for (const file of files) {
      const url = pathToFileURL(join(tree, file)).href
      for (const script of scripts.filter((it) => it.url === url)) {
        const source = await readFile(join(tree, file), 'utf8')
        const ranges = objectsIn(script.functions).flatMap((it) => it.ranges as Range[])
        if (!isUnchanged(source, ranges, [url, join(tree, file)])) continue
        const lines = missed.get(file) ?? new Set(source.split('\n').map((_, at) => at + 1))
        for (const line of linesRun(source, ranges)) lines.delete(line)
        missed.set(file, lines)
      }
    }
  }
  return missed
}

async function readIstanbul(tree: string, { folder, files }: CoverageRequest): Promise<MissedLines> {
  const report = fieldsOf(parseJson(await readFile(join(folder, 'coverage-final.json'), 'utf8').catch(() => '')))
  const missed: MissedLines = new Map()
  for (const file of files.filter((it) => join(tree, it) in report)) {
    const { statementMap, s: counts } = fieldsOf(report[join(tree, file)])
    const linesOf = (hasRun: boolean): number[] =>
      Object.entries(fieldsOf(statementMap)).flatMap(([id, place]) =>
        Boolean(fieldsOf(counts)[id]) === hasRun ? Number(fieldsOf(fieldsOf(place).start).line) : [],
      )
    const ran = new Set(linesOf(true))
    missed.set(file, new Set(linesOf(false).filter((line) => !ran.has(line))))
  }
  return missed
}

/** jest and vitest compile what they run, so they measure it themselves: reporters/preload.cjs asks them to. */
export function coverage({ tree, cwd }: TreeLayout, request: CoverageRequest): Coverage | undefined {
  const uses = (...names: string[]): boolean => request.runners.some((it) => names.includes(it.split(' ')[0] ?? ''))
  if (!request.files.some((file) => /\.[cm]?[jt]sx?$/.test(file))) return undefined
  if (uses('node:test', 'mocha', 'tape', 'ava', 'TAP')) {
    // Code from the compile cache is counted by function only.
    return {
      variables: () => ({ NODE_V8_COVERAGE: request.folder, NODE_DISABLE_COMPILE_CACHE: '1' }),
      read: () => readV8(tree, request),
    }
  }
  const provider = ['v8', 'istanbul'].find((name) =>
    [cwd, tree].some((it) => existsSync(join(it, `node_modules/@vitest/coverage-${name}`))),
  )
  const flags = uses('jest')
    ? ['--coverage', '--coverageReporters=json', `--coverageDirectory=${request.folder}`]
    : uses('vitest') &&
      provider &&
      ['enabled', `provider=${provider}`, 'reporter=json', `reportsDirectory=${request.folder}`].map(
        (it) => `--coverage.${it}`,
      )
  if (!flags) return undefined
  return {
    variables: () => ({ REPROLAB_COVERAGE_FLAGS: JSON.stringify(flags) }),
    read: () => readIstanbul(tree, request),
  }
}
