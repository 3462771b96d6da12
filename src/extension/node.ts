import * as vscode from 'vscode';
import { coreCount, startThread } from '../node/simulation-threads';
import { watchFolder } from '../node/watch-folder';
import { setLanguage } from '../text/translate';
import { activateOn } from './activate';
import { nodeServing } from './invite/node-serving';

export function activate(context: vscode.ExtensionContext): void {
  const workers = { cores: coreCount(), startWorker: () => startThread() };
  // This bundle has its own translations, for the server.
  setLanguage(vscode.env.language);
  activateOn(context, {
    workers,
    watchFolder: process.platform === 'linux' ? watchFolder : undefined,
    serving: nodeServing,
  });
}
