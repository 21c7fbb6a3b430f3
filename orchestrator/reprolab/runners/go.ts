import { readFile } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { parseGoTest } from './formats/go-test.ts'
import { type MissedLines, projectFolders, type Runner, type TreeLayout } from './runner.ts'
import { DOUBLE_QUOTED, either, SINGLE_QUOTED, SLASH_COMMENTS } from './syntax.ts'

/** Go's own time-out names the test that hangs, so it must come before ours. */
const SHARE_OF_TIMEOUT = 0.8

/** A profile has a line for each block: `import/path/file.go:line.column,line.column statements count`. */
async function readProfile(profile: string, { tree, paths }: TreeLayout, files: string[]): Promise<MissedLines> {
  const blocks = [
    ...(await readFile(profile, 'utf8').catch(() => '')).matchAll(/^(.*):(\d+)\.\d+,(\d+)\.\d+ \d+ (\d+)$/gm),
  ]
  const missed: MissedLines = new Map()
  for (const folder of projectFolders(paths, ['go.mod'])) {
    const module = /^module\s+"?([^\s"]+)/m.exec(
      await readFile(join(tree, folder, 'go.mod'), 'utf8').catch(() => ''),
    )?.[1]
    for (const file of files) {
      const own = blocks.filter(([, name]) => name === `${module}/${posix.relative(folder, file)}`)
      const linesOf = (hasRun: boolean): number[] =>
        own.flatMap(([, , first, last, count]) =>
          (count !== '0') === hasRun
            ? Array.from({ length: Number(last) - Number(first) + 1 }, (_, at) => Number(first) + at)
            : [],
        )
      const ran = new Set(linesOf(true))
      if (own.length > 0) missed.set(file, new Set(linesOf(false).filter((line) => !ran.has(line))))
    }
  }
  return missed
}

export const go: Runner = {
  syntax: {
    files: /\.go$/,
    comments: SLASH_COMMENTS,
    strings: either(DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`/),
    catchAll: /(?:(\w+) :?= )?\brecover\(\)(?:; \w+ != nil)?/,
    declarations: (title) => [`func ${title}(`, `"${title.replaceAll('_', ' ')}"`],
  },
  files: { lockFiles: ['go.{mod,sum}'] },
  messages: {
    notInstalled: [/^go: (downloading .*\n)*.*(toolchain not available|go\.mod file not found)/m],
    missingPackage: [/no required module provides package|missing go\.sum entry|module lookup disabled/],
  },

  // The build cache is keyed by content, so the trees share the user's. Only cached test results are refused.
  async prepare(layout, { timeoutMs }) {
    if (!layout.paths.some((path) => posix.basename(path) === 'go.mod')) return {}
    // With the prefix `test.`, the flags leave alone any other go command that a script runs.
    const flags = `-test.v=true -test.count=1 -test.timeout=${Math.round(timeoutMs * SHARE_OF_TIMEOUT)}ms`
    return {
      reporting: ({ GOFLAGS = '' }) => ({ GOFLAGS: `${flags} ${GOFLAGS}`.trim() }),
      read: ({ stdout, stderr }) => parseGoTest(stdout, stderr),
      coverage({ folder, files, runners }) {
        if (!runners.includes('go test') || !files.some((file) => file.endsWith('.go'))) return undefined
        const profile = join(folder, 'go.profile')
        return {
          variables: ({ GOFLAGS }) => ({ GOFLAGS: `${GOFLAGS} -coverpkg=./... '-coverprofile=${profile}'` }),
          read: () => readProfile(profile, layout, files),
        }
      },
    }
  },

  async infer({ paths, text, changedTests }) {
    if (!paths.includes('go.mod')) return undefined
    const files = changedTests.filter((path) => path.endsWith('_test.go'))
    const packages = [...new Set(files.map((path) => posix.dirname(path)))].map((it) => (it === '.' ? it : `./${it}`))
    const names: string[][] = []
    for (const file of files)
      names.push((await text(file)).match(/(?<=^func )(Test(?!Main\b)|Example|Fuzz)\w*/gm) ?? [])
    // A file of helpers or tables may serve any test of its package.
    const only = names.every(({ length }) => length > 0) ? ['-run', `^(${names.flat().join('|')})$`] : []
    return {
      suite: ['go', 'test', './...'],
      target: files.length > 0 ? ['go', 'test', ...only, ...packages] : undefined,
    }
  },
}
