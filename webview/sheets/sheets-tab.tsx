import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RollView } from '../../src/table/view/rolls';
import type { DrawnSheet } from '../../src/table/view/sheet';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Button, Chip, Icon, IconButton } from '../controls';
import { usePanelActions } from '../panel-actions';
import { Problems } from '../parts/problems';
import { NO_CHOICE, rollerOf, type Choice } from './choice';
import { DrawnSheetPart } from './drawn-sheet';
import { RollForm, type Picked } from './roll-form';
import './sheets.css';
import { Tasks } from './tasks';

export interface SheetsTabProps {
  readonly sheets: readonly SheetView[];
  readonly sheet: SheetView;
  readonly last: RollView | undefined;
  readonly onSelect: (key: string) => void;
  readonly onFight: () => void;
}

function SheetPage({ sheet, picked }: { readonly sheet: SheetView; readonly picked: Picked | undefined }): VNode {
  const { act } = usePanelActions();
  const { key, name, file, line, problems, tasks } = sheet;
  // A sheet is broken at most keystrokes. Its last drawing stays, dimmed, so that the panel does not flash.
  const lastDrawn = useRef<DrawnSheet | undefined>(undefined);
  const drawn = (lastDrawn.current = sheet.drawn ?? lastDrawn.current);
  return (
    <article class="sheet" aria-label={name}>
      <header class="titled">
        <h2 class="clip">{name}</h2>
        <span class="grow clip muted small">{drawn?.game}</span>
        {picked && (
          <>
            <IconButton icon="rest" label={t('Full rest')} onClick={() => void act('restSheet', { sheet: key })} />
            <IconButton icon="copy" label={t('Export')} onClick={() => void act('exportSheet', { sheet: key })} />
          </>
        )}
        <IconButton icon="file" label={t('Show the file')} onClick={() => void act('reveal', { file, line })} />
      </header>
      {problems.length > 0 && <Problems name={name} problems={problems} />}
      {drawn && (
        <div class="drawing" inert={!picked}>
          <DrawnSheetPart
            drawn={drawn}
            choice={picked?.choice ?? NO_CHOICE}
            onChoose={(choice) => picked?.onChoose(choice)}
          />
          {tasks && <Tasks sheet={key} tasks={tasks} drawn={drawn} roller={picked?.roller} />}
        </div>
      )}
    </article>
  );
}

export function SheetsTab({ sheets, sheet, last, onSelect, onFight }: SheetsTabProps): VNode {
  const [choices, setChoices] = useState<ReadonlyMap<string, Choice>>(new Map());
  const [rivalKey, setRivalKey] = useState<string>();
  const picks = sheets.flatMap(({ key, drawn, campaign }): Picked[] => {
    if (!drawn || campaign !== sheet.campaign) return [];
    const choice = choices.get(key) ?? NO_CHOICE;
    const onChoose = (chosen: Choice): void => setChoices(new Map(choices).set(key, chosen));
    return [{ key, drawn, choice, onChoose, roller: rollerOf(key, drawn, choice) }];
  });
  const own = picks.find(({ key }) => key === sheet.key);
  const rivals = picks.filter((picked) => picked !== own && picked.drawn.game === own?.drawn.game);
  const rival = rivals.find(({ key }) => key === rivalKey);
  const rivalSheet = rival && sheets.find(({ key }) => key === rival.key);
  return (
    <>
      {sheets.length > 1 && (
        <div class="row open-sheets" role="group" aria-label={t('Open sheets')}>
          {sheets.map(({ key, name, problems }) => (
            <Chip key={key} pressed={key === sheet.key} onClick={() => onSelect(key)}>
              {problems.length > 0 && <Icon name="warning" />} {name}
            </Chip>
          ))}
          {rivals.length > 0 && (
            <Button appearance="secondary" onClick={onFight}>
              {t('New fight')}
            </Button>
          )}
        </div>
      )}
      <div class="scroll">
        <div class="spread">
          <SheetPage key={sheet.key} sheet={sheet} picked={own} />
          {rivalSheet && <SheetPage key={rivalSheet.key} sheet={rivalSheet} picked={rival} />}
        </div>
      </div>
      {own && <RollForm own={own} rival={rival} rivals={rivals} onRival={setRivalKey} last={last} />}
    </>
  );
}
