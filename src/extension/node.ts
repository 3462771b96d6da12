import type * as vscode from 'vscode';
import { coreCount, startThread } from '../node/simulation-threads';
import { watchFolder } from '../node/watch-folder';
import { activateOn } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  const workers = { cores: coreCount(), startWorker: () => startThread() };
  activateOn(context, workers, process.platform === 'linux' ? watchFolder : undefined);
}
