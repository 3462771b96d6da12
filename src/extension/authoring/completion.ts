import * as vscode from 'vscode';
import type { Suggestion } from '../../language/completion/suggestion';
import { normalizeName } from '../../text/names';
import { survivesSaving } from '../campaigns/encoding';
import { toOffset, toRange } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';
import { planFor } from './edits';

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
    const normalized = normalizeName(label);
    this.about = about;
    this.insertText = text;
    // The editor's own matching does not see `Épée` in `epe`.
    this.filterText = normalized === label.toLowerCase() ? label : `${label} ${normalized}`;
    this.sortText = String(rank).padStart(4, '0');
    this.range = range;
    if (continues) this.command = SUGGEST_AGAIN;
  }
}

export function offerCompletions(context: ProviderContext): vscode.Disposable {
  const provider: vscode.CompletionItemProvider<Item> = {
    async provideCompletionItems(document, position) {
      const found = await planFor(context, document, (campaignFile) => {
        const completion = context.service.complete(campaignFile, toOffset(campaignFile.file, position));
        return completion && { ...completion, range: toRange(campaignFile.file, completion.range) };
      });
      if (!found) return undefined;
      const { suggestions, range, partial } = found;
      const savable = await Promise.all(suggestions.map(({ label, text = label }) => survivesSaving(document, text)));
      const items = suggestions.flatMap((suggestion, rank) => (savable[rank] ? new Item(suggestion, rank, range) : []));
      return new vscode.CompletionList(items, partial);
    },
    resolveCompletionItem(item) {
      if (item.about) item.documentation = new vscode.MarkdownString(item.about());
      return item;
    },
  };
  return vscode.languages.registerCompletionItemProvider(SHEETS_AND_NOTES, provider, ' ', '[', '{', '+', '(');
}
