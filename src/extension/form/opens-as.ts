import * as vscode from 'vscode';
import { FORM } from '../tabs';

const SETTING = 'paravent.sheets.opensAs';
const ASSOCIATIONS = 'workbench.editorAssociations';
const SHEET_FILES = '*.{character,armor,technique,encounter}.{yaml,yml}';

export function formOpensFirst(): boolean {
  return vscode.workspace.getConfiguration().get(SETTING) === 'form';
}

async function associate(target: vscode.ConfigurationTarget, held: object | undefined, editor?: string): Promise<void> {
  const { [SHEET_FILES]: before, ...others } = { ...held } as Record<string, unknown>;
  if (before === editor) return;
  const wanted = editor === undefined ? others : { ...others, [SHEET_FILES]: editor };
  await vscode.workspace
    .getConfiguration()
    .update(ASSOCIATIONS, Object.keys(wanted).length > 0 ? wanted : undefined, target);
}

/** Only the editor's own associations decide what the Explorer opens, so the setting is copied there. */
async function copySetting(): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const [asked, held] = [settings.inspect(SETTING), settings.inspect<object>(ASSOCIATIONS)];
  const forUser = asked?.globalValue === 'form' ? FORM : undefined;
  await associate(vscode.ConfigurationTarget.Global, held?.globalValue, forUser);
  const overruled = asked?.workspaceValue === 'yaml' && forUser ? 'default' : undefined;
  const forWorkspace = asked?.workspaceValue === 'form' ? FORM : overruled;
  await associate(vscode.ConfigurationTarget.Workspace, held?.workspaceValue, forWorkspace);
}

export function followOpensAs(): vscode.Disposable {
  const copy = (): void => void copySetting().catch(console.error);
  copy();
  return vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SETTING) && copy());
}
