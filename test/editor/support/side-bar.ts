import type { Workbench } from './clicks';

export async function showSideBar({ page }: Workbench) {
  await page.locator('.activitybar').getByRole('tab', { name: 'Paravent' }).click();
}

/** A line of the campaign tree. */
export function treeItem({ page }: Workbench, label: string | RegExp) {
  return page.locator('.sidebar .customview-tree').getByRole('treeitem').filter({ hasText: label }).first();
}

/** Clicks a button that a line of the tree shows under the pointer. */
export async function clickOnItem(editor: Workbench, label: string, button: string) {
  await treeItem(editor, label).hover();
  await treeItem(editor, label).getByRole('button', { name: button }).click();
}
