import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { packageJson, setupFiles } from './javascript/configuration.ts'
import { provideModules } from './javascript/node-modules.ts'
import type { Runner } from './runner.ts'

/** What Node prints when a command names a reporter of its own and no destination for it. */
const UNPAIRED_REPORTER = "must match the number of specified '--test-reporter-destination'"
const TO_STDOUT = '--test-reporter-destination=stdout'

export const javascript: Runner = {
  files: {
    configuration: [
      '{jest,vitest,vite,ava,karma,playwright,node}.{config,conf,workspace,projects,setup}.*',
      '{jest,vitest}-{setup,preset}.*',
      '{setupTests,test-setup,test.setup,setup-tests}.*',
      '{.mocharc*,mocha.opts,.taprc,.nycrc*,.c8rc*,.npmrc}',
    ],
    standIns: ['node_modules/**'],
    lockFiles: ['*-lock.{json,yaml}', 'npm-shrinkwrap.json'],
    caches: ['.nyc_output', 'node_modules/.{cache,vite}*'],
    installed: ['node_modules'],
  },
  manifests: { 'package.json': packageJson },
  setupFiles,
  messages: {
    notInstalled: [/Missing script|npx canceled|Could not find '/],
    notLoaded: [/Cannot find (module|package)|SyntaxError/],
    nothingFound: [/No tests? (files )?found/],
    missingPackage: [/Cannot find (module|package) '@?[\w-]+['/]/],
    missingImport: [/does not provide an export named/],
    missingSymbol: [
      /([\w$]+)\)?'? is not (?:a function|a constructor|defined)/,
      /does not provide an export named '([\w$]+)'/,
      /Cannot find module '[^']*?([\w$-]+)(?:\.[cm]?[jt]sx?)?'/,
    ],
  },
  withheld: /^(NODE_TEST_\w+|VITEST\w*|JEST_WORKER_ID|npm_(package|lifecycle)_\w+|npm_config_local_prefix|INIT_CWD)$/,
  declarations: (title) => [`'${title}'`, `"${title}"`, `\`${title}\``],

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
      }),
      shouldRetry(output) {
        if (!forPeople || !output.includes(UNPAIRED_REPORTER)) return false
        // The command's own reporter then takes the second destination.
        forPeople = ''
        return true
      },
    }
  },
}
