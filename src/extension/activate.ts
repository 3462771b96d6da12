import * as vscode from 'vscode';
import type { Workers } from '../table/simulator/controller';
import { setLanguage } from '../text/translate';
import { registerAuthoring } from './authoring/register';
import { Campaigns } from './campaigns/campaigns';
import type { WatchFolder } from './campaigns/watchers';
import { registerScaffold } from './scaffold/register';
import { registerTable } from './table/register';
import { registerTree } from './tree/register';

export function activateOn(context: vscode.ExtensionContext, workers: Workers, watchFolder?: WatchFolder): void {
  setLanguage(vscode.env.language);
  const campaigns = new Campaigns(watchFolder);
  context.subscriptions.push(campaigns);
  registerAuthoring(context, campaigns);
  const selection = registerTree(context, campaigns, registerTable(context, campaigns, workers));
  registerScaffold(context, campaigns, selection);
}
