import * as vscode from 'vscode';
import { pathOf } from '../campaigns/paths';
import { allTabs, fileIn, focusedFile, FORM, formIn } from '../tabs';
import { formOpensFirst } from './opens-as';

const REOPEN = 'reopenActiveEditorWith';

function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  return allTabs().filter((tab) => {
    const file = fileIn(tab);
    return file !== undefined && pathOf(file) === pathOf(uri);
  });
}

/** A file is shown as it is open already, and otherwise as the user likes it. */
export function showsAsForm(uri: vscode.Uri): boolean {
  const tabs = tabsOf(uri);
  const tab = tabs.find(({ isActive }) => isActive) ?? tabs[0];
  return tab ? formIn(tab) !== undefined : formOpensFirst();
}

/** Brings a file's form forward where it is, or opens it. */
export async function showForm(uri: vscode.Uri, preview = false): Promise<void> {
  const viewColumn = tabsOf(uri).find(formIn)?.group.viewColumn ?? vscode.ViewColumn.One;
  await vscode.commands.executeCommand('vscode.openWith', uri, FORM, { viewColumn, preview });
}

/** Shows a file in the other editor. In the tab that has the focus, it takes that tab's place with what is unsaved. */
export async function reopen(uri: vscode.Uri, editor: typeof FORM | 'default'): Promise<void> {
  const focused = focusedFile();
  const inPlace = focused && pathOf(focused) === pathOf(uri) && (await vscode.commands.getCommands()).includes(REOPEN);
  if (inPlace) await vscode.commands.executeCommand(REOPEN, editor);
  else await vscode.commands.executeCommand('vscode.openWith', uri, editor);
}
