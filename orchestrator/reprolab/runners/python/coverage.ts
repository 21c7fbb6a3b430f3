import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fieldsOf, objectsIn, parseJson } from '../../../../common/json.ts'
import type { Coverage, CoverageRequest, MissedLines, TreeLayout } from '../runner.ts'

/** Each Python process leaves a report, written by reporters/reprolab_coverage.py. */
export function coverage({ tree }: TreeLayout, { folder, files, runners }: CoverageRequest): Coverage | undefined {
  const own = files.filter((file) => file.endsWith('.py'))
  if (own.length === 0 || !runners.some((name) => /^(pytest|unittest)/.test(name))) return undefined
  return {
    variables: () => ({ REPROLAB_COVERAGE: [folder, ...own.map((file) => join(tree, file))].join('\n') }),
    async read() {
      const missed: MissedLines = new Map()
      for (const name of await readdir(folder)) {
        const report = fieldsOf(parseJson(await readFile(join(folder, name), 'utf8')))
        if (report.lost !== false) return new Map()
        for (const file of own) {
          const lines = objectsIn(report.files).find((it) => it.file === join(tree, file))?.missed
          if (Array.isArray(lines))
            missed.set(file, new Set(lines.filter((line) => missed.get(file)?.has(line) ?? true)))
        }
      }
      return missed
    },
  }
}
