import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { downloadDirToExecutablePath } from '@vscode/test-electron/out/util';
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { desktopExecutable } from '../scripts/editor/desktop.mts';

// The stand-in for code-server installs nothing, so it needs no .vsix.
vi.mock('../scripts/package.mts', () => ({}));

// The script reads the home folder as it loads, and would find a real code-server under the real one.
const home = mkdtempSync(join(tmpdir(), 'paravent-start-'));
vi.stubEnv('HOME', home);
vi.stubEnv('PATH', join(home, 'bin'));
const { openCampaign } = await import('../scripts/editor/open-campaign.mts');

const CAMPAIGN = join(import.meta.dirname, '..', 'examples', 'saga');
const CALLS = join(home, 'calls');

beforeEach(() => {
  rmSync(home, { recursive: true, force: true });
  mkdirSync(home);
});
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true, force: true });
});

function program(path, script) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\necho "\${0##*/}" >> '${CALLS}'\n${script}\n`, { mode: 0o755 });
  return path;
}

const [WORKS, FAILS] = ['exit 0', 'exit 3'];
const SERVES = 'echo "HTTP server listening on http://127.0.0.1:8080/"';

/** Starts with only these programs on the PATH. Gives the programs that ran, and what was printed. */
async function start(programs, download = async () => program(join(home, 'downloaded'), WORKS)) {
  for (const [name, script] of Object.entries(programs)) program(join(home, 'bin', name), script);
  const lines = [];
  const spies = ['log', 'error'].map((way) => vi.spyOn(console, way).mockImplementation((line) => lines.push(line)));
  const failure = await openCampaign(CAMPAIGN, download).catch((error) => error.message);
  for (const spy of spies) spy.mockRestore();
  const calls = existsSync(CALLS) ? readFileSync(CALLS, 'utf8').trim().split('\n') : [];
  return { ran: [...new Set(calls)], printed: lines.join('\n'), failure };
}

describe.skipIf(process.platform === 'win32')('npm start', () => {
  test.each([
    ['stops at a `code` that works', { code: WORKS, micromamba: WORKS }, ['code'], /VS Code is opening/],
    ['goes on when `code` fails', { code: FAILS, 'code-server': SERVES }, ['code', 'code-server'], /Password: \w+/],
    ['installs nothing over a code-server', { 'code-server': SERVES, micromamba: FAILS }, ['code-server'], /Address/],
    ['goes on when micromamba fails', { micromamba: FAILS }, ['micromamba', 'downloaded'], /micromamba.*ended with 3/],
    ['goes on when code-server does not start', { 'code-server': WORKS }, ['code-server', 'downloaded'], /not start/],
    ['downloads VS Code when there is nothing else', {}, ['downloaded'], /VS Code is opening/],
  ])('%s.', async (_title, programs, ran, printed) => {
    expect(await start(programs)).toEqual({ ran, printed: expect.stringMatching(printed), failure: undefined });
  });

  test('gives every reason when no editor works, and serves the table to a browser.', async () => {
    const offline = () => Promise.reject(new Error('There is no network.'));
    const node = program(join(home, 'node'), `echo "$@" > '${join(home, 'arguments')}'`);
    vi.spyOn(process, 'execPath', 'get').mockReturnValueOnce(node);
    const { printed, failure } = await start({ code: FAILS, micromamba: FAILS }, offline);
    expect(printed).toMatch(/code.*ended with 3.*micromamba.*ended with 3.*There is no network/s);
    expect(failure).toBeUndefined();
    expect(readFileSync(join(home, 'arguments'), 'utf8')).toContain(`cli.js serve ${CAMPAIGN}`);
  });
});

test.each([
  ['darwin-arm64', 'Visual Studio Code.app/Contents/MacOS/Code'],
  ['darwin-arm64', 'Visual Studio Code.app/Contents/MacOS/Electron'],
  ['linux-x64', 'code'],
])('The desktop test runner finds the executable of a %s download at %s.', (platform, path) => {
  const executable = program(join(home, path), WORKS);
  expect(desktopExecutable(downloadDirToExecutablePath(home, platform))).toBe(executable);
});
