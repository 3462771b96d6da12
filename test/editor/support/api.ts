import { appendFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';
import { runFile } from '../../../scripts/editor/suite.mts';

export { eventually } from '../../../scripts/editor/patience.mts';
export { declareTest as test } from '../../../scripts/editor/suite.mts';

type Files = Record<string, string | Uint8Array>;

export const extension = vscode.extensions.getExtension(`${publisher}.${name}`)!;

let campaigns = 0;

/**
 * Makes a campaign of its own in the open folder, and gives the function from a path in it to its URI.
 * `copyOf` is a folder of the repository to start from.
 */
export function campaign(files: Files, copyOf?: string): (path?: string) => vscode.Uri {
  const folder = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, `campagne n° ${++campaigns}`);
  mkdirSync(folder.fsPath);
  writeFileSync(join(folder.fsPath, 'paravent.yaml'), 'format: 1\n');
  if (copyOf) cpSync(join(extension.extensionPath, copyOf), folder.fsPath, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder.fsPath, path)), { recursive: true });
    writeFileSync(join(folder.fsPath, path), content);
  }
  return (path = '') => vscode.Uri.joinPath(folder, path);
}

async function closeEditors() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}

/** What the editor calls. Outcomes go to a file, the one channel that the desktop and code-server share. */
export async function runSuite(files: Record<string, () => Promise<unknown>>, words: string, report: string) {
  await extension.activate();
  for (const [file, load] of Object.entries(files)) {
    for await (const outcome of runFile(file, load, words)) {
      appendFileSync(report, `${JSON.stringify(outcome)}\n`);
      await closeEditors();
    }
  }
}
