import * as vscode from 'vscode';
import { MissingDice } from '../../engine/dice/dice';
import { typedFaces } from '../../table/journal/table-dice';
import { t } from '../../text/translate';

async function askFaces(
  { count, sides, purpose }: MissingDice,
  rolled: readonly number[],
): Promise<number[] | undefined> {
  const dice = `${count}d${sides}`;
  const typed = await vscode.window.showInputBox({
    title: purpose ?? t('Real dice'),
    prompt:
      rolled.length === 0
        ? t('Roll {dice} and type each face.', { dice })
        : t('So far: {faces}. Roll {dice} more and type each face.', { dice, faces: rolled.join(', ') }),
    ignoreFocusOut: true,
    validateInput: (text) =>
      typedFaces(text, sides)?.length === count
        ? undefined
        : t('Type one face for each of the {dice}, from 1 to {sides}.', { dice, sides }),
  });
  return typed === undefined ? undefined : typedFaces(typed, sides);
}

/** With the `paravent.realDice` setting, asks for faces until `roll` has enough. `undefined` if the user gives up. */
export async function throwing<Result>(roll: (dice?: readonly number[]) => Result): Promise<Result | undefined> {
  if (vscode.workspace.getConfiguration('paravent').get('realDice') !== true) return roll();
  const faces: number[] = [];
  for (;;) {
    try {
      return roll(faces);
    } catch (error) {
      if (!(error instanceof MissingDice)) throw error;
      const more = await askFaces(error, faces);
      if (!more) return undefined;
      faces.push(...more);
    }
  }
}
