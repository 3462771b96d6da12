// The editor starts Paravent for any YAML file, since a lone sheet has no language of its own. These tell a workspace
// folder that holds a campaign from an unrelated project, which must not be read.

import * as vscode from 'vscode';
import { isSheetKind, kindOf, SHEET_KINDS } from '../../campaign/file-kind';
import { USUAL_GAMES } from '../../campaign/games';
import { wrongSuffix } from '../../campaign/read/wrong-suffix';
import { entriesIn } from '../../campaign/workspace';
import { anyCase, uriOf } from './paths';
import { editorWorkspace } from './workspace';

const STEMS = [...SHEET_KINDS.map((kind) => `*.${kind}`), 'paravent'];
const SHEETS_OR_SETTINGS = anyCase(`**/{${STEMS.flatMap((stem) => [`${stem}.yaml`, `${stem}.yml`]).join(',')}}`);

export function isSheetOrSettings(path: string): boolean {
  const kind = kindOf(path);
  return isSheetKind(kind) || kind === 'settings';
}

/** By its name or, for a sheet under a wrong name, by its text. */
export function looksLikeSheet(document: vscode.TextDocument): boolean {
  const { path } = document.uri;
  if (kindOf(path) !== 'yaml') return isSheetOrSettings(path);
  return wrongSuffix(path, document.getText(), { games: USUAL_GAMES }).length > 0;
}

/** Looks no deeper than the folder itself. */
export async function listsSheets(folder: string): Promise<boolean> {
  return (await entriesIn(editorWorkspace, folder)).some(({ name }) => isSheetOrSettings(`${folder}/${name}`));
}

/** Asks the editor's own search for one name. It never answers for a virtual folder that has no search. */
export async function searchFindsSheet(folder: string): Promise<boolean> {
  const pattern = new vscode.RelativePattern(uriOf(folder), SHEETS_OR_SETTINGS);
  // When the search fails, reading an unrelated project is better than missing a campaign.
  return vscode.workspace.findFiles(pattern, '**/node_modules/**', 1).then(
    (found) => found.length > 0,
    () => true,
  );
}
