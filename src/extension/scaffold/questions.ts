import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import type { SheetKind } from '../../campaign/file-kind';
import { USUAL_GAMES } from '../../campaign/games';
import { parentOf } from '../../campaign/paths';
import { tidy } from '../../campaign/scaffold';
import { Refusal } from '../../engine/refusal';
import type { GameSystem } from '../../engine/system';
import { t, translate } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { pathOf, uriOf } from '../campaigns/paths';

/** As in the schemas. */
const LONGEST_NAME = 200;

export interface QuickPickChoice<T> extends vscode.QuickPickItem {
  readonly value: T;
}

/** Asks only when there is something to choose. */
export async function choose<T>(
  title: string,
  placeHolder: string,
  choices: QuickPickChoice<T>[],
): Promise<T | undefined> {
  if (choices.length <= 1) return choices[0]?.value;
  return (await vscode.window.showQuickPick(choices, { title, placeHolder, ignoreFocusOut: true }))?.value;
}

export function chooseGame<Game extends Pick<GameSystem, 'id' | 'title'>>(
  title: string,
  among: readonly Game[],
): Promise<Game | undefined> {
  const choices = among.map((value) => ({ label: translate(value.title), description: value.id, value }));
  return choose(title, t('Which game?'), choices);
}

export async function askName(
  box: Pick<vscode.InputBoxOptions, 'title' | 'prompt' | 'value'>,
  isTaken: (name: string) => boolean = () => false,
): Promise<string | undefined> {
  const validateInput = (typed: string): string | undefined => {
    const name = tidy(typed);
    if (name === '') return t('Type a name.');
    if (name.length > LONGEST_NAME) return t('A name has at most {count} characters.', { count: LONGEST_NAME });
    return isTaken(name) ? t('This campaign already has a sheet named “{name}”.', { name }) : undefined;
  };
  const typed = await vscode.window.showInputBox({ ...box, validateInput, ignoreFocusOut: true });
  return typed === undefined ? undefined : tidy(typed);
}

/** Where a new sheet goes. A folder with no sheet yet is not a campaign. */
export interface Destination {
  readonly root: string;
  readonly campaign?: Campaign;
}

/** The campaign at `root`, else that of the file at `near`, else the one that the user picks. */
export async function chooseDestination(
  campaigns: Campaigns,
  title: string,
  root: string | undefined,
  near: vscode.Uri | undefined,
): Promise<Destination | undefined> {
  const { library } = campaigns;
  const current =
    library.campaigns().find((campaign) => campaign.root === root) ?? (near && library.campaignOf(pathOf(near)));
  if (current) return { root: current.root, campaign: current };

  const known = library.campaigns().map((campaign) => ({
    label: campaign.title,
    description: vscode.workspace.asRelativePath(uriOf(campaign.root)),
    value: { root: campaign.root, campaign },
  }));
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri, name }) => ({
    label: name,
    value: { root: pathOf(uri) },
  }));
  if (known.length + folders.length === 0) {
    throw new Refusal(t('A sheet belongs to a campaign. Open its folder first, or run “New Campaign”.'));
  }
  return choose<Destination>(title, t('In which campaign?'), known.length > 0 ? known : folders);
}

/** The campaign's game. The user is asked when it has several, or none yet. */
export function chooseSystemOf({ campaign }: Destination, title: string): Promise<GameSystem | undefined> {
  const { all } = campaign?.games ?? USUAL_GAMES;
  const played = all.filter(
    ({ id }) => campaign && (campaign.settings.system === id || campaign.sheets(undefined, id).length > 0),
  );
  return chooseGame(title, played.length > 0 ? played : all);
}

/** The folder that holds most of the campaign's sheets of this kind. */
export function folderFor({ root, campaign }: Destination, kind: SheetKind): vscode.Uri {
  const counts = new Map([[root, 0]]);
  for (const { file } of campaign?.sheets(kind) ?? []) {
    const folder = parentOf(file.path) ?? root;
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const [fullest] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  return uriOf(fullest);
}
