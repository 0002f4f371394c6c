import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 30_000 } },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          tags: [{ name: 'core', description: 'CI runs it on every engine.' }],
          globalSetup: 'test/support/setup.ts',
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
    // End-to-end tests spend much of their time waiting for a cluster.
    maxWorkers: 3,
  },
})
