import * as vscode from 'vscode';
import { toOffset, toRange } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';
import { checkEncodings, toWorkspaceEdit } from './edits';

/** The editor shows the message of a `Refusal` beside the cursor. */
export function offerRename(context: ProviderContext): vscode.Disposable {
  return vscode.languages.registerRenameProvider(SHEETS_AND_NOTES, {
    prepareRename: (document, position) =>
      context.about(document, (campaignFile) => {
        const found = context.service.prepareRename(campaignFile, toOffset(campaignFile.file, position));
        return found && { range: toRange(campaignFile.file, found.range), placeholder: found.name };
      }),
    async provideRenameEdits(document, position, name) {
      const changes = await context.about(document, (campaignFile) =>
        context.service.rename(campaignFile, toOffset(campaignFile.file, position), name),
      );
      if (!changes) return undefined;
      await checkEncodings(changes);
      return toWorkspaceEdit(changes);
    },
  });
}
