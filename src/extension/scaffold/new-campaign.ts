import * as vscode from 'vscode';
import { freeFileName, obstacles, starterCampaign, type Starter } from '../../campaign/scaffold';
import { STARTING_GAMES } from '../../campaign/starters';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf } from '../campaigns/paths';
import { createFiles, entriesOf, showNewSheet } from './files';
import { askName, choose, chooseGame, type QuickPickChoice } from './questions';

type Place = () => Promise<vscode.Uri | undefined>;

async function newFolderIn(parent: vscode.Uri, name: string): Promise<vscode.Uri> {
  return vscode.Uri.joinPath(parent, freeFileName(name, '', await entriesOf(parent)));
}

async function browse(name: string): Promise<vscode.Uri | undefined> {
  const title = t("Where should the campaign's folder go?");
  const [parent] = (await vscode.window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true })) ?? [];
  return parent && newFolderIn(parent, name);
}

async function chooseFolder(campaigns: Campaigns, name: string, starter: Starter): Promise<vscode.Uri | undefined> {
  const open = vscode.workspace.workspaceFolders ?? [];
  const places: QuickPickChoice<Place>[] = [];
  for (const { uri, name: folder } of open) {
    const entries = await entriesOf(uri);
    if (open.length === 1 && entries.every((entry) => entry.startsWith('.'))) return uri;
    // Sheets that are already there would be taken into the new campaign.
    const inUse = campaigns.library.campaigns().some((one) => one.root === pathOf(uri) && one.sheets().length > 0);
    if (!inUse && obstacles(starter, entries).length === 0) {
      places.push({ label: t('In {folder}', { folder }), value: () => Promise.resolve(uri) });
    }
    places.push({ label: t('In a new folder inside {folder}', { folder }), value: () => newFolderIn(uri, name) });
  }
  places.push({ label: t('Somewhere else…'), value: () => browse(name) });
  return (await choose(t('New Campaign'), t('Where should it go?'), places))?.();
}

export async function newCampaign(campaigns: Campaigns): Promise<void> {
  const title = t('New Campaign');
  const game = await chooseGame(title, STARTING_GAMES);
  if (!game) return;
  const name = await askName({ title, prompt: t("The campaign's title"), value: t('My campaign') });
  if (name === undefined) return;
  const starter = starterCampaign(game, name);
  await campaigns.including();
  const folder = await chooseFolder(campaigns, name, starter);
  if (!folder) return;

  await createFiles(campaigns, folder, starter.files);
  if (vscode.workspace.getWorkspaceFolder(folder)) {
    await showNewSheet(vscode.Uri.joinPath(folder, starter.character));
  } else {
    const forceNewWindow = vscode.workspace.workspaceFolders !== undefined;
    await vscode.commands.executeCommand('vscode.openFolder', folder, { forceNewWindow });
  }
}
