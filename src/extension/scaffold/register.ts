import * as vscode from 'vscode';
import type { Campaigns } from '../campaigns/campaigns';
import { showingRefusal } from '../table/prompts';
import type { TreeLine } from '../tree/item';
import { newCampaign } from './new-campaign';
import { newSheet, type Request } from './new-sheet';
import { openTour } from './tour';

const SHEET_COMMANDS = {
  'paravent.newCharacter': 'character',
  'paravent.newArmor': 'armor',
  'paravent.newTechnique': 'technique',
  'paravent.newEncounter': 'encounter',
} as const;

/** `selectedRoot` gives the root of the campaign that is chosen in the tree, if one is. */
export function registerScaffold(
  { subscriptions, extension }: vscode.ExtensionContext,
  campaigns: Campaigns,
  selectedRoot: () => string | undefined,
): void {
  const { registerCommand } = vscode.commands;
  subscriptions.push(
    registerCommand('paravent.newCampaign', () => showingRefusal(() => newCampaign(campaigns))),
    registerCommand('paravent.openTour', () => openTour(extension.id)),
  );
  for (const [command, kind] of Object.entries(SHEET_COMMANDS)) {
    const run = (argument?: Request | TreeLine): Promise<void> => {
      // The tree's buttons pass its selected line, whose name is not one for the new sheet.
      const request =
        argument && 'label' in argument ? { root: argument.root } : (argument ?? { root: selectedRoot() });
      return showingRefusal(() => newSheet(campaigns, kind, request));
    };
    subscriptions.push(registerCommand(command, run));
  }
}
