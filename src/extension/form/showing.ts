import * as vscode from 'vscode';
import { pathOf } from '../campaigns/paths';
import { allTabs, fileIn, FORM, formIn } from '../tabs';
import { formOpensFirst } from './opens-as';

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

/** Puts the other editor in the place of a file's tab. An unsaved tab stays beside it: closing it would ask to save. */
export async function reopen(uri: vscode.Uri, editor: typeof FORM | 'default'): Promise<void> {
  const { tabGroups } = vscode.window;
  const isOld = (tab: vscode.Tab): boolean => (formIn(tab) === undefined) === (editor === FORM);
  const tabs = tabsOf(uri).filter(isOld);
  const viewColumn = (tabs.find(({ group }) => group.isActive) ?? tabs[0])?.group.viewColumn;
  await vscode.commands.executeCommand('vscode.openWith', uri, editor, { viewColumn, preview: false });
  const old = tabsOf(uri).filter((tab) => isOld(tab) && tab.group.viewColumn === viewColumn && !tab.isDirty);
  await tabGroups.close(old, true);
}
