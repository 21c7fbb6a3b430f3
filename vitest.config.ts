import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/toolchain/**'],
    // Generous on purpose: these only end a hang. Nothing is asserted on elapsed time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
    maxWorkers: 2,
    maxConcurrency: 3,
  },
})
