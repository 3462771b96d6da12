import * as vscode from 'vscode';

/** The view type of the editor that shows a file of sheets as a form. */
export const FORM = 'paravent.form';

export function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs);
}

/** The file that a tab shows as a form. */
export function formIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  return tab?.input instanceof vscode.TabInputCustom && tab.input.viewType === FORM ? tab.input.uri : undefined;
}

/** The file that a tab shows, as text or as a form. */
export function fileIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  return tab?.input instanceof vscode.TabInputText ? tab.input.uri : formIn(tab);
}

export function focusedForm(): vscode.Uri | undefined {
  return formIn(vscode.window.tabGroups.activeTabGroup.activeTab);
}

export function focusedFile(): vscode.Uri | undefined {
  return focusedForm() ?? vscode.window.activeTextEditor?.document.uri;
}

/** The file that has the focus or, when the panel has it, the one beside. */
export function frontFile(): vscode.Uri | undefined {
  const visible = vscode.window.tabGroups.all.map(({ activeTab }) => fileIn(activeTab));
  return focusedFile() ?? vscode.window.visibleTextEditors[0]?.document.uri ?? visible.find((uri) => uri !== undefined);
}
