import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../generate/files.mts';
import { findProgram, runProgram } from '../programs.mts';
import { VSIX } from '../vsix.mts';
import {
  CACHE,
  findOrInstallCodeServer,
  installExtension,
  startCodeServer,
  windowAddress,
  writeSettings,
} from './code-server.mts';

const USUAL_PORT = 8080;

/** An encounter with automatic fighters or else a character, to show first, so that the window opens on something to click. */
function firstSheet(folder: string): string | undefined {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const isAutomatic = (file: string): boolean =>
    file.endsWith('.encounter.yaml') && /^auto:/m.test(readFileSync(join(folder, file), 'utf8'));
  const sheet = files.find(isAutomatic) ?? files.find((file) => file.endsWith('.character.yaml'));
  return sheet && join(folder, sheet);
}

function openOnDesktop(code: string, folder: string): void {
  const paths = [folder, firstSheet(folder) ?? []].flat();
  runProgram(code, ['--new-window', `--extensionDevelopmentPath=${resolve(root)}`, ...paths], { stdio: 'inherit' });
  console.log(`\nVS Code is opening ${folder}`);
}

async function serve(folder: string): Promise<void> {
  findOrInstallCodeServer();
  await import('../package.mts');
  const profile = { data: join(CACHE, 'data'), extensions: join(CACHE, 'extensions') };
  if (!existsSync(profile.data)) writeSettings(profile, {});
  // The editor includes a terminal, so even on this machine alone it needs a password.
  const password = randomBytes(12).toString('hex');
  writeFileSync(join(profile.data, 'config.yaml'), `auth: password\npassword: "${password}"\n`, { mode: 0o600 });
  installExtension(profile, VSIX);
  const flags = ['--disable-workspace-trust', '--ignore-last-opened', folder];
  const { host } = await startCodeServer(profile, flags, USUAL_PORT).catch(() => startCodeServer(profile, flags));
  const openFile = firstSheet(folder);
  if (openFile) console.log(`\nThis link opens a first sheet: ${windowAddress(host, folder, { openFile })}`);
  console.log(`\nAddress:  http://${host}/\nPassword: ${password}\nCampaign: ${folder}\n\nCtrl+C stops the editor.`);
}

/** The table needs no editor: only writing sheets does. */
function serveAlone(folder: string): void {
  console.log('\nNo editor could be started, so the table is served to your browser.\n');
  runProgram(process.execPath, [join(root, 'dist', 'cli.js'), 'serve', folder], { stdio: 'inherit' });
}

/** Opens `folder` in the first editor that works, or else serves its table. `download` fetches desktop VS Code, and gives its `code` command. */
export async function openCampaign(folder: string, download: () => Promise<string>): Promise<void> {
  const code = findProgram('code');
  const editors: Record<string, () => Promise<void> | void> = {
    ...(code && { [code]: () => openOnDesktop(code, folder) }),
    'code-server': () => serve(folder),
    'a downloaded VS Code': async () => openOnDesktop(await download(), folder),
  };
  for (const [name, open] of Object.entries(editors)) {
    try {
      await open();
      return;
    } catch (error) {
      console.error(`\nCannot use ${name}: ${error instanceof Error ? error.message.trim() : String(error)}`);
    }
  }
  serveAlone(folder);
}
