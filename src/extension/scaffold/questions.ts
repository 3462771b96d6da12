import * as vscode from 'vscode';
import { tidy } from '../../campaign/scaffold/names';
import type { GameSystem } from '../../engine/system';
import { SYSTEMS } from '../../engine/systems';
import { translate, t } from '../../text/translate';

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

export function chooseSystem(title: string, among: readonly GameSystem[] = SYSTEMS): Promise<GameSystem | undefined> {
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
