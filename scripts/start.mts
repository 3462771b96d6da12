// Opens a campaign in VS Code with the extension loaded: `npm start`, `npm start -- scion` or `npm start -- FOLDER`.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { CACHE } from './editor/code-server.mts';
import { openCampaign } from './editor/open-campaign.mts';
import { root } from './generate/files.mts';

function digestOf(folder: string): string {
  const hash = createHash('sha256');
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const path of files.map(({ parentPath, name }) => join(parentPath, name)).sort())
    hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 8);
}

/**
 * An example is opened as a copy, kept from one start to the next, so that playing leaves the checkout clean. An example
 * that has changed gets a new copy beside the old one.
 */
function campaignFolder(asked: string): string {
  const examples = readdirSync(join(root, 'examples'));
  if (examples.includes(asked)) {
    const copy = join(CACHE, 'examples', digestOf(join(root, 'examples', asked)), asked);
    if (!existsSync(copy)) cpSync(join(root, 'examples', asked), copy, { recursive: true });
    return copy;
  }
  const folder = resolve(process.env.INIT_CWD ?? '', asked);
  if (existsSync(folder)) return folder;
  throw new Error(`"${asked}" is neither a folder nor one of the examples: ${examples.join(', ')}.`);
}

try {
  const download = async (): Promise<string> => resolveCliPathFromVSCodeExecutablePath(await downloadAndUnzipVSCode());
  await openCampaign(campaignFolder(process.argv[2] ?? 'saint-seiya'), download);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
