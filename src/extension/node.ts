import * as vscode from 'vscode';
import { compileBundle } from '../node/code-cache';
import { coreCount, startThread } from '../node/simulation-threads';
import type * as WholeExtension from './activate';

/** After this many milliseconds, the code that reads a campaign has run, and so goes into the cache too. */
const WARM = 2000;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const cacheFile = vscode.Uri.joinPath(context.globalStorageUri, 'code.cache').fsPath;
  const bundle = compileBundle(context.asAbsolutePath('dist/extension.web.js'), cacheFile);
  if (!bundle.fromCache) {
    const warn = (error: unknown): void => console.warn('Paravent could not keep its compiled code.', error);
    const saving = setTimeout(() => void bundle.saveCache().catch(warn), WARM);
    context.subscriptions.push({ dispose: () => clearTimeout(saving) });
    // Compiling was long enough for one turn. The editor holds commands and panels back until `activate` resolves.
    await new Promise((resolve) => setTimeout(resolve));
  }
  const { activateOn } = bundle.run() as typeof WholeExtension;
  activateOn(context, { cores: coreCount(), startWorker: () => startThread() });
}
