import * as vscode from 'vscode';

/** A line of the tree. The commands of its menu read `uri` and `name`. */
export interface TreeLine extends Omit<vscode.TreeItem, 'label'> {
  readonly label: string;
  readonly uri?: vscode.Uri;
  readonly name?: string;
  /** The root of the campaign that it is in. */
  readonly root?: string;
  /** Called when the line is unfolded, so that a folded group costs nothing. */
  readonly children?: () => TreeLine[] | Promise<TreeLine[]>;
}

/** A longer group starts folded, so that the others stay in sight. */
const LONG_GROUP = 20;

export const BROKEN = new vscode.ThemeIcon('error', new vscode.ThemeColor('list.errorForeground'));

/** A heading over `members`, or nothing when there is none. */
export function group<T>(
  id: string,
  label: string,
  members: readonly T[],
  items: (all: readonly T[]) => TreeLine[],
): TreeLine[] {
  if (members.length === 0) return [];
  const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const collapsibleState = members.length > LONG_GROUP ? Collapsed : Expanded;
  return [{ id, label, description: String(members.length), collapsibleState, children: () => items(members) }];
}
