// Opens a campaign in VS Code with the extension loaded: `npm start`, `npm start -- scion` or `npm start -- FOLDER`.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import {
  CACHE,
  findCodeServer,
  installCodeServer,
  installExtension,
  startCodeServer,
  windowAddress,
  writeSettings,
} from './editor/code-server.mts';
import { root } from './generate/files.mts';
import { findProgram, runProgram } from './programs.mts';
import { VSIX } from './vsix.mts';

const USUAL_PORT = 8080;

/** An example is opened as a copy, kept from one start to the next, so that playing leaves the checkout clean. */
function campaignFolder(asked: string): string {
  const examples = readdirSync(join(root, 'examples'));
  if (examples.includes(asked)) {
    const copy = join(CACHE, 'examples', asked);
    if (!existsSync(copy)) cpSync(join(root, 'examples', asked), copy, { recursive: true });
    return copy;
  }
  const folder = resolve(process.env.INIT_CWD ?? '', asked);
  if (existsSync(folder)) return folder;
  throw new Error(`"${asked}" is neither a folder nor one of the examples: ${examples.join(', ')}.`);
}

/** A character to show first, so that the window opens on something to click. */
function firstSheet(folder: string): string | undefined {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const sheet = files.find((file) => file.endsWith('.character.yaml'));
  return sheet && join(folder, sheet);
}

function openOnDesktop(code: string, folder: string): void {
  const paths = [folder, firstSheet(folder) ?? []].flat();
  runProgram(code, ['--new-window', `--extensionDevelopmentPath=${resolve(root)}`, ...paths], { stdio: 'inherit' });
  console.log(`\nVS Code is opening ${folder}`);
}

async function serve(folder: string): Promise<void> {
  await import('./package.mts');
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

try {
  const folder = campaignFolder(process.argv[2] ?? 'saint-seiya');
  const code = findProgram('code');
  if (code) openOnDesktop(code, folder);
  else if (findCodeServer() ?? installCodeServer()) await serve(folder);
  else openOnDesktop(resolveCliPathFromVSCodeExecutablePath(await downloadAndUnzipVSCode()), folder);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
