import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import type { Fights } from '../../table/session/fights';
import type { Session } from '../../table/session/session';
import { describeSaved, type FightListing } from '../../table/view/lobby';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { uriOf } from '../campaigns/paths';
import { BROKEN, group, type TreeLine } from './item';
import { settingsItem, sheetGroups } from './sheet-items';

/** The tree waits for this many milliseconds of calm, rather than redraw at each keystroke. */
const CALM = 300;

function fightItem(fight: FightListing): TreeLine {
  const uri = uriOf(fight.uri);
  return {
    id: fight.uri,
    label: fight.title,
    description: describeSaved(fight),
    tooltip: fight.problem,
    iconPath: fight.problem === undefined ? new vscode.ThemeIcon(fight.over ? 'check' : 'history') : BROKEN,
    contextValue: 'fight',
    command: { command: 'paravent.openFight', title: t('Open'), arguments: [uri] },
    uri,
  };
}

async function topItems(campaigns: Campaigns, fights: Fights): Promise<TreeLine[]> {
  const { library } = campaigns;
  await campaigns.ready;
  const saved = await fights.list();
  const contents = (campaign: Campaign): TreeLine[] => {
    const own = saved.filter(({ root }) => root === campaign.root);
    return [
      ...sheetGroups(library, campaign),
      ...group(`${campaign.root} fights`, t('Saved fights'), own, (all) => all.map(fightItem)),
      ...(campaign.settingsFile ? [settingsItem(library, campaign.settingsFile)] : []),
    ];
  };
  const all = library.campaigns();
  if (all.length === 1) return all.flatMap(contents);
  return all.map((campaign) => ({
    id: campaign.root,
    label: campaign.title,
    tooltip: vscode.workspace.asRelativePath(uriOf(campaign.root)),
    iconPath: new vscode.ThemeIcon('book'),
    collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
    children: () => contents(campaign),
  }));
}

export function registerTree({ subscriptions }: vscode.ExtensionContext, campaigns: Campaigns, session: Session): void {
  const changed = new vscode.EventEmitter<void>();
  const savedFights = vscode.workspace.createFileSystemWatcher('**/*.fight.jsonl');
  let timer: ReturnType<typeof setTimeout> | undefined;
  const redraw = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => changed.fire(), CALM);
  };
  subscriptions.push(
    changed,
    savedFights,
    savedFights.onDidCreate(redraw),
    savedFights.onDidDelete(redraw),
    campaigns.onDidChange(redraw),
    session.onFightChange(redraw),
    vscode.window.registerTreeDataProvider<TreeLine>('paravent.campaign', {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => Object.assign(new vscode.TreeItem(item.label), item),
      getChildren: (item) => (item ? item.children?.() : topItems(campaigns, session.fights)),
    }),
  );
}
