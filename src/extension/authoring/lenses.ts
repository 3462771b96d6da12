import * as vscode from 'vscode';
import type { Lens, LensLevel } from '../../language/lenses';
import type { WinRates } from '../../table/simulator/win-rates';
import { toRange } from './convert';
import { SHEETS_AND_NOTES, type ProviderContext } from './context';
import { WinRateLenses } from './win-rate-lenses';

function commandOf(lens: Lens, uri: vscode.Uri): vscode.Command {
  // In a title, `$(name)` would be drawn as an icon.
  const title = lens.title.replaceAll('$(', '\\$(');
  switch (lens.action) {
    case 'roll':
      return { title, command: 'paravent.rollFromSheet', arguments: [{ uri: uri.toString(), ...lens.roll }] };
    case 'fight':
      return { title, command: 'paravent.startFight', arguments: [uri, lens.encounter] };
    case 'simulate':
      return { title, tooltip: lens.tooltip, command: 'paravent.simulate', arguments: [uri, lens.encounter] };
  }
}

export function showLenses(context: ProviderContext, winRates: WinRates): vscode.ExtensionContext['subscriptions'] {
  const changed = new vscode.EventEmitter<void>();
  const rates = new WinRateLenses(context.campaigns, winRates, () => changed.fire());
  return [
    changed,
    rates,
    context.campaigns.onDidChange(() => changed.fire()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('paravent')) changed.fire();
    }),
    vscode.languages.registerCodeLensProvider(SHEETS_AND_NOTES, {
      onDidChangeCodeLenses: changed.event,
      provideCodeLenses: (document) =>
        context.about(document, (campaignFile) => {
          const level = vscode.workspace.getConfiguration('paravent', document).get<LensLevel>('lenses', 'gathered');
          const { file } = campaignFile;
          return [...context.service.lenses(campaignFile, level), ...rates.lensesIn(document, file)].map(
            (lens) => new vscode.CodeLens(toRange(file, lens.range), commandOf(lens, document.uri)),
          );
        }),
    }),
  ];
}
