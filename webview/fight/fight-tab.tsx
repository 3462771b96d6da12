import type { VNode } from 'preact';
import type { FightView } from '../../src/table/view/fight';
import type { LogEntry } from '../../src/table/view/log';
import { useKept } from '../host';
import { Log } from '../log/log';
import { useRoom, type Room } from '../room';
import { areTall } from './arrange';
import { BoardPart } from './board';
import { Dock } from './dock';
import { EncounterNotes, hasNotes } from './encounter-notes';
import './fight.css';
import { Notices } from './notices';
import { useSelection } from './selection';
import { FEW } from './sides';
import { Toolbar } from './toolbar';

/** Whether the commands must give up some of their height to the fighters. */
function isCramped({ fighters, offers }: FightView, room: Room): boolean {
  if (room === 'wide' || room === 'tiny') return room === 'tiny';
  return fighters.length > FEW && (room === 'small' || areTall(offers, fighters.find(({ awaited }) => awaited)?.id));
}

export function FightTab({ fight, log }: { readonly fight: FightView; readonly log: readonly LogEntry[] }): VNode {
  const selection = useSelection(fight);
  const room = useRoom();
  const isWide = room === 'wide';
  const [showsNotes, setShowsNotes] = useKept('encounterNotes', false);
  const [showsDice, setShowsDice] = useKept('logUnfolded', false);
  return (
    <div class={isWide ? 'fight wide' : 'fight'} data-step={fight.step}>
      <Toolbar
        fight={fight}
        isWide={isWide}
        notes={hasNotes(fight.encounter) ? { on: showsNotes, turn: setShowsNotes } : undefined}
        dice={{ on: showsDice, turn: setShowsDice }}
      />
      <Notices fight={fight} />
      <BoardPart board={fight} latecomers={fight.latecomers} isWide={isWide} actions={selection}>
        {showsNotes && hasNotes(fight.encounter) && <EncounterNotes encounter={fight.encounter} />}
      </BoardPart>
      <Log entries={log} unfolded={showsDice} />
      <Dock fight={fight} selection={selection} isCramped={isCramped(fight, room)} />
    </div>
  );
}
