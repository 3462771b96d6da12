import type * as vscode from 'vscode';

/** The open campaigns, kept true to the editor's text and the disk. */
export class Campaigns implements vscode.Disposable {
  dispose(): void {}
}
