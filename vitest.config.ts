import { defineConfig } from 'vitest/config'

/** Runs npm, which may need its registry, so it is apart from the tests that stay on loopback. */
const INSTALL_TEST = 'test/e2e/install.test.ts'

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'install' ? INSTALL_TEST : 'test/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/toolchain/**', ...(mode === 'install' ? [] : [INSTALL_TEST])],
    // Generous on purpose: these only end a hang. Nothing is asserted on elapsed time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    // For the cache's thread, which every server in a test starts.
    env: { NODE_COMPILE_CACHE: `${import.meta.dirname}/node_modules/.cache/compiled` },
    maxWorkers: 2,
    maxConcurrency: 3,
  },
}))
