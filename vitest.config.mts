import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**', 'test/browser/**'],
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Speed is measured by the benchmarks. This only stops a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
