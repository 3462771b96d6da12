import * as vscode from 'vscode';
import { keyOf } from '../../table/view/lookup';
import type { Campaigns } from '../campaigns/campaigns';
import { registerKeeping, type Keeping } from '../keeping/keeping';
import { showingRefusal } from '../keeping/notify';
import type { Platform } from '../platform';
import { Host } from './host';
import { Room } from './room';
import { openFight, startFight, type Pointer } from './starting';

export function registerTable(context: vscode.ExtensionContext, campaigns: Campaigns, platform: Platform): Keeping {
  const keeping = registerKeeping(context, campaigns);
  const room = new Room(campaigns, keeping, context.workspaceState);
  const host = new Host(context, room, platform);

  /** The tab that suits the file in the editor. A fight under way comes before any. */
  const openTable = (): void => {
    const file = room.activeFile;
    const sheet = file?.kind === 'character' ? keyOf({ file, index: 0 }) : undefined;
    if (keeping.fights.current || file?.kind === 'encounter') host.show('fight', sheet);
    else host.show(sheet === undefined ? undefined : 'sheets', sheet);
  };
  const thenShowFight = async (done: Promise<boolean>): Promise<void> => {
    if (await done) host.show('fight');
  };
  const commands: Record<string, (at?: Pointer, name?: string) => unknown> = {
    openTable,
    openPlayersView: () => host.players.show(),
    startFight: (at, name) => thenShowFight(startFight(room, at, name)),
    openFight: (at) => thenShowFight(openFight(room, at)),
    undo: () => room.fight.undo(),
    redo: () => room.fight.redo(),
  };

  context.subscriptions.push(
    host,
    ...Object.entries(commands).map(([command, run]) =>
      vscode.commands.registerCommand(`paravent.${command}`, async (at?: Pointer, name?: string) => {
        await showingRefusal(async () => {
          await Promise.all([campaigns.settled(), keeping.fights.restored]);
          await run(at, name);
        });
      }),
    ),
  );
  return keeping;
}
