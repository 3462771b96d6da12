import * as vscode from 'vscode';
import type { Workers } from '../table/simulator/pool';
import { setLanguage } from '../text/translate';
import { registerAuthoring } from './authoring/register';
import { Campaigns } from './campaigns/campaigns';
import type { WatchFolder } from './campaigns/watchers';
import type { Serving } from './invite/serving';
import { registerScaffold } from './scaffold/register';
import { registerTable } from './table/register';
import { registerTree } from './tree/register';

/** What the desktop and the web do in their own ways, or not at all. */
export interface Platform {
  readonly workers: Workers;
  readonly watchFolder?: WatchFolder;
  readonly serving?: Serving;
}

export function activateOn(context: vscode.ExtensionContext, { workers, watchFolder, serving }: Platform): void {
  setLanguage(vscode.env.language);
  const campaigns = new Campaigns(watchFolder);
  context.subscriptions.push(campaigns);
  const session = registerTable(context, campaigns, workers, serving);
  registerAuthoring(context, campaigns, session.winRates);
  const selection = registerTree(context, campaigns, session);
  registerScaffold(context, campaigns, selection);
}
