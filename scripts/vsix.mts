import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { root } from './generate/files.mts';

export const EXTENSION_ID = `${manifest.publisher}.${manifest.name}`;
export const VSIX = join(root, `${manifest.name}-${manifest.version}.vsix`);
/** What the editor shows about the installed extension, in the place of the README. */
export const EXTENSION_PAGE = 'media/extension-page.md';
export const VSIX_MAX_BYTES = 1_500_000;
