import * as vscode from 'vscode';
import type { SheetKind } from '../../campaign/file-kind';
import { USUAL_GAMES } from '../../campaign/games';
import { encounterText, freeFileName, sheetText, tidy, type Side } from '../../campaign/scaffold';
import { Refusal } from '../../engine/refusal';
import type { GameSystem } from '../../engine/system';
import { translate, t, msg, type Message } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { focusedFile } from '../tabs';
import { askName, chooseDestination, chooseSystemOf, folderFor, type Destination } from './questions';
import { createFiles, entriesOf, showNewSheet } from './files';

/** What the caller already knows, as a quick fix does. The user is asked for the rest. */
export interface Request {
  readonly name?: string;
  readonly system?: string;
  /** The URI of a file of the campaign. */
  readonly near?: string;
  /** The root of the campaign, which wins over the file in the editor. When no campaign has it, the user is asked. */
  readonly root?: string;
}

const TITLES: Readonly<Record<SheetKind, Message>> = {
  character: msg('New Character'),
  armor: msg('New Armor'),
  technique: msg('New Technique'),
  encounter: msg('New Encounter'),
};

function sourceOf({ campaign }: Destination, system: GameSystem): string[] {
  const names = (campaign?.sheets('character', system.id) ?? []).flatMap(({ name }) => name ?? []);
  if (names.length === 0) throw new Refusal(t('An encounter needs characters. Run “New Character” first.'));
  return [...new Set(names)].sort((one, other) => one.localeCompare(other));
}

async function askSides(title: string, source: readonly string[]): Promise<Side[] | undefined> {
  const sides: Side[] = [];
  for (const name of [t('Heroes'), t('Opponents')]) {
    const placeHolder = t('{side}: tick at least one character', { side: name });
    let fighters: string[] | undefined = [];
    while (fighters?.length === 0) {
      fighters = await vscode.window.showQuickPick(source, {
        title,
        placeHolder,
        canPickMany: true,
        ignoreFocusOut: true,
      });
    }
    if (!fighters) return undefined;
    sides.push({ name, fighters });
  }
  return sides;
}

/** Writes a new sheet and opens it, unless the user backs out. */
export async function newSheet(campaigns: Campaigns, kind: SheetKind, request: Request): Promise<void> {
  const title = translate(TITLES[kind]);
  await campaigns.including();
  const inEditor = request.root === undefined ? focusedFile() : undefined;
  const near = request.near ? vscode.Uri.parse(request.near) : inEditor;
  const destination = await chooseDestination(campaigns, title, request.root, near);
  if (!destination) return;
  const system =
    (destination.campaign?.games ?? USUAL_GAMES).withId(request.system) ?? (await chooseSystemOf(destination, title));
  if (!system) return;
  const source = kind === 'encounter' ? sourceOf(destination, system) : [];

  const isTaken = (name: string): boolean => destination.campaign?.find(kind, system.id, name) !== undefined;
  const given = tidy(request.name ?? '');
  const name =
    given && !isTaken(given) ? given : await askName({ title, prompt: t('Its name'), value: given }, isTaken);
  if (name === undefined) return;
  const sides = kind === 'encounter' ? await askSides(title, source) : [];
  if (!sides) return;

  const folder = folderFor(destination, kind);
  const file = freeFileName(name, `.${kind}.yaml`, await entriesOf(folder));
  const text = kind === 'encounter' ? encounterText(system, name, sides) : sheetText(system, kind, name);
  await createFiles(campaigns, folder, [{ name: file, text }]);
  await showNewSheet(vscode.Uri.joinPath(folder, file));
}
