import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RollView } from '../../src/table/view/rolls';
import type { SheetView } from '../../src/table/view/sheets';
import { usePanelActions } from '../panel-actions';
import { NO_CHOICE, rollerOf, type Choice } from './choice';
import { RollForm, type Picked } from './roll-form';
import { SheetPage, type SheetMode } from './sheet-page';
import './sheets.css';
import './spread.css';

export interface SheetSpreadProps {
  readonly sheets: readonly SheetView[];
  readonly sheet: SheetView;
  readonly last: RollView | undefined;
  readonly mode: SheetMode;
  readonly onMode: (mode: SheetMode) => void;
  /** What stands under the sheet, and does not scroll with it. */
  readonly children: ComponentChildren;
}

/** The sheet that is shown, its rival in an opposed check, and the form that rolls from them. */
export function SheetSpread({ sheets, sheet, last, mode: wanted, onMode, children }: SheetSpreadProps): VNode {
  const { refusal, dismiss } = usePanelActions();
  const [choices, setChoices] = useState<ReadonlyMap<string, Choice>>(new Map());
  const [rivalKey, setRivalKey] = useState<string>();
  const isCharacter = sheet.kind === 'character';
  const mode = isCharacter ? wanted : 'edit';
  // A refusal is about what was in sight.
  useEffect(() => dismiss, [sheet.key, mode]);
  const picks = sheets.flatMap(({ key, drawn, campaign }): Picked[] => {
    if (!drawn || campaign !== sheet.campaign) return [];
    const choice = choices.get(key) ?? NO_CHOICE;
    const onChoose = (chosen: Choice): void => setChoices(new Map(choices).set(key, chosen));
    return [{ key, drawn, choice, onChoose, roller: rollerOf(key, drawn, choice) }];
  });
  const own = picks.find(({ key }) => key === sheet.key);
  const rivals = picks.filter((picked) => picked !== own && picked.drawn.game === own?.drawn.game);
  const rival = mode === 'play' ? rivals.find(({ key }) => key === rivalKey) : undefined;
  const rivalSheet = rival && sheets.find(({ key }) => key === rival.key);
  return (
    <>
      <div class="scroll">
        <div class="spread">
          <SheetPage key={sheet.key} sheet={sheet} picked={own} mode={mode} onMode={isCharacter ? onMode : undefined} />
          {rivalSheet && <SheetPage key={rivalSheet.key} sheet={rivalSheet} picked={rival} mode="play" />}
        </div>
      </div>
      {children}
      {own && mode === 'play' ? (
        <RollForm own={own} rival={rival} rivals={rivals} onRival={setRivalKey} last={last} />
      ) : (
        refusal
      )}
    </>
  );
}
