import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import type { Plan, SheetChange } from '../../table/apply/plan';
import type { PromptOption, Prompts, Question } from '../../table/session/host';
import { t } from '../../text/translate';

const NOTIFY = {
  info: vscode.window.showInformationMessage,
  warning: vscode.window.showWarningMessage,
  error: vscode.window.showErrorMessage,
};

/** A notification turns `[text](command:…)` into a link, and names come from sheets. */
function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** Unlike `showQuickPick`, it can open on the last answer and offer what the user types. */
function choose<Value>({
  title,
  prompt,
  options,
  last,
  typed,
}: Question<Value>): Promise<PromptOption<Value> | undefined> {
  const list = vscode.window.createQuickPick<PromptOption<Value>>();
  Object.assign(list, { title, placeholder: prompt, items: options, matchOnDescription: !typed });
  if (last !== undefined) list.activeItems = options.filter(({ value }) => value === last);
  list.onDidChangeValue((text) => {
    const own = typed?.(text);
    if (typed) list.items = own ? [own] : options;
  });
  return new Promise((resolve) => {
    list.onDidAccept(() => {
      resolve(list.selectedItems[0]);
      list.hide();
    });
    list.onDidHide(() => {
      resolve(undefined);
      list.dispose();
    });
    list.show();
  });
}

interface ChangeItem extends vscode.QuickPickItem {
  readonly change?: SheetChange;
}

function itemsOf({ changes, omissions }: Plan): ChangeItem[] {
  const written = changes.map((change) => ({
    change,
    label: change.name,
    description: change.doubt,
    detail: change.writes.map(({ summary }) => summary).join(', '),
  }));
  const left = omissions.map(({ name, reason }) => ({ label: `$(circle-slash) ${name}`, detail: reason }));
  const heading = { label: t('not written'), kind: vscode.QuickPickItemKind.Separator };
  return [...written, ...(left.length > 0 ? [heading, ...left] : [])];
}

/** `showQuickPick` shows its list before the items, and an Enter in between would accept an empty one. */
function chooseChanges(title: string, plan: Plan): Promise<readonly SheetChange[]> {
  const list = vscode.window.createQuickPick<ChangeItem>();
  const placeholder = t('Only the ticked lines are written. Press Enter when they are right.');
  Object.assign(list, { title, placeholder, canSelectMany: true, ignoreFocusOut: true, items: itemsOf(plan) });
  list.selectedItems = list.items.filter(({ change }) => change && change.doubt === undefined);
  return new Promise((resolve) => {
    list.onDidAccept(() => {
      resolve(list.selectedItems.flatMap(({ change }) => change ?? []));
      list.hide();
    });
    list.onDidHide(() => {
      resolve([]);
      list.dispose();
    });
    list.show();
  });
}

export const editorPrompts: Prompts = {
  notify: async (tone, text, button) =>
    (await NOTIFY[tone](withoutLinks(text), ...(button === undefined ? [] : [button]))) !== undefined,
  confirm: async (question, button) =>
    (await vscode.window.showWarningMessage(question, { modal: true }, button)) !== undefined,
  choose,
  askText: async ({ sticky, problem, ...question }) =>
    vscode.window.showInputBox({ ...question, ignoreFocusOut: sticky, validateInput: problem }),
  chooseChanges,
};

/** Runs a command of the palette or a lens, where a `Refusal` has no panel to show in. */
export async function showingRefusal(command: () => Promise<void>, prompts = editorPrompts): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    void prompts.notify('warning', error.message);
  }
}
