import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RollView } from '../../src/table/view/rolls';
import type { SheetView } from '../../src/table/view/sheets';
import { t } from '../../src/text/translate';
import { Button, Chip, Icon } from '../controls';
import { useKept } from '../host';
import { PartyPage } from '../party/party-page';
import type { SheetMode } from './sheet-page';
import { SheetSpread } from './sheet-spread';

export interface SheetsTabProps {
  readonly sheets: readonly SheetView[];
  readonly sheet: SheetView;
  readonly last: RollView | undefined;
  readonly onSelect: (key: string) => void;
  readonly onFight: () => void;
}

export function SheetsTab({ sheets, sheet, last, onSelect, onFight }: SheetsTabProps): VNode {
  const [mode, setMode] = useKept<SheetMode>('mode', 'play');
  const [party, setParty] = useState(false);
  return (
    <>
      <div class="row open-sheets" role="group" aria-label={t('Open sheets')}>
        <Chip pressed={party} onClick={() => setParty(!party)}>
          {t('Party')}
        </Chip>
        {sheets.map(({ key, name, problems }) => (
          <Chip key={key} pressed={key === sheet.key} onClick={() => onSelect(key)}>
            {problems.length > 0 && <Icon name="warning" />} {name}
          </Chip>
        ))}
        <Button appearance="secondary" onClick={onFight}>
          {t('New fight')}
        </Button>
      </div>
      {party ? (
        <PartyPage campaign={sheet.campaign} version={sheets} onShow={onSelect} />
      ) : (
        <SheetSpread sheets={sheets} sheet={sheet} last={last} mode={mode} onMode={setMode} />
      )}
    </>
  );
}
