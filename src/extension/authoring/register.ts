import type * as vscode from 'vscode';
import type { Campaigns } from '../campaigns/campaigns';

export function registerAuthoring(_context: vscode.ExtensionContext, _campaigns: Campaigns): void {}
