import * as vscode from 'vscode';
import type { Campaign } from '../../campaign/campaign';
import type { Fights } from '../../table/session/fights';
import type { Session } from '../../table/session/session';
import { describeSaved, type FightListing } from '../../table/view/lobby';
import { t } from '../../text/translate';
import type { Campaigns } from '../campaigns/campaigns';
import { uriOf } from '../campaigns/paths';
import { formIn } from '../tabs';
import { BROKEN, group, type TreeLine } from './item';
import { rulesItem, sheetGroups } from './sheet-items';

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

/** Marks these lines, and all those under them, as a campaign's. */
function inCampaign(root: string, lines: readonly TreeLine[]): TreeLine[] {
  return lines.map(({ children, ...line }) => ({
    ...line,
    root,
    children: children && (async () => inCampaign(root, await children())),
  }));
}

async function topItems(campaigns: Campaigns, fights: Fights): Promise<TreeLine[]> {
  const { library } = campaigns;
  await campaigns.including();
  const saved = await fights.list();
  const contents = (campaign: Campaign): TreeLine[] => {
    const own = saved.filter(({ root }) => root === campaign.root);
    return inCampaign(campaign.root, [
      ...sheetGroups(library, campaign),
      ...group(`${campaign.root} fights`, t('Saved fights'), own, (all) => all.map(fightItem)),
      ...campaign.commonFiles.map((file) => rulesItem(library, file)),
    ]);
  };
  const all = library.campaigns();
  if (all.length === 1) return all.flatMap(contents);
  return all.map((campaign) => ({
    id: campaign.root,
    root: campaign.root,
    label: campaign.title,
    tooltip: vscode.workspace.asRelativePath(uriOf(campaign.root)),
    iconPath: new vscode.ThemeIcon('book'),
    collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
    children: () => contents(campaign),
  }));
}

/** Gives the way to ask for the root of the campaign that the user last chose in the tree. It is empty when not known. */
export function registerTree(
  { subscriptions }: vscode.ExtensionContext,
  campaigns: Campaigns,
  session: Session,
): () => string | undefined {
  const changed = new vscode.EventEmitter<void>();
  const savedFights = vscode.workspace.createFileSystemWatcher('**/*.fight.jsonl');
  let timer: ReturnType<typeof setTimeout> | undefined;
  const redraw = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => changed.fire(), CALM);
  };
  const tree: vscode.TreeView<TreeLine> = vscode.window.createTreeView<TreeLine>('paravent.campaign', {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (item) => Object.assign(new vscode.TreeItem(item.label), item),
      getChildren(item) {
        if (chosen === '') chosen = selected();
        return item ? item.children?.() : topItems(campaigns, session.fights);
      },
    },
  });
  // A selection stays in the tree for ever, so it counts only until the user turns to a file of some campaign.
  let chosen: string | undefined;
  // While the tree is redrawn, the editor cannot tell which line was clicked. It can again once that is done.
  const selected = (): string => tree.selection[0]?.root ?? '';
  const turnedTo = (uri: vscode.Uri | undefined): void => {
    if (uri && campaigns.fileAt(uri)) chosen = undefined;
  };
  subscriptions.push(
    changed,
    savedFights,
    savedFights.onDidCreate(redraw),
    savedFights.onDidDelete(redraw),
    campaigns.onDidChange(redraw),
    session.onFightChange(redraw),
    tree,
    tree.onDidChangeSelection(() => (chosen = selected())),
    // A click on the line that is already selected only folds or unfolds it.
    ...[tree.onDidExpandElement, tree.onDidCollapseElement].map((on) => on(({ element }) => (chosen = element.root))),
    vscode.window.onDidChangeActiveTextEditor((editor) => turnedTo(editor?.document.uri)),
    vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.forEach((tab) => turnedTo(formIn(tab)))),
  );
  return () => (tree.visible ? (chosen === '' ? selected() : chosen) : undefined);
}
