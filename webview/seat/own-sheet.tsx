import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RollView } from '../../src/table/view/rolls';
import type { SheetView } from '../../src/table/view/sheets';
import type { TaskView } from '../../src/table/view/task';
import type { Vitals } from '../../src/table/view/vitals';
import { t } from '../../src/text/translate';
import { Empty } from '../parts/empty';
import { TaskPart } from '../parts/task';
import type { SheetMode } from '../sheets/sheet-page';
import { SheetSpread } from '../sheets/sheet-spread';

export interface OwnSheetProps {
  readonly sheet: SheetView | null | undefined;
  readonly isHeld: boolean;
  /** As they stand in the fight. */
  readonly vitals: Vitals | undefined;
  readonly last: RollView | undefined;
  readonly tasks: readonly TaskView[];
}

/** While the fight holds a sheet, the gauges that count are the fight's. */
function asItStands({ sheet, isHeld, vitals }: OwnSheetProps): SheetView | undefined {
  if (!sheet?.drawn || !isHeld) return sheet ?? undefined;
  const { gauges, track, effects } = vitals ?? sheet.drawn;
  return { ...sheet, isHeld, drawn: { ...sheet.drawn, gauges, track, effects } };
}

export function OwnSheet(props: OwnSheetProps): VNode {
  const [mode, setMode] = useState<SheetMode>('play');
  // The form is asked for again whenever this is a new object.
  const sheet = useMemo(() => asItStands(props), [props.sheet, props.isHeld, mode === 'play' && props.vitals]);
  if (!sheet)
    return (
      <Empty icon="file" title={t('Your sheet cannot be shown')} text={t('It has a mistake. Tell the game master.')} />
    );
  const heldNote = props.isHeld && t('During a fight, only its commands change your gauges and items.');
  const editNote = t('Notes, counters and items change at once. The rest waits for the game master’s yes.');
  return (
    <SheetSpread sheets={[sheet]} sheet={sheet} last={props.last} mode={mode} onMode={setMode}>
      <div class="sheet-note muted small">
        {mode === 'edit' ? editNote : heldNote}
        {mode === 'play' && props.tasks.map((task, index) => <TaskPart key={index} task={task} />)}
      </div>
    </SheetSpread>
  );
}
