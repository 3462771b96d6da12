import * as vscode from 'vscode';
import type { Workers } from '../table/simulator/controller';
import { setLanguage } from '../text/translate';
import { registerAuthoring } from './authoring/register';
import { Campaigns } from './campaigns/campaigns';
import { registerScaffold } from './scaffold/register';
import { registerTable } from './table/register';
import { registerTree } from './tree/register';

export function activateOn(context: vscode.ExtensionContext, workers: Workers): void {
  setLanguage(vscode.env.language);
  const campaigns = new Campaigns();
  context.subscriptions.push(campaigns);
  registerAuthoring(context, campaigns);
  registerScaffold(context, campaigns);
  registerTree(context, campaigns, registerTable(context, campaigns, workers));
}
