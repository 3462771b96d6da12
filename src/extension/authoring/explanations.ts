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
        context.about(document, (page) => {
          const hover = context.service.hover(page, toOffset(page.file, position));
          return hover && new vscode.Hover(new vscode.MarkdownString(hover.markdown), toRange(page.file, hover.range));
        }),
    }),
    vscode.languages.registerInlayHintsProvider(SHEETS, {
      onDidChangeInlayHints: changed.event,
      provideInlayHints: (document, range) =>
        context.about(document, (page) =>
          context.service.hints(page).flatMap(({ offset, label, tooltip }) => {
            const position = toPosition(page.file, offset);
            if (!range.contains(position)) return [];
            return { position, label, tooltip: new vscode.MarkdownString(tooltip), paddingLeft: true };
          }),
        ),
    }),
  ];
}
