import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**'],
    // Speed is measured by the benchmarks. This only stops a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
