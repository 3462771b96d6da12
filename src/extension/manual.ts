import * as vscode from 'vscode';
import { language } from '../text/translate';

/** The manual is in English, so French readers start on their own guide, which links to it. */
const FIRST_PAGE = { en: 'docs/README.md', fr: 'README.fr.md' };

/** The manual ships with the extension, and the editor's Markdown preview shows it and follows its links. */
export function offerManual(extension: vscode.Uri): vscode.Disposable {
  return vscode.commands.registerCommand('paravent.openManual', () =>
    vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.joinPath(extension, FIRST_PAGE[language()])),
  );
}
