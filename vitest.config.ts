import { defineConfig } from 'vitest/config'

/** Runs npm, which may need its registry, so it is apart from the tests that stay on loopback. */
const INSTALL_TEST = 'test/e2e/install.test.ts'
/** For the edit loop: these start no DSH, browser or test runner, and wait for nothing. */
const QUICK = [
  'test/*.test.ts',
  'test/web/*.test.ts',
  'test/orchestrator/{reprolab,windtunnel,ssh}/*.test.ts',
  'test/proxy/{delivery,dialects,economy,errors,gate,heartbeat,liveness,pass-through,retry-policy,whole}.test.ts',
]
/** Further real runs of paths that `npm test` already runs once, and slow ones. CI runs them too. */
const EXTENDED = [
  'test/dsh-plugin/{reprolab,windtunnel}.test.ts',
  'test/e2e/{durability,links,relay,relay-release,relay-ssh-set-up}.test.ts',
  'test/e2e/page-{reprolab,settings,sign-in,windtunnel}.test.ts',
  'test/e2e/reprolab/{clean-trees,cli,compiled,http,javascript,next,no-arguments,replay,safety,steps}.test.ts',
  'test/e2e/windtunnel-*.test.ts',
]

const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include, exclude: ['**/node_modules/**', 'test/toolchain/**', ...exclude] },
})

export default defineConfig(({ mode }) => ({
  test: {
    projects:
      mode === 'install'
        ? [project('install', [INSTALL_TEST])]
        : [
            project('quick', QUICK),
            project('main', ['test/**/*.test.ts'], [INSTALL_TEST, ...QUICK, ...EXTENDED]),
            project('extended', EXTENDED),
          ],
    // Generous on purpose: these only end a hang. Nothing is asserted on elapsed time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    env: {
      // For the cache's thread, which every server in a test starts.
      NODE_COMPILE_CACHE: `${import.meta.dirname}/node_modules/.cache/compiled`,
      // Commands follow the locale.
      LC_ALL: 'C.UTF-8',
    },
    // More than the cores, since many tests wait for a timer or a link.
    maxWorkers: 4,
    maxConcurrency: 3,
  },
}))
