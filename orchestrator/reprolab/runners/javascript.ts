import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseBunTest } from './formats/bun-test.ts'
import { packageJson, setupFiles } from './javascript/configuration.ts'
import { coverage } from './javascript/coverage.ts'
import { infer } from './javascript/infer.ts'
import { installed, provideModules } from './javascript/node-modules.ts'
import type { Runner } from './runner.ts'
import { DOUBLE_QUOTED, either, SINGLE_QUOTED, SLASH_COMMENTS } from './syntax.ts'

/** What Node prints when a command names a reporter of its own and no destination for it. */
const UNPAIRED_REPORTER = "must match the number of specified '--test-reporter-destination'"
const TO_STDOUT = '--test-reporter-destination=stdout'

const REGULAR_EXPRESSION = /(?<=[=(,:!&|?[] ?|return )\/(?![*/])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/[\\\n])+\//

export const javascript: Runner = {
  syntax: {
    files: /\.[cm]?[jt]sx?$/,
    comments: SLASH_COMMENTS,
    strings: either(DOUBLE_QUOTED, SINGLE_QUOTED, /`(?:\\[\s\S]|[^`\\])*`/, REGULAR_EXPRESSION),
    catchAll: /(?<!\.)\bcatch\b(?: ?\((\w+))?|\.catch\((?:async )?(?:function ?)?\(?(\w*)[^)=]*\)? ?(?:=>|\{)/,
    declarations: (title) => [`'${title}'`, `"${title}"`, `\`${title}\``],
    inlineTests: /^[ \t]*if \(import\.meta\.vitest\)/gm,
  },
  files: {
    configuration: [
      '{jest,vitest,vite,ava,karma,playwright,node}.{config,conf,workspace,projects,setup}.*',
      '{jest,vitest}-{setup,preset}.*',
      '{setupTests,test-setup,test.setup,setup-tests}.*',
      '{.mocharc*,mocha.opts,.taprc,.nycrc*,.c8rc*,.npmrc,bunfig.toml}',
    ],
    standIns: ['node_modules/**'],
    lockFiles: ['*-lock.{json,yaml}', 'npm-shrinkwrap.json', 'bun.lockb'],
    caches: ['.nyc_output', 'node_modules/.{cache,vite}*'],
    installed: ['node_modules'],
  },
  manifests: { 'package.json': packageJson },
  setupFiles,
  messages: {
    notInstalled: [/Missing script|npx canceled|Could not find '/],
    notLoaded: [/Cannot find (module|package)|SyntaxError/],
    nothingFound: [
      /No tests? (files )?found|Couldn.t find any (files to test|matching tests)|matched 0 tests|did not match any test files/,
    ],
    missingPackage: [/Cannot find (module|package) '@?[\w-]+['/]/],
    missingFile: [/Cannot find (module|package)|Failed to (load url|resolve)|ENOENT/],
    missingImport: [/does not provide an export named/],
    missingSymbol: [
      /([\w$]+)\)?'? is not (?:a function|a constructor|defined)/,
      /does not provide an export named '([\w$]+)'/,
      /Cannot find module '[^']*?([\w$-]+)(?:\.[cm]?[jt]sx?)?'/,
    ],
  },
  // bun leaves out the tests that pass where it sees the variables of a coding agent.
  withheld: either(
    /^(NODE_TEST_\w+|VITEST\w*|JEST_WORKER_ID|CLAUDECODE|REPL_ID|AGENT|AI_AGENT)$/,
    /^(npm_(package|lifecycle)_\w+|npm_config_local_prefix|INIT_CWD)$/,
  ),
  installed,
  infer,

  async prepare(layout, { signal }) {
    const preload = `--require ${JSON.stringify(join(layout.reporters, 'preload.cjs'))}`
    const reporter = `--test-reporter=${pathToFileURL(join(layout.reporters, 'node-test.cjs')).href}`
    let forPeople = '--test-reporter=spec'
    return {
      finish: await provideModules(layout, signal),
      searchPaths: { PATH: [layout.cwd, layout.tree].map((it) => join(it, 'node_modules', '.bin')), NODE_PATH: [] },
      reporting: ({ NODE_OPTIONS = '' }) => ({
        NODE_OPTIONS: [preload, reporter, TO_STDOUT, forPeople, TO_STDOUT, NODE_OPTIONS].filter(Boolean).join(' '),
        REPROLAB_NODE_OPTIONS: NODE_OPTIONS,
        // pnpm would see that node_modules has moved, and install it again.
        pnpm_config_verify_deps_before_run: 'false',
      }),
      read: ({ stdout, stderr }) => parseBunTest(stdout, stderr),
      coverage: (request) => coverage(layout, request),
      shouldRetry(output) {
        if (!forPeople || !output.includes(UNPAIRED_REPORTER)) return false
        // The command's own reporter then takes the second destination.
        forPeople = ''
        return true
      },
    }
  },
}
