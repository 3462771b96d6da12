import * as vscode from 'vscode';
import { toOffset, toRange } from './convert';
import { SHEETS_AND_NOTES, type Desk } from './desk';
import { checkEncodings, toWorkspaceEdit } from './edits';

/** The editor shows the message of a `Refusal` beside the cursor. */
export function offerRename(desk: Desk): vscode.Disposable {
  return vscode.languages.registerRenameProvider(SHEETS_AND_NOTES, {
    prepareRename: (document, position) =>
      desk.about(document, (page) => {
        const found = desk.service.prepareRename(page, toOffset(page.file, position));
        return found && { range: toRange(page.file, found.range), placeholder: found.name };
      }),
    async provideRenameEdits(document, position, name) {
      const changes = await desk.about(document, (page) =>
        desk.service.rename(page, toOffset(page.file, position), name),
      );
      if (!changes) return undefined;
      await checkEncodings(changes);
      return toWorkspaceEdit(changes);
    },
  });
}
