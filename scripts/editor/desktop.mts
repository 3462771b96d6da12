import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * Corrects the path that @vscode/test-electron 2 gives. On macOS, VS Code 1.110 renamed its executable from `Electron` to
 * `Code`. Version 3.1 of the package knows this, but needs Node 22.
 */
export function desktopExecutable(reported: string): string {
  return basename(reported) === 'Electron' && !existsSync(reported) ? join(dirname(reported), 'Code') : reported;
}
