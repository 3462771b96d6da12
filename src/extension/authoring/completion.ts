import * as vscode from 'vscode';
import type { Suggestion } from '../../language/completion/suggestion';
import { fold } from '../../text/names';
import { looksGarbled } from '../campaigns/encoding';
import { toOffset, toRange } from './convert';
import { SHEETS_AND_NOTES, type Desk } from './desk';

const KINDS = {
  key: vscode.CompletionItemKind.Property,
  choice: vscode.CompletionItemKind.EnumMember,
  sheet: vscode.CompletionItemKind.Reference,
  trait: vscode.CompletionItemKind.Variable,
  word: vscode.CompletionItemKind.Keyword,
};

const SUGGEST_AGAIN = { title: '', command: 'editor.action.triggerSuggest' };

class Item extends vscode.CompletionItem {
  readonly about: Suggestion['about'];

  constructor({ label, kind, text = label, detail, about, continues }: Suggestion, rank: number, range: vscode.Range) {
    super({ label, description: detail }, KINDS[kind]);
    const folded = fold(label);
    this.about = about;
    this.insertText = text;
    // The editor's own matching does not see `Épée` in `epe`.
    this.filterText = folded === label.toLowerCase() ? label : `${label} ${folded}`;
    this.sortText = String(rank).padStart(4, '0');
    this.range = range;
    if (continues) this.command = SUGGEST_AGAIN;
  }
}

export function offerCompletions(desk: Desk): vscode.Disposable {
  const provider: vscode.CompletionItemProvider<Item> = {
    provideCompletionItems: (document, position) =>
      desk.about(document, (page) => {
        const found = looksGarbled(document) ? undefined : desk.service.complete(page, toOffset(page.file, position));
        if (!found) return undefined;
        const range = toRange(page.file, found.range);
        const items = found.suggestions.map((suggestion, rank) => new Item(suggestion, rank, range));
        return new vscode.CompletionList(items, found.partial);
      }),
    resolveCompletionItem(item) {
      if (item.about) item.documentation = new vscode.MarkdownString(item.about());
      return item;
    },
  };
  return vscode.languages.registerCompletionItemProvider(SHEETS_AND_NOTES, provider, ' ', '[', '{', '+', '(');
}
