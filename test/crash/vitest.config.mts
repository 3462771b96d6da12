import { defineConfig } from 'vitest/config';
import { compiledSources } from '../../scripts/compiled-sources.mts';

export default defineConfig({
  plugins: [compiledSources()],
  // This only stops a test that hangs.
  test: { include: ['test/crash/*.test.ts'], testTimeout: 900_000 },
});
