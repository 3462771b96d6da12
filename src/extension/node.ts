import type * as vscode from 'vscode';
import { coreCount, startThread } from '../node/simulation-threads';
import { activateOn } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateOn(context, { cores: coreCount(), startWorker: () => startThread() });
}
