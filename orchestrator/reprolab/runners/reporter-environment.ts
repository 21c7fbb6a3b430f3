import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'

export const REPORTERS_FOLDER: string = join(import.meta.dirname, 'reporters')

/** What Node prints when a command names a reporter of its own and no destination for it. */
export const UNPAIRED_REPORTER = "must match the number of specified '--test-reporter-destination'"

export interface Reporting {
  /** A copy of `REPORTERS_FOLDER`. */
  reporters: string
  eventsFolder: string
  tree: string
  checkout: string
  /** Leaves a destination free for a node:test reporter that the command names without one. */
  spareDestination: boolean
}

/** Makes every known runner that a command starts report its tests, with no change to the command or the repository. */
export function withReporters(env: NodeJS.ProcessEnv, reporting: Reporting): NodeJS.ProcessEnv {
  const toStdout = '--test-reporter-destination=stdout'
  const nodeOptions = [
    `--require ${JSON.stringify(join(reporting.reporters, 'preload.cjs'))}`,
    `--test-reporter=${pathToFileURL(join(reporting.reporters, 'node-test.cjs')).href}`,
    toStdout,
    !reporting.spareDestination && '--test-reporter=spec',
    toStdout,
    env.NODE_OPTIONS,
  ]
  return {
    ...env,
    NODE_OPTIONS: nodeOptions.filter(Boolean).join(' '),
    PYTEST_PLUGINS: ['reprolab_pytest', env.PYTEST_PLUGINS].filter(Boolean).join(','),
    PYTHONPATH: [env.PYTHONPATH, reporting.reporters].filter(Boolean).join(delimiter),
    REPROLAB_NODE_OPTIONS: env.NODE_OPTIONS ?? '',
    REPROLAB_EVENTS: reporting.eventsFolder,
    REPROLAB_CHECKOUT: reporting.checkout,
    REPROLAB_TREE: reporting.tree,
  }
}
