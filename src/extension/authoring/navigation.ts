import * as vscode from 'vscode';
import type { SourceFile } from '../../campaign/source-file';
import { portraitLinks } from '../../language/portrait-links';
import type { OutlineItem } from '../../language/symbols';
import { uriOf } from '../campaigns/paths';
import { toLocation, toOffset, toRange } from './convert';
import { SHEETS, SHEETS_AND_NOTES, type ProviderContext } from './context';

const KINDS = {
  character: vscode.SymbolKind.Class,
  armor: vscode.SymbolKind.Struct,
  technique: vscode.SymbolKind.Event,
  encounter: vscode.SymbolKind.Module,
  group: vscode.SymbolKind.Object,
  value: vscode.SymbolKind.Field,
};

function toSymbol(file: SourceFile, { name, detail, kind, range, head, children }: OutlineItem): vscode.DocumentSymbol {
  const symbol = new vscode.DocumentSymbol(name, detail, KINDS[kind], toRange(file, range), toRange(file, head));
  symbol.children = children.map((child) => toSymbol(file, child));
  return symbol;
}

export function offerNavigation(context: ProviderContext): vscode.Disposable[] {
  const { campaigns, service } = context;
  return [
    vscode.languages.registerDefinitionProvider(SHEETS_AND_NOTES, {
      provideDefinition: (document, position) =>
        context.about(document, (campaignFile) => {
          const found = service.definition(campaignFile, toOffset(campaignFile.file, position));
          return found?.targets.map(toLocation).map(({ uri, range }) => ({
            originSelectionRange: toLocation(found.origin).range,
            targetUri: uri,
            targetRange: range,
          }));
        }),
    }),
    vscode.languages.registerReferenceProvider(SHEETS_AND_NOTES, {
      provideReferences: (document, position, { includeDeclaration }) =>
        context.about(document, (campaignFile) =>
          service.references(campaignFile, toOffset(campaignFile.file, position), includeDeclaration).map(toLocation),
        ),
    }),
    vscode.languages.registerDocumentLinkProvider(SHEETS, {
      async provideDocumentLinks(document) {
        await campaigns.portraitsRead();
        return context.about(document, (campaignFile) =>
          portraitLinks(campaignFile).map(
            ({ range, path }) => new vscode.DocumentLink(toRange(campaignFile.file, range), uriOf(path)),
          ),
        );
      },
    }),
    vscode.languages.registerDocumentSymbolProvider(
      SHEETS,
      {
        provideDocumentSymbols: (document) =>
          context.about(document, (campaignFile) =>
            service.outline(campaignFile).map((item) => toSymbol(campaignFile.file, item)),
          ),
      },
      { label: 'Paravent' },
    ),
    vscode.languages.registerWorkspaceSymbolProvider({
      async provideWorkspaceSymbols(query) {
        await campaigns.settled();
        return service.workspaceSymbols(query).map(({ sheet: { name = '', kind, file, nameRange }, title }) => {
          return new vscode.SymbolInformation(name, KINDS[kind], title, toLocation({ file, range: nameRange }));
        });
      },
    }),
  ];
}
