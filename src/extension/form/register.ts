import * as vscode from 'vscode';
import type { Session } from '../../table/session/session';
import type { Campaigns } from '../campaigns/campaigns';
import { focusedFile } from '../tabs';
import { Forms } from './forms';
import { followOpensAs } from './opens-as';
import { showsAsForm } from './showing';

export function registerForms(context: vscode.ExtensionContext, campaigns: Campaigns, session: Session): Forms {
  const forms = new Forms(context.extensionUri, campaigns, session);
  const onFile = (command: string, run: (uri: vscode.Uri) => Promise<void>): vscode.Disposable =>
    vscode.commands.registerCommand(command, async (given: unknown) => {
      const uri = given instanceof vscode.Uri ? given : focusedFile();
      if (uri) await run(uri);
    });
  context.subscriptions.push(
    forms.register(),
    followOpensAs(),
    onFile('paravent.openForm', (uri) => forms.toForm(uri)),
    onFile('paravent.openYaml', (uri) => forms.toYaml(uri)),
    // The side bar's click. `selection` is for the text, and `index` for the form.
    vscode.commands.registerCommand('paravent.openSheet', (uri: vscode.Uri, selection: vscode.Range, index: number) =>
      showsAsForm(uri)
        ? forms.open(uri, campaigns.fileAt(uri)?.sheets[index])
        : vscode.window.showTextDocument(uri, { selection }),
    ),
  );
  return forms;
}
