import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { DrawnSheet } from '../../src/table/view/sheet';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { isSeat } from '../audience';
import { Button, Chip, Icon, IconButton } from '../controls';
import { SheetForm } from '../form/sheet-form';
import { usePanelActions } from '../panel-actions';
import { Problems } from '../parts/problems';
import { Experience } from '../party/experience';
import { upkeepControls } from '../upkeep/controls';
import { NO_CHOICE } from './choice';
import { DrawnSheetPart } from './drawn-sheet';
import type { Picked } from './roll-form';
import { Tasks } from './tasks';

export type SheetMode = 'play' | 'edit';

export interface SheetPageProps {
  readonly sheet: SheetView;
  readonly picked: Picked | undefined;
  readonly mode: SheetMode;
  /** Absent for a sheet that has one mode only. */
  readonly onMode?: (mode: SheetMode) => void;
}

function Drawing({ sheet, picked }: Pick<SheetPageProps, 'sheet' | 'picked'>): VNode {
  const { key, name, problems, tasks } = sheet;
  // A sheet is broken at most keystrokes. Its last drawing stays, dimmed, so that the panel does not flash.
  const lastDrawn = useRef<DrawnSheet | undefined>(undefined);
  const drawn = (lastDrawn.current = sheet.drawn ?? lastDrawn.current);
  return (
    <>
      {problems.length > 0 && <Problems name={name} problems={problems} />}
      {drawn && (
        <div class="drawing" inert={!picked}>
          <DrawnSheetPart
            drawn={drawn}
            choice={picked?.choice ?? NO_CHOICE}
            onChoose={(choice) => picked?.onChoose(choice)}
            controls={{ ...upkeepControls(sheet, drawn), experience: <Experience sheet={sheet} /> }}
          />
          {tasks && <Tasks sheet={key} tasks={tasks} drawn={drawn} roller={picked?.roller} />}
        </div>
      )}
    </>
  );
}

/** What the lenses offer above an encounter's text. */
function EncounterActions({ sheet: { key, problems } }: Pick<SheetPageProps, 'sheet'>): VNode {
  const { act } = usePanelActions();
  const [isBusy, setBusy] = useState(false);
  const open = async (action: 'start' | 'simulate'): Promise<void> => {
    setBusy(true);
    if (await act('run', { command: 'openTable' })) await act('encounter', { sheet: key, action });
    setBusy(false);
  };
  return (
    <div class="row grow">
      <Button disabled={isBusy || problems.length > 0} onClick={() => void open('start')}>
        {t('Start the fight')}
      </Button>
      <Button appearance="secondary" disabled={isBusy || problems.length > 0} onClick={() => void open('simulate')}>
        {t('Simulate')}
      </Button>
      {problems.length > 0 && <span class="muted">{t('Mend its mistakes first.')}</span>}
    </div>
  );
}

/** One sheet, drawn to play from or as a form. */
export function SheetPage({ sheet, picked, mode, onMode }: SheetPageProps): VNode {
  const { act } = usePanelActions();
  const { key, name, file, line } = sheet;
  return (
    <article class="sheet" aria-label={name}>
      <div class="row sheet-tools">
        {onMode && (
          <div class="row grow" role="group" aria-label={t('View of the sheet')}>
            <Chip pressed={mode === 'play'} onClick={() => onMode('play')}>
              <Icon name="die" /> {t('Play')}
            </Chip>
            <Chip pressed={mode === 'edit'} onClick={() => onMode('edit')}>
              <Icon name="edit" /> {t('Edit')}
            </Chip>
          </div>
        )}
        {sheet.kind === 'encounter' && <EncounterActions sheet={sheet} />}
        {picked && !isSeat() && (
          <IconButton icon="copy" label={t('Export')} onClick={() => void act('exportSheet', { sheet: key })} />
        )}
        {!isSeat() && (
          <IconButton icon="file" label={t('Show the file')} onClick={() => void act('reveal', { file, line })} />
        )}
      </div>
      {mode === 'edit' ? <SheetForm sheet={sheet} /> : <Drawing sheet={sheet} picked={picked} />}
    </article>
  );
}
