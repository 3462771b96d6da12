import * as vscode from 'vscode';
import type { Account } from '../../table/export/fight-page';
import type { Format } from '../../table/export/formats';
import type { Journal } from '../../table/journal/journal';
import { t } from '../../text/translate';

async function ask<Value>(
  title: string,
  placeHolder: string,
  items: readonly (vscode.QuickPickItem & { value: Value })[],
): Promise<Value | undefined> {
  return (await vscode.window.showQuickPick(items, { title, placeHolder }))?.value;
}

export function askFormat(title: string): Promise<Format | undefined> {
  return ask<Format>(title, t('In which format?'), [
    { value: 'markdown', label: 'Markdown', description: t('to the clipboard') },
    { value: 'bbcode', label: 'BBCode', description: t('to the clipboard, for a forum') },
    { value: 'html', label: 'HTML', description: t('a page to print') },
  ]);
}

export async function askAccount({ opening: { title }, fight }: Journal): Promise<Account | undefined> {
  const scope = await ask<Account['scope']>(title, t('Which part of the fight?'), [
    { value: 'action', label: t('The last action') },
    { value: 'turn', label: t('The turn') },
    { value: 'fight', label: t('The whole fight') },
  ]);
  if (scope === undefined) return undefined;
  const sides = [...new Set(fight.fighters.map(({ side }) => side))];
  return ask<Account>(title, t('Who will read it?'), [
    {
      value: { scope, audience: 'players' },
      label: t('The players'),
      description: t('no hidden fighter, no secret roll'),
    },
    ...sides.map((side) => ({
      value: { scope, audience: 'players', side } as const,
      label: t('The players of {side}', { side }),
      description: t("nor the other sides' gauges"),
    })),
    { value: { scope, audience: 'master' }, label: t('The game master'), description: t('secrets included') },
  ]);
}
