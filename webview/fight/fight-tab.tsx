import type { VNode } from 'preact';
import type { FightView } from '../../src/table/view/fight';
import type { LogEntry } from '../../src/table/view/log';
import { useKept } from '../host';
import { Log } from '../log/log';
import { useRoom } from '../room';
import { BoardPart } from './board';
import { Dock } from './dock';
import { EncounterNotes, hasNotes } from './encounter-notes';
import './fight.css';
import { Notices } from './notices';
import { useSelection } from './selection';
import { FEW } from './sides';
import { Toolbar } from './toolbar';

export function FightTab({ fight, log }: { readonly fight: FightView; readonly log: readonly LogEntry[] }): VNode {
  const selection = useSelection(fight);
  const room = useRoom();
  const isWide = room === 'wide';
  const isCramped = room === 'tiny' || (room === 'small' && fight.fighters.length > FEW);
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
      <Dock fight={fight} selection={selection} isCramped={isCramped} />
    </div>
  );
}
