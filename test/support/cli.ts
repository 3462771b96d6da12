import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run';
import { setLanguage } from '../../src/text/translate';

/** A folder that holds `{ relativePath: textOrBytes }` until the test ends. Its path has a space and an accent. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'paravent é-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs the command line in this process, in English unless `env` or `--lang` says otherwise. */
export async function paravent(args, { cwd = process.cwd(), env = {}, isTTY = false } = {}) {
  const result = { status: 0, stdout: '', stderr: '' };
  const stream = (name) => ({ isTTY, write: (text) => (result[name] += text) });
  result.status = await run(args, {
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    cwd,
    env: { LANG: 'en', ...env },
  });
  setLanguage('en');
  return result;
}
