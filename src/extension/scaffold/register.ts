import * as vscode from 'vscode';
import type { Campaigns } from '../campaigns/campaigns';
import { showingRefusal } from '../table/prompts';
import { newCampaign } from './new-campaign';
import { newSheet, type Request } from './new-sheet';
import { openTour } from './tour';

const SHEET_COMMANDS = {
  'paravent.newCharacter': 'character',
  'paravent.newArmor': 'armor',
  'paravent.newTechnique': 'technique',
  'paravent.newEncounter': 'encounter',
} as const;

export function registerScaffold({ subscriptions, extension }: vscode.ExtensionContext, campaigns: Campaigns): void {
  const { registerCommand } = vscode.commands;
  subscriptions.push(
    registerCommand('paravent.newCampaign', () => showingRefusal(() => newCampaign(campaigns))),
    registerCommand('paravent.openTour', () => openTour(extension.id)),
  );
  for (const [command, kind] of Object.entries(SHEET_COMMANDS)) {
    const run = (argument?: Request & { readonly uri?: vscode.Uri }): Promise<void> => {
      // The tree's buttons pass its selected item, whose name is not one for the new sheet.
      const request = argument?.uri ? { near: argument.uri.toString() } : (argument ?? {});
      return showingRefusal(() => newSheet(campaigns, kind, request));
    };
    subscriptions.push(registerCommand(command, run));
  }
}
