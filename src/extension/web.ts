import type * as vscode from 'vscode';
import { activateOn } from './activate';

export function activate(context: vscode.ExtensionContext): void {
  activateOn(context, { cores: 1 });
}
