import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compileBundle } from '../../src/node/code-cache';

async function startedOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, cache] = [join(folder, 'bundle.js'), join(folder, 'storage', 'code.cache')];
  writeFileSync(file, "module.exports = require('node:path').basename('a/épée');");
  const first = compileBundle(file, cache);
  expect([first.fromCache, first.run()]).toEqual([false, 'épée']);
  await first.saveCache();
  const startAgain = () => {
    const bundle = compileBundle(file, cache);
    return [bundle.fromCache, bundle.run()];
  };
  return { file, cache, startAgain };
}

test('The second start takes its code from the cache', async () => {
  const { startAgain } = await startedOnce();
  expect(startAgain()).toEqual([true, 'épée']);
});

test('A changed bundle of the same length does not run the old code', async () => {
  const { file, startAgain } = await startedOnce();
  writeFileSync(file, readFileSync(file, 'utf8').replace('épée', 'étés'));
  expect(startAgain()).toEqual([false, 'étés']);
});

test.each([0, 10, -10])('A cache that is cut at byte %i is left aside', async (end) => {
  const { cache, startAgain } = await startedOnce();
  writeFileSync(cache, readFileSync(cache).subarray(0, end));
  expect(startAgain()).toEqual([false, 'épée']);
});
