import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { root } from '../generate/files.mts';
import { openPage } from './browser.mts';
import { findCodeServer, startCodeServer, windowAddress, writeSettings } from './code-server.mts';
import { desktopExecutable } from './desktop.mts';
import { PATIENCE, withinTime } from './patience.mts';
import { scratchFolder, useScratchHome } from './scratch.mts';
import { attempt, type Outcome } from './suite.mts';

// Inside the extension's folder, so that the suite gets the extension's own `vscode` object.
const SUITE = join(root, '.cache', 'api-suite.js');

async function bundleSuite(files: readonly string[], words: string, report: string): Promise<void> {
  const loaders = files.map((file) => `${JSON.stringify(file)}: () => import(${JSON.stringify(`./${file}`)})`);
  const contents = `import { runSuite } from './support/api';
    export const run = () => runSuite({ ${loaders.join(', ')} }, ${JSON.stringify(words)}, ${JSON.stringify(report)});`;
  await build({
    stdin: { contents, resolveDir: join(root, 'test', 'editor') },
    outfile: SUITE,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    logLevel: 'silent',
  });
}

async function inCodeServer(data: string, workspace: string): Promise<void> {
  const profile = { data, extensions: join(data, 'extensions') };
  writeSettings(profile, { 'files.autoSave': 'off' });
  const server = await startCodeServer(profile, ['--auth', 'none', '--disable-workspace-trust']);
  const { page, close } = await openPage();
  try {
    const log: string[] = [];
    let exit: (code: number) => void;
    const exited = new Promise<number>((resolve) => (exit = resolve));
    await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => log.push(args.join(' ')));
    await page.exposeFunction('codeAutomationExit', (code: number) => exit(code));
    await page.goto(
      windowAddress(server.host, workspace, { extensionDevelopmentPath: root, extensionTestsPath: SUITE }),
    );
    if ((await withinTime(exited, 12 * PATIENCE)) !== 0) throw new Error(log.join('\n'));
  } finally {
    await close();
    server.stop();
  }
}

async function onDesktop(data: string, workspace: string): Promise<void> {
  const launchArgs = [workspace, `--user-data-dir=${data}`, '--disable-extensions'];
  const vscodeExecutablePath = desktopExecutable(await downloadAndUnzipVSCode({ extensionDevelopmentPath: root }));
  await runTests({ vscodeExecutablePath, extensionDevelopmentPath: root, extensionTestsPath: SUITE, launchArgs });
}

/** Runs files of test/editor/api/ in one editor: code-server when it is there, else desktop VS Code. */
export async function runApiSuite(files: readonly string[], words: string): Promise<Outcome[]> {
  useScratchHome();
  const scratch = scratchFolder();
  const [report, workspace] = [join(scratch, 'outcomes.jsonl'), join(scratch, 'workspace')];
  mkdirSync(workspace);
  const [editor, run] = findCodeServer() ? ['code-server', inCodeServer] : ['desktop VS Code', onDesktop];
  console.log(`Running the API suite in ${editor}`);
  const whole = await attempt(`The API suite runs to its end in ${editor}`, async () => {
    await bundleSuite(files, words, report);
    await run(join(scratch, 'data'), workspace);
  });
  const lines = existsSync(report) ? readFileSync(report, 'utf8').trim().split('\n') : [];
  return [...lines.map((line) => JSON.parse(line) as Outcome), ...(whole.failure === undefined ? [] : [whole])];
}
