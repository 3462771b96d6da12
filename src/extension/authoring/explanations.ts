import * as vscode from 'vscode';
import { toOffset, toPosition, toRange } from './convert';
import { SHEETS, SHEETS_AND_NOTES, type ProviderContext } from './context';

/** Hovers and inlay hints. */
export function explain(context: ProviderContext): vscode.ExtensionContext['subscriptions'] {
  const changed = new vscode.EventEmitter<void>();
  return [
    changed,
    context.campaigns.onDidChange(() => changed.fire()),
    vscode.languages.registerHoverProvider(SHEETS_AND_NOTES, {
      provideHover: (document, position) =>
        context.about(document, (campaignFile) => {
          const hover = context.service.hover(campaignFile, toOffset(campaignFile.file, position));
          return (
            hover &&
            new vscode.Hover(new vscode.MarkdownString(hover.markdown), toRange(campaignFile.file, hover.range))
          );
        }),
    }),
    vscode.languages.registerInlayHintsProvider(SHEETS, {
      onDidChangeInlayHints: changed.event,
      provideInlayHints: (document, range) =>
        context.about(document, (campaignFile) =>
          context.service.hints(campaignFile).flatMap(({ offset, label, tooltip }) => {
            const position = toPosition(campaignFile.file, offset);
            if (!range.contains(position)) return [];
            return { position, label, tooltip: new vscode.MarkdownString(tooltip), paddingLeft: true };
          }),
        ),
    }),
  ];
}
