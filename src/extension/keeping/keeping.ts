import * as vscode from 'vscode';
import { Refusal } from '../../engine/refusal';
import { planAfterFight } from '../../table/apply/after-fight';
import { planRest } from '../../table/apply/rest';
import type { FightPart } from '../../table/export/excerpt';
import type { Format } from '../../table/export/formats';
import type { Audience } from '../../table/journal/log';
import { sameName } from '../../text/names';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { askCampaign } from './active';
import { campaignAt } from './campaign-at';
import { Exports } from './exports';
import { Fights } from './fights';
import { showingRefusal } from './notify';
import { previewAndWrite } from './preview';
import { RollCommands, type LensRoll } from './roll-commands';
import { Rolls } from './rolls';
import { Storage } from './storage';
import { Tasks } from './tasks';

/** All that the table keeps. Its methods reject with a `Refusal`, which the caller shows where it fits. */
export interface Keeping {
  readonly fights: Fights;
  readonly rolls: Rolls;
  readonly tasks: Tasks;
  applyToSheets(): Promise<void>;
  /** Every character of the campaign, unless `names` says which. */
  fullRest(root?: string, names?: readonly string[]): Promise<void>;
  copyFight(scope: FightPart, format: Format, audience: Audience, side?: string): Promise<void>;
  exportSheet(root: string, character: string, format?: Format): Promise<void>;
}

async function applyToSheets(campaigns: Campaigns, fights: Fights): Promise<void> {
  await fights.restored;
  const { current } = fights;
  if (!current) throw new Refusal(t('No fight is open.'));
  if (current.saveState.state === 'unsaved')
    throw new Refusal(t('This fight is only a replay, so it changes no sheet.'));
  await previewAndWrite(campaigns, t('Apply to sheets'), () =>
    planAfterFight(campaignAt(campaigns, current.root), current.journal),
  );
}

async function fullRest(campaigns: Campaigns, given?: string, names?: readonly string[]): Promise<void> {
  await campaigns.settled();
  const root = given ?? (await askCampaign(campaigns))?.root;
  if (root === undefined) return;
  await previewAndWrite(campaigns, t('Full rest'), () => {
    const campaign = campaignAt(campaigns, root);
    const sheets = campaign
      .sheets('character')
      .filter(({ name = '' }) => names?.some((asked) => sameName(asked, name)) ?? true);
    return planRest(campaign, sheets);
  });
}

export function registerKeeping(context: vscode.ExtensionContext, campaigns: Campaigns): Keeping {
  const storage = new Storage(context);
  const fights = new Fights(context.workspaceState, campaigns, storage);
  const rolls = new Rolls(campaigns, storage);
  const tasks = new Tasks(campaigns, storage, rolls);
  const rolling = new RollCommands(context.workspaceState, campaigns, rolls);
  const exporting = new Exports(campaigns, fights);
  const command = (id: string, run: (argument: unknown) => Promise<void>): vscode.Disposable =>
    vscode.commands.registerCommand(id, (argument: unknown) => showingRefusal(() => run(argument)));
  context.subscriptions.push(
    fights,
    rolls,
    tasks,
    command('paravent.roll', (expression) => rolling.roll(expression)),
    command('paravent.rollFromSheet', (asked) => rolling.rollFromSheet(asked as LensRoll)),
    command('paravent.applyToSheets', () => applyToSheets(campaigns, fights)),
    command('paravent.fullRest', () => fullRest(campaigns)),
    command('paravent.export', (clicked) => exporting.export(clicked)),
  );
  return {
    fights,
    rolls,
    tasks,
    applyToSheets: () => applyToSheets(campaigns, fights),
    fullRest: (root, names) => fullRest(campaigns, root, names),
    copyFight: (scope, format, audience, side) => exporting.copyFight({ scope, audience, side }, format),
    exportSheet: (root, character, format) => exporting.sheet(root, { character }, format),
  };
}
