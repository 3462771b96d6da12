import * as vscode from 'vscode';
import { setLanguage } from '../text/translate';
import { registerAuthoring } from './authoring/register';
import { Campaigns } from './campaigns/campaigns';
import type { Platform } from './platform';
import { registerTable } from './table/register';

export function activateOn(context: vscode.ExtensionContext, platform: Platform): void {
  setLanguage(vscode.env.language);
  const campaigns = new Campaigns();
  context.subscriptions.push(campaigns);
  registerAuthoring(context, campaigns);
  registerTable(context, campaigns, platform);
}
