import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FighterId } from '../../src/engine/fight/fight';
import type { FightView } from '../../src/table/view/fight';
import type { LogEntry } from '../../src/table/view/log';
import { Log } from '../log/log';
import { BoardPart } from './board';
import { Dock, type Drawer } from './dock';
import './fight.css';
import { Notices } from './notices';
import { Toolbar } from './toolbar';

export function FightTab({ fight, log }: { readonly fight: FightView; readonly log: readonly LogEntry[] }): VNode {
  const [{ drawer, chosen }, setOpen] = useState<{ readonly drawer: Drawer; readonly chosen?: FighterId }>({
    drawer: 'main',
  });
  const { fighters } = fight;
  const selected = (fighters.find(({ id }) => id === chosen) ?? fighters.find(({ awaited }) => awaited) ?? fighters[0])
    ?.id;
  const underGm = drawer === 'gm' ? selected : undefined;
  const open = (next: Drawer, fighter?: FighterId): void => setOpen({ drawer: next, chosen: fighter });
  return (
    <div class="fight" data-step={fight.step}>
      <Toolbar fight={fight} />
      <Notices fight={fight} />
      <BoardPart board={fight} selected={underGm} onSelect={(id) => open(id === underGm ? 'main' : 'gm', id)} />
      <Log entries={log} />
      <Dock fight={fight} drawer={drawer} selected={selected} onOpen={open} />
    </div>
  );
}
