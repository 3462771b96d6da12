import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';

/** A notification turns `[text](command:…)` into a link, and names come from sheets. */
export function inert(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

export function inform(text: string, ...buttons: string[]): Thenable<string | undefined> {
  return vscode.window.showInformationMessage(inert(text), ...buttons);
}

export function warn(text: string): void {
  void vscode.window.showWarningMessage(inert(text));
}

/** Runs a command of the palette or a lens, where a `Refusal` has no panel to show in. */
export async function showingRefusal(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
  }
}
