import * as vscode from 'vscode';
import { setLanguage } from '../text/translate';
import { registerAuthoring } from './authoring/register';
import { Campaigns } from './campaigns/campaigns';
import type { Platform } from './platform';
import { registerScaffold } from './scaffold/register';
import { registerTable } from './table/register';
import { registerTree } from './tree/register';

export function activateOn(context: vscode.ExtensionContext, platform: Platform): void {
  setLanguage(vscode.env.language);
  const campaigns = new Campaigns();
  context.subscriptions.push(campaigns);
  registerAuthoring(context, campaigns);
  registerScaffold(context, campaigns);
  const { fights } = registerTable(context, campaigns, platform);
  registerTree(context, campaigns, fights);
}
