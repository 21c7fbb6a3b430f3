import { posix } from 'node:path'
import { mergeResults } from './results.ts'
import type { Project, Runner } from './runner.ts'
import { DOUBLE_QUOTED, either, SINGLE_QUOTED, SLASH_COMMENTS } from './syntax.ts'

const BUILD_FILE = /(^|\/)(pom\.xml|(build|settings)\.gradle(\.kts)?)$/

/** A module is built from the top of its project, where the modules that it needs are. */
function isModule({ folder, repository }: Project): boolean {
  return repository.paths.some((path) => {
    const above = posix.dirname(path)
    return BUILD_FILE.test(path) && above !== folder && (above === '.' || folder.startsWith(`${above}/`))
  })
}

export const java: Runner = {
  syntax: {
    files: /\.(java|kt)$/,
    comments: SLASH_COMMENTS,
    strings: either(/"""[\s\S]*?"""/, DOUBLE_QUOTED, SINGLE_QUOTED),
    catchAll: /\bcatch ?\((?:(?:final )?(?:Runtime)?(?:Exception|Throwable) (\w+)|(\w+): (?:Exception|Throwable))\)/,
    declarations: (title) => ['void', 'fun'].map((word) => `${word} ${title.replace(/[([].*/s, '')}(`),
  },
  files: { lockFiles: ['gradle.lockfile'] },
  messages: { notLoaded: [/COMPILATION ERROR|Compilation fail(ed|ure)/] },

  async prepare({ paths }) {
    if (!paths.some((path) => BUILD_FILE.test(path))) return {}
    const { parseJunit } = await import('./formats/junit.ts')
    return {
      resultFiles: ['**/target/{surefire,failsafe}-reports/TEST-*.xml', '**/build/test-results/*/TEST-*.xml'],
      read: ({ files }) => (files.length > 0 ? mergeResults(files.map(parseJunit)) : undefined),
    }
  },

  async infer(project) {
    const { paths, changedTests } = project
    const buildFiles = paths.filter((path) => BUILD_FILE.test(path))
    if (!buildFiles.some((path) => !path.includes('/')) || isModule(project)) return undefined
    const classes = changedTests
      .map((path) => posix.parse(path).name)
      .filter((name) => /^Test|Tests?$|TestCase$/.test(name))
    const program = (name: string): string => (paths.includes(`${name}w`) ? `./${name}w` : name)
    if (paths.includes('pom.xml')) {
      const maven = [program('mvn'), '--batch-mode', 'test']
      const only = [`-Dtest=${classes.join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false']
      return { suite: [...maven, '--fail-at-end'], target: classes.length > 0 ? [...maven, ...only] : undefined }
    }
    const gradle = [program('gradle'), '--no-daemon', '--no-build-cache', '--continue', 'test']
    // A filter fails the build in every module that has no such test.
    const canFilter = classes.length > 0 && !buildFiles.some((path) => path.includes('/'))
    return {
      suite: gradle,
      target: canFilter ? [...gradle, ...classes.flatMap((name) => ['--tests', `*${name}`])] : undefined,
    }
  },
}
