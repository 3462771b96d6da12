import { defineConfig } from 'vitest/config';
import { compiledSources } from './scripts/compiled-sources.mts';

/** `vi.mock` needs a fresh process, and sources that Vitest loads itself. */
const MOCKING = ['test/node/write.test.ts', 'test/start.test.ts'];

// Speed is measured by the benchmarks. This only stops a test that hangs.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [compiledSources()],
        test: {
          ...patience,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{editor,browser,crash}/**', ...MOCKING],
          // A worker loads the sources once for all its files, so what a test changes is put back after it.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          setupFiles: ['test/support/setup.ts'],
        },
      },
      { test: { ...patience, name: 'mocking', include: MOCKING } },
    ],
  },
});
