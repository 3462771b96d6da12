import type * as vscode from 'vscode';
import type { Campaigns } from '../campaigns/campaigns';
import { offerCompletions } from './completion';
import { Desk } from './desk';
import { showDiagnostics } from './diagnostics';
import { explain } from './explanations';
import { offerFixes } from './fixes';
import { showLenses } from './lenses';
import { watchForMisreading } from './misread';
import { offerNavigation } from './navigation';
import { offerRename } from './rename';

export function registerAuthoring(
  { subscriptions, extensionUri }: vscode.ExtensionContext,
  campaigns: Campaigns,
): void {
  const desk = new Desk(campaigns);
  subscriptions.push(
    ...showDiagnostics(desk, extensionUri),
    ...showLenses(desk),
    ...explain(desk),
    ...offerNavigation(desk),
    ...watchForMisreading(campaigns),
    offerCompletions(desk),
    offerRename(desk),
    offerFixes(desk),
  );
}
