import { defineConfig } from 'vitest/config';
import { PATIENCE } from '../../scripts/editor/patience.mts';

export default defineConfig({
  test: {
    include: ['test/browser/**/*.test.ts'],
    // Each file has a Chromium and a server, which fill a small machine.
    fileParallelism: false,
    testTimeout: 4 * PATIENCE,
    hookTimeout: 4 * PATIENCE,
    expect: { poll: { timeout: PATIENCE } },
  },
});
