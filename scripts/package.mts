import { statSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import { root } from './generate/files.mts';
import { VSIX, VSIX_MAX_BYTES } from './vsix.mts';

await createVSIX({
  cwd: root,
  packagePath: VSIX,
  // The bundles hold all that they import.
  dependencies: false,
  // Without a public repository, the README's links have no address to be rewritten to.
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});

const { size } = statSync(VSIX);
if (size >= VSIX_MAX_BYTES) throw new Error(`${VSIX} weighs ${size} bytes. It must stay under ${VSIX_MAX_BYTES}.`);
