import { existsSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { parse } from 'smol-toml'
import { parseCargoTest } from './formats/cargo-test.ts'
import { type Project, projectFolders, type Runner } from './runner.ts'
import { reuseDependencies } from './rust/target-folder.ts'
import { either, SLASH_COMMENTS } from './syntax.ts'

const TEST_KEYS = /^(test|lib\.(test|doctest|harness)|package\.autotests|profile\.test)(\.|$)/
const ATTRIBUTE = String.raw`#\[[^\]]*\]\s*`
const TEST_ATTRIBUTE = String.raw`#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?(?:test|rstest)\b)[^\]]*\]\s*`
const ITEM = String.raw`(?:pub\S* )?(?:async )?(?:mod|fn|use|extern|impl|struct|enum|const|static|macro_rules)\b`

/** Cargo stops at the first test binary that fails, and names no test when it is quiet. */
function adapt(argv: readonly string[]): readonly string[] {
  const at = argv.indexOf('test')
  if (basename(argv[0] ?? '', '.exe') !== 'cargo' || at < 0) return argv
  const loud = (words: readonly string[]): string[] =>
    words.filter((word) => !/^(-q|--quiet|--no-fail-fast)$/.test(word))
  return [...loud(argv.slice(0, at + 1)), '--no-fail-fast', ...loud(argv.slice(at + 1))]
}

/** The flags that select the test binary of a file. */
function binaryOf(path: string, { paths }: Project): string[] {
  const [, name] = /^tests\/([^/]+?)(?:\/main)?\.rs$/.exec(path) ?? []
  if (name) return [`--test=${name}`]
  if (!path.startsWith('src/')) return []
  return [paths.includes('src/lib.rs') && !/^src\/(main\.rs|bin\/)/.test(path) ? '--lib' : '--bins']
}

export const rust: Runner = {
  syntax: {
    files: /\.rs$/,
    comments: SLASH_COMMENTS,
    strings: either(
      /\br##"[\s\S]*?"##|\br#"[\s\S]*?"#|\br"[^"]*"/,
      /"(?:\\[\s\S]|[^"\\])*"/,
      /'(?:\\.[^'\n]*|[^'\\\n])'/,
    ),
    catchAll: /\bcatch_unwind\b/,
    declarations: (title) => [`fn ${title}(`],
    inlineTests: new RegExp(String.raw`^[ \t]*(?:${ATTRIBUTE})*?${TEST_ATTRIBUTE}(?:${ATTRIBUTE})*${ITEM}[^{;]*`, 'gm'),
  },
  files: {},
  manifests: { 'Cargo.toml': { parse, isTestKey: (key) => TEST_KEYS.test(key) } },
  messages: { missingPackage: [/^error: (no matching package|failed to (download|get|select a version))/m] },
  withheld: /^CARGO_(BUILD_)?(TARGET|BUILD)_DIR$/,

  async prepare(layout) {
    const { checkout, tree, paths } = layout
    const folders = projectFolders(paths, ['Cargo.toml']).filter((it) => existsSync(join(tree, it, 'Cargo.toml')))
    if (folders.length === 0) return {}
    const finishers: (() => Promise<void>)[] = []
    for (const folder of folders) {
      // A library often ignores its lock file. Without one, cargo would choose versions anew, over the network.
      const [own, copy] = [join(checkout, folder, 'Cargo.lock'), join(tree, folder, 'Cargo.lock')]
      if (existsSync(own) && !existsSync(copy)) await copyFile(own, copy)
      // A vendored dependency is in the tree, where the fix may change it.
      if (!paths.some((path) => path.endsWith('.cargo-checksum.json')))
        finishers.push(await reuseDependencies(layout, folder))
    }
    return {
      adapt,
      // On one thread, a test's name is printed before it runs, which tells which one crashed or hung.
      reporting: (_, command) => ({
        CARGO_TERM_QUIET: 'false',
        CARGO_TERM_COLOR: 'never',
        ...(command === 'target' && { RUST_TEST_THREADS: '1' }),
      }),
      read: ({ stdout, stderr }) => parseCargoTest(stdout, stderr),
      async finish() {
        for (const finish of finishers) await finish()
      },
    }
  },

  async infer(project) {
    if (!project.paths.includes('Cargo.toml')) return undefined
    const manifests = [await project.text('Cargo.toml'), await project.repository.text('Cargo.toml')]
    const suite = ['cargo', 'test', ...(manifests.some((text) => /^\[workspace\]/m.test(text)) ? ['--workspace'] : [])]
    const binaries = project.changedTests.map((path) => binaryOf(path, project))
    const isKnown = binaries.length > 0 && binaries.every((flags) => flags.length > 0)
    return { suite, target: isKnown ? ['cargo', 'test', ...new Set(binaries.flat())] : undefined }
  },
}
