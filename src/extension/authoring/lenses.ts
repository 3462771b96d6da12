import * as vscode from 'vscode';
import type { Lens, LensLevel } from '../../language/lenses';
import { toRange } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';

function commandOf(lens: Lens, uri: vscode.Uri): vscode.Command {
  // In a title, `$(name)` would be drawn as an icon.
  const title = lens.title.replaceAll('$(', '\\$(');
  switch (lens.action) {
    case 'roll':
      return { title, command: 'paravent.rollFromSheet', arguments: [{ uri: uri.toString(), ...lens.roll }] };
    case 'fight':
      return { title, command: 'paravent.startFight', arguments: [uri, lens.encounter] };
    case 'simulate':
      return { title, command: 'paravent.simulate', arguments: [uri, lens.encounter] };
  }
}

export function showLenses(context: ProviderContext): vscode.ExtensionContext['subscriptions'] {
  const changed = new vscode.EventEmitter<void>();
  return [
    changed,
    context.campaigns.onDidChange(() => changed.fire()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('paravent.lenses')) changed.fire();
    }),
    vscode.languages.registerCodeLensProvider(SHEETS_AND_NOTES, {
      onDidChangeCodeLenses: changed.event,
      provideCodeLenses: (document) =>
        context.about(document, (campaignFile) => {
          const level = vscode.workspace.getConfiguration('paravent', document).get<LensLevel>('lenses', 'gathered');
          return context.service
            .lenses(campaignFile, level)
            .map((lens) => new vscode.CodeLens(toRange(campaignFile.file, lens.range), commandOf(lens, document.uri)));
        }),
    }),
  ];
}
