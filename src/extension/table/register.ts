import type * as vscode from 'vscode';
import type { Campaigns } from '../campaigns/campaigns';
import type { Platform } from '../platform';

export function registerTable(_context: vscode.ExtensionContext, _campaigns: Campaigns, _platform: Platform): void {}
