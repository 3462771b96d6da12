import type * as vscode from 'vscode';
import type { WinRates } from '../../table/simulator/win-rates';
import type { Campaigns } from '../campaigns/campaigns';
import { offerManual } from '../manual';
import { offerCompletions } from './completion';
import { ProviderContext } from './context';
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
  winRates: WinRates,
): void {
  const context = new ProviderContext(campaigns);
  subscriptions.push(
    ...showDiagnostics(context, extensionUri),
    ...showLenses(context, winRates),
    ...explain(context),
    ...offerNavigation(context),
    ...watchForMisreading(campaigns),
    offerCompletions(context),
    offerRename(context),
    offerFixes(context),
    offerManual(extensionUri),
  );
}
