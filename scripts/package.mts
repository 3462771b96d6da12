import { statSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import { root } from './generate/files.mts';
import { EXTENSION_PAGE, VSIX, VSIX_MAX_BYTES } from './vsix.mts';

await createVSIX({
  cwd: root,
  packagePath: VSIX,
  // The bundles hold all that they import.
  dependencies: false,
  readmePath: EXTENSION_PAGE,
  allowMissingRepository: true,
});

const { size } = statSync(VSIX);
if (size >= VSIX_MAX_BYTES) throw new Error(`${VSIX} weighs ${size} bytes. It must stay under ${VSIX_MAX_BYTES}.`);
