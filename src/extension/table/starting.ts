import * as vscode from 'vscode';
import type { Sheet } from '../../campaign/sheet';
import { Refusal } from '../../engine/refusal';
import { lineUpOfEncounter, lineUpOfSeats } from '../../table/view/line-up';
import { describeSaved } from '../../table/view/lobby';
import { nameOf } from '../../table/view/lookup';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import { pathOf } from '../campaigns/paths';
import type { Room } from './room';

/** What a lens, a menu, a link or the campaign tree passes to a command. */
export type Pointer = vscode.Uri | string | { readonly uri?: vscode.Uri; readonly name?: string };

function uriAt(at: Pointer | undefined): vscode.Uri | undefined {
  if (typeof at === 'string') return vscode.Uri.parse(at);
  return at instanceof vscode.Uri ? at : at?.uri;
}

async function encounterIn(room: Room, uri: vscode.Uri, name: string | undefined): Promise<Sheet | undefined> {
  const all = room.campaigns.fileAt(uri)?.sheets.filter(({ kind }) => kind === 'encounter') ?? [];
  if (all.length === 0) throw new Refusal(t('This file holds no encounter that can be read.'));
  const named = all.length === 1 ? all[0] : all.find((sheet) => name !== undefined && sameName(nameOf(sheet), name));
  if (named) return named;
  const items = all.map((sheet) => ({ label: nameOf(sheet), sheet }));
  return (await vscode.window.showQuickPick(items, { placeHolder: t('Which encounter starts?') }))?.sheet;
}

/**
 * Starts the encounter pointed at or in the editor, else a duel between two open sheets. With any other number of
 * them there are sides to choose, so the table is cleared for that. False when the user backed out.
 */
export async function startFight(room: Room, at?: Pointer, name?: string): Promise<boolean> {
  const { campaigns, library } = room;
  const editing = room.activeFile?.kind === 'encounter' ? vscode.window.activeTextEditor?.document.uri : undefined;
  const uri = uriAt(at) ?? editing;
  if (uri) {
    const sheet = await encounterIn(room, uri, typeof at === 'object' && 'name' in at ? at.name : name);
    if (sheet) await room.start(lineUpOfEncounter(library, sheet));
    return sheet !== undefined;
  }
  const characters = campaigns.openSheets().filter(({ kind }) => kind === 'character');
  const seats = characters.map((sheet) => ({ sheet, side: nameOf(sheet), count: 1 }));
  if (seats.length === 2) await room.start(lineUpOfSeats(library, seats));
  else room.keeping.fights.pause();
  return true;
}

async function pickSaved({ keeping }: Room): Promise<string | undefined> {
  const saved = await keeping.fights.list();
  if (saved.length === 0) throw new Refusal(t('No fight has been saved yet. Each one is, from the moment it starts.'));
  const items = saved.map((fight) => ({
    label: fight.title,
    description: describeSaved(fight),
    detail: fight.problem,
    uri: fight.uri,
  }));
  return (
    await vscode.window.showQuickPick(items, {
      placeHolder: t('Which fight goes on the table?'),
      matchOnDescription: true,
    })
  )?.uri;
}

/** False when the user backed out. */
export async function openFight(room: Room, at?: Pointer): Promise<boolean> {
  const uri = uriAt(at);
  const path = uri ? pathOf(uri) : await pickSaved(room);
  if (path !== undefined) await room.keeping.fights.open(path);
  return path !== undefined;
}
